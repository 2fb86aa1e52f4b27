// Projects, rulesets and replays as files.
import { droppedSheet } from "../import/dropped";
import { hasWork } from "../playtest/lines";
import { Playtest } from "../playtest/playtest";
import { download, fileName } from "../shared/download";
import { compile, draftOf } from "../shared/draft";
import { messageOf } from "../shared/words";
import { navigation } from "../site/navigation";
import type { Project } from "../site/project";
import type { Autosave } from "./autosave";
import type { ReplayFile } from "./settings";
import { type Line, readWork, stored, type Work } from "./work";

/** A replay's limit, which is the largest. */
const mostBytes = 64 << 20;
const mostRulesetBytes = 2 << 20;

const timeNow = () => new Date().toLocaleString("sv").replace(/\D+/g, "-");

export function saveProject(name: string, work: Work): void {
  download(fileName(name, "attrition.json"), "application/json", JSON.stringify(stored(work)));
}

/** Every project in this browser, each as its own file, in one zip. */
export async function saveAllProjects({ store, labels }: Autosave): Promise<void> {
  const { strToU8, zipSync } = await import("fflate");
  const files: Record<string, Uint8Array> = {};
  for (const [index, { id, name }] of labels.entries()) {
    const text = JSON.stringify(await store.readUnchecked(id));
    files[fileName(`${index + 1} ${name}`, "attrition.json")] = strToU8(text);
  }
  const zip = zipSync(files) as Uint8Array<ArrayBuffer>;
  download(fileName("attrition projects", `${timeNow()}.zip`), "application/zip", zip);
}

export function saveRuleset({ description, draft: { source } }: Project): void {
  const ending = source.trimStart().startsWith("{") ? "json" : "toml";
  download(fileName(description.name, ending), "text/plain", source);
}

/** Games come from many hands, so their files are told apart by the time. */
function saveDated(subject: string, ending: string, content: unknown): string {
  const name = fileName(subject, `${timeNow()}.${ending}`);
  download(name, "application/json", JSON.stringify(content));
  return name;
}

/** A game that has left the table may have been played under other variants than the present ones. */
function recordOf(
  { engine, loaded, games: { own, table } }: Project,
  line: Line,
  playtest = table,
) {
  const { variants = loaded.variants } = line;
  if (playtest !== own || String(variants) === String(loaded.variants))
    return playtest.record(line);
  try {
    return new Playtest(compile(engine, { ...loaded, variants }), line).record(line);
  } catch {
    return playtest.record(line); // The variant is gone, so as much as is legal without it.
  }
}

/** The game that has just left the table, until something is played in the new one. */
export function gameJustLeft({ games: { table } }: Project): Line | undefined {
  return hasWork(table.kept) || table.match.view.result ? undefined : table.displaced;
}

export function saveReplay(project: Project): void {
  const line = gameJustLeft(project) ?? project.games.table.kept;
  saveDated(project.description.name, "replay.json", recordOf(project, line));
}

/** Everything that a tester has played and noted. Gives the file's name. */
export function saveGames(project: Project): string {
  const { own } = project.games;
  const games = own.played.map((line) => recordOf(project, line, own));
  return saveDated(project.description.name, "games.json", {
    attrition: "games",
    format: 1,
    games,
  });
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

/** A ruleset or a project opens as a new project; a sheet goes to Import; replays join the testers'. Gives what went wrong. */
export async function openFiles(project: Project, files: readonly File[]): Promise<string> {
  const faults = [];
  const replays = [];
  for (const file of files) {
    try {
      if (/\.(csv|tsv|xlsx)$/i.test(file.name)) {
        droppedSheet.offer(file);
        continue;
      }
      if (/\.zip$/i.test(file.name)) throw new Error("unpack it, and open the files inside");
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
