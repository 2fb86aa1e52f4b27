import type { FigureElement } from "./attrition";

/** A figure's rules: a shipped ruleset, a ruleset's text, or a replay's. */
export interface Source {
  kind: "shipped" | "text" | "replay";
  text: string;
  /** What diagnostics call it. */
  file: string;
}

async function fetched(kind: Source["kind"], address: string): Promise<Source> {
  const file = address.startsWith("data:") ? kind : address;
  // The builder's own files are read here, since a content policy may forbid fetching `data:`.
  const carried = /^data:text\/plain;charset=utf-8,(.*)/s.exec(address)?.[1];
  if (carried) return { kind, text: decodeURIComponent(carried), file };
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error(`Cannot load ${file}: ${response?.status ?? "no answer"}`);
  const text = await response.text();
  return { kind, text, file };
}

export const readRecording = (address: string) => fetched("replay", address);

export async function readSource(figure: FigureElement): Promise<Source> {
  if (figure.src) return fetched("text", figure.src);
  if (figure.ruleset) return { kind: "shipped", text: figure.ruleset, file: figure.ruleset };
  const text = figure.querySelector("script")?.text;
  if (text) return { kind: "text", text, file: "ruleset" };
  throw new Error(`It needs a ruleset, a src, or rules in a <script type="application/toml">.`);
}
