// Projects, rulesets and replays as files.
import { download, fileName } from "../shared/download";
import { draftOf } from "../shared/draft";
import { messageOf } from "../shared/words";
import { navigation } from "../site/navigation";
import type { Project } from "../site/project";
import type { ReplayFile } from "./settings";
import { readWork, stored, type Work } from "./work";

/** A replay's limit, which is the largest. */
const mostBytes = 64 << 20;
const mostRulesetBytes = 2 << 20;

export function saveProject(name: string, work: Work): void {
  download(fileName(name, "attrition.json"), "application/json", JSON.stringify(stored(work)));
}

export function saveRuleset({ description, draft: { source } }: Project): void {
  const ending = source.trimStart().startsWith("{") ? "json" : "toml";
  download(fileName(description.name, ending), "text/plain", source);
}

/** Games come from many hands, so their files are told apart by the time. */
function saveDated(subject: string, ending: string, content: unknown): string {
  const time = new Date().toLocaleString("sv").replace(/\D+/g, "-");
  const name = fileName(subject, `${time}.${ending}`);
  download(name, "application/json", JSON.stringify(content));
  return name;
}

export function saveReplay({ description, games: { table } }: Project): void {
  saveDated(description.name, "replay.json", table.record());
}

/** Everything that a tester has played and noted. Gives the file's name. */
export function saveGames({ description, games: { own } }: Project): string {
  const games = own.played.map((line) => own.record(line));
  return saveDated(description.name, "games.json", { attrition: "games", format: 1, games });
}

function gamesIn(name: string, value: unknown): ReplayFile[] {
  const { format, games } = value as { format?: unknown; games?: unknown };
  if (Number(format) > 1) throw new Error("it is from a newer version of Attrition");
  if (!Array.isArray(games)) throw new Error("it is damaged");
  return games.map((game, index) => ({
    name: `${name}, game ${index + 1}`,
    text: JSON.stringify(game),
  }));
}

async function textOf(file: File): Promise<string> {
  if (file.size > mostBytes) throw new Error("it is past the limit of 64 MB");
  if (/\.(csv|tsv|xlsx)$/i.test(file.name))
    throw new Error("choose a sheet of cards with the button under Import");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error("it is not UTF-8 text");
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("it is damaged");
  }
}

/** A ruleset or a project opens as a new project; replays join the testers'. Gives what went wrong. */
export async function openFiles(project: Project, files: readonly File[]): Promise<string> {
  const faults = [];
  const replays = [];
  for (const file of files) {
    try {
      const text = await textOf(file);
      // Told by their first keys, so that one that is cut short is still called what it is.
      if (/^\s*\{\s*"attrition"\s*:\s*"games"/.test(text)) {
        replays.push(...gamesIn(file.name, parsed(text)));
      } else if (/^\s*\{\s*"attrition"\s*:/.test(text)) {
        const work = readWork(parsed(text));
        project.begin(work);
        navigation.go(work.for_tester ? "Test" : "Play");
      } else if (/^\s*\{/.test(text) && /"(ruleset|hashes)"\s*:\s*\{/.test(text)) {
        replays.push({ name: file.name, text });
      } else if (file.size > mostRulesetBytes) {
        throw new Error("a ruleset is limited to 2 MB");
      } else {
        project.begin({ draft: draftOf(text) });
        navigation.go(project.problem ? "Edit" : "Play");
      }
    } catch (error) {
      faults.push(`${file.name} was not opened: ${messageOf(error)}.`);
    }
  }
  if (replays.length > 0) project.games.receive(replays);
  return faults.join("\n");
}
