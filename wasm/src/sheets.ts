// Card sheets and printing. These are functions, not methods, so a bundle that only plays drops them.
import type { Engine } from "./engine.js";
import { callOn } from "./handles.js";
import { checkSize } from "./options.js";
import type { Ruleset } from "./ruleset.js";
import type { Diagnostic, Json } from "./types.js";

export type SheetField =
  | "id"
  | "name"
  | "count"
  | "cost"
  | "effect"
  | "text"
  | "lost"
  | "tags"
  | "image"
  | "type"
  | "deck"
  | "attack"
  | "health"
  | "stats"
  | "keywords"
  | "flavor"
  | "pay"
  | "number"
  | "flag"
  | "deck_count"
  | "note";

/** CSV or TSV, or the tabs of a workbook, each as CSV. */
export type Sheet = string | Uint8Array | { name: string; text: string }[];

export type GameKind = "duel" | "creatures" | "deckbuilder" | "coop" | "sandbox";

export interface SheetOptions {
  /** Corrects the mapping: a field's header, its column's number from 1, several, or null for none. */
  columns?: Partial<Record<SheetField | "unread", string | number | null | (string | number)[]>>;
  /** What diagnostics call the sheet. */
  file?: string;
  /** The template of a new game. By default a duel, with creatures if the sheet has any. */
  game?: GameKind;
  /** By default, those that look like lists of cards. */
  tabs?: string[];
  /** In a ruleset, who gets the whole sheet as a deck. By default, whoever had it before. */
  actors?: string[];
}

export interface SheetMapping {
  encoding: string;
  separator: string;
  /** 0 if the sheet has no header. */
  header_line: number;
  /** Those with no field are kept under each card's `extra`, and mark it. A `note` is only kept. */
  columns: { header: string; field: SheetField | null; sample: string }[];
  /** Those that are read. */
  tabs: string[];
}

/** Words in card text that the ruleset could be taught. */
export interface UnknownWords {
  kind: "phrase" | "keyword" | "resource" | "trigger" | "condition" | "column";
  /** As a key of `[phrases]`, such as "Burn {n}". */
  words: string;
  cards: string[];
  /** How many of those cards lack nothing else. */
  completes: number;
}

type Cards = Record<string, Record<string, Json>>;

export type Simulated = "full" | "partial" | "none";

export interface SheetImport {
  /** As under a ruleset's `[cards]`. */
  cards: Cards;
  /** Every copy in the sheet. */
  deck: Record<string, number>;
  decks: Record<string, Record<string, number>>;
  /** Of the kinds of card in the deck. */
  coverage: Record<Simulated, number>;
  skipped: { line: number; reason: string; text: string; tab?: string }[];
  mapping: SheetMapping;
  /** `unread` are sentences that are not simulated; `kept_effect` is one written by hand. */
  rows: { id: string; line: number; unread: string[]; kept_effect: boolean; tab?: string }[];
  /** Those that would complete the most cards come first. */
  unknown: UnknownWords[];
  warnings: Diagnostic[];
  /** The new game, or the ruleset with its cards and decks updated, as TOML without comments. */
  ruleset: string;
  /** The same, for a new duel. */
  duel?: string;
}

export interface Printout {
  rules: { title: string; paragraphs: string[] }[];
  /** Copies by card id, for each actor and pile that has any. */
  decks: { name: string; cards: Record<string, number> }[];
  /** By card, what its own text may leave unsaid: its condition, and where it goes after play. */
  small_print: Record<string, string>;
}

function contents(sheet: Sheet, file: string) {
  if (Array.isArray(sheet)) {
    checkSize(
      "sheet",
      file,
      sheet.reduce((size, tab) => size + tab.text.length, 0),
    );
    return { workbook: sheet };
  }
  if (typeof sheet !== "string" && !ArrayBuffer.isView(sheet)) {
    throw new TypeError("a sheet is given as a string or a Uint8Array, or as a list of tabs");
  }
  checkSize("sheet", file, sheet.length);
  if (typeof sheet === "string") return { text: sheet };
  return { bytes: Array.from(sheet, (byte) => String.fromCharCode(byte)).join("") };
}

function request(sheet: Sheet, { columns = {}, file = "sheet", game, tabs, actors }: SheetOptions) {
  const choices = Object.entries(columns).flatMap(([field, chosen]) =>
    [chosen].flat().map((column) => `${field}=${column ?? ""}`),
  );
  return { ...contents(sheet, file), columns: choices, file, game, tabs, actors };
}

function callOnRules(rules: Ruleset) {
  if (!rules?.describe) throw new TypeError("this takes a ruleset, from engine.ruleset()");
  return callOn(rules);
}

/** Given a ruleset, it updates that ruleset's cards and may use its names. */
export function importSheet(
  into: Engine | Ruleset,
  sheet: Sheet,
  options: SheetOptions = {},
): SheetImport {
  return callOn(into)("import_sheet", request(sheet, options));
}

/** Works even where `importSheet` refuses the sheet for its columns or cells. */
export function sheetMapping(
  engine: Engine,
  sheet: Sheet,
  options: SheetOptions = {},
): SheetMapping {
  return callOn(engine)("sheet_mapping", request(sheet, options));
}

/**
 * @internal
 * Brings cards into step with their text: all that were imported, after the ruleset has been taught
 * something, or just those in `edited`. It gives the cards that have to change. `oldPhrases` are the
 * ruleset's `[phrases]` as they were when the cards were last read.
 */
export function readCards(
  rules: Ruleset,
  { edited, oldPhrases }: { edited?: Cards; oldPhrases?: Record<string, Json> } = {},
): { cards: Cards; unknown: UnknownWords[] } {
  return callOnRules(rules)("read_cards", { edited, old_phrases: oldPhrases });
}

/** The cards as CSV, with their copies in the deck of one actor: by default, the first. */
export function exportSheet(rules: Ruleset, { deck }: { deck?: string } = {}): string {
  return callOnRules(rules)("export_sheet", { deck });
}

export function printout(rules: Ruleset): Printout {
  return callOnRules(rules)("printout");
}
