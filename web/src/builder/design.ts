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
  /** It stands in for the draft's rules and seed. */
  replay: Replay | undefined;
  /** Where the replay opens, unless a round is chosen. */
  step: number;
}

/** A figure, ready to be written as HTML. */
export interface Markup {
  tag: "attrition-game" | "attrition-chart";
  title: string;
  /** The title, fit for a file's name. */
  slug: string;
  attributes: Record<string, string>;
  /** A file that it needs, and the attribute that takes that file's address. */
  file?: { attribute: "src" | "replay"; name: string; text: string };
}

/** `draft.shipped` must be null unless the text is that ruleset's, unchanged. */
export function markupOf(design: Design, draft: Draft, title: string): Markup {
  const { kind, replay } = design;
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
    step: replay && !design.round ? design.step : "",
    games: isChart ? design.games : "",
    controls: design.controls.join(" "),
  }).filter(([, value]) => value);

  const slug =
    title
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-")
      .slice(0, 40) ?? "figure";
  const markup: Markup = {
    tag: isChart ? "attrition-chart" : "attrition-game",
    title,
    slug,
    attributes: Object.fromEntries(given.map(([name, value]) => [name, String(value)])),
  };
  if (replay) {
    const name = `${slug}-${replay.seed}.replay.json`;
    markup.file = { attribute: "replay", name, text: JSON.stringify(replay) };
  } else if (!draft.shipped) {
    markup.file = { attribute: "src", name: `${slug}.toml`, text: draft.source };
  }
  return markup;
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
