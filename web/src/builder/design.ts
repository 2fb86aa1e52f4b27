import type { Replay } from "attrition-engine";
import type { Draft } from "../shared/draft";

/** What the writer has chosen. */
export interface Design {
  kind: "table" | "meters" | "chart";
  show: string[];
  versus: string;
  controls: string[];
  round: number | undefined;
  games: number | undefined;
  /** Whether it starts from the game on the table. Until the writer says, a recorded game does. */
  fromTable: boolean | undefined;
}

/** A game that stands in for the draft's rules and seed. */
export interface Position {
  replay: Replay;
  /** Where it opens, unless a round is chosen. */
  step: number;
}

/** A figure, ready to be written as HTML. */
export interface Markup {
  tag: "attrition-game" | "attrition-chart";
  title: string;
  /** For its files' names. No two figures share one, so that a new one replaces none. */
  slug: string;
  attributes: Record<string, string>;
  /** A file that it needs, and the attribute that takes that file's address. */
  file?: { attribute: "src" | "replay"; name: string; text: string };
}

/** FNV-1a, in a few letters. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** `draft.shipped` must be null unless the text is that ruleset's, unchanged. */
export function markupOf(design: Design, draft: Draft, title: string, position?: Position): Markup {
  const { kind } = design;
  const replay = position?.replay;
  const isChart = kind === "chart";
  const hasOverrides = Object.keys(draft.overrides).length > 0;
  const rules = {
    ruleset: draft.shipped,
    variant: draft.variants.join(" "),
    versus: design.versus,
    set: hasOverrides ? JSON.stringify(draft.overrides) : "",
    seed: draft.seed,
  };
  const given = Object.entries({
    ...(replay ? {} : rules),
    show: design.show.join(" "),
    round: isChart ? "" : design.round,
    step: design.round ? "" : position?.step,
    games: isChart ? design.games : "",
    controls: design.controls.join(" "),
  }).filter(([, value]) => value);

  const attributes = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
  const stem =
    title
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-")
      .slice(0, 40) ?? "figure";
  const named = (content: string) => `${stem}-${fingerprint(content)}`;
  const fileOf = (attribute: "src" | "replay", ending: string, text: string) => ({
    attribute,
    name: `${named(text)}.${ending}`,
    text,
  });
  const file = replay
    ? fileOf("replay", "replay.json", JSON.stringify(replay))
    : draft.shipped
      ? undefined
      : fileOf("src", "toml", draft.source);
  const tag = isChart ? "attrition-chart" : "attrition-game";
  return {
    tag,
    title,
    slug: named(JSON.stringify([tag, attributes, file?.name])),
    attributes,
    file,
  };
}

/** With its file, if it has one, at the address that `addressOf` gives. */
export function attributesOf(
  { attributes, file }: Markup,
  addressOf: (file: { name: string; text: string }) => string,
): Record<string, string> {
  return file ? { [file.attribute]: addressOf(file), ...attributes } : attributes;
}

export const asData = ({ text }: { text: string }) =>
  `data:text/plain;charset=utf-8,${encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"))}`;
