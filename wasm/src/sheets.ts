// Card sheets and printing. These are functions, not methods, so a bundle that only plays drops them.
import type { Engine } from "./engine.js";
import { callOn } from "./handles.js";
import { checkSize } from "./options.js";
import type { Ruleset } from "./ruleset.js";
import type { Diagnostic, Json } from "./types.js";

export type SheetField =
  "id" | "name" | "count" | "cost" | "effect" | "text" | "lost" | "tags" | "image";

export interface SheetOptions {
  /** Corrects the mapping: a field's header, its column's number from 1, or null for no column. */
  columns?: Partial<Record<SheetField, string | number | null>>;
  /** What diagnostics call the sheet. */
  file?: string;
}

export interface SheetMapping {
  encoding: string;
  separator: string;
  header_line: number;
  /** Those with no field are kept under each card's `extra`. */
  columns: { header: string; field: SheetField | null; sample: string }[];
}

export type Simulated = "full" | "partial" | "none";

export interface SheetImport {
  /** As under a ruleset's `[cards]`. */
  cards: Record<string, Record<string, Json>>;
  deck: Record<string, number>;
  /** Of the kinds of card in the deck. */
  coverage: Record<Simulated, number>;
  skipped: { line: number; reason: string; text: string }[];
  mapping: SheetMapping;
  /** `unread` are sentences that are not simulated; `kept_effect` is one written by hand. */
  rows: { id: string; line: number; unread: string[]; kept_effect: boolean }[];
  warnings: Diagnostic[];
  /** A two-player game with this deck, as TOML. Absent when importing into a ruleset. */
  duel?: string;
}

export interface Printout {
  rules: { title: string; paragraphs: string[] }[];
  /** Copies by card id, for each actor and pile that has any. */
  decks: { name: string; cards: Record<string, number> }[];
}

function request(sheet: string | Uint8Array, { columns = {}, file = "sheet" }: SheetOptions) {
  if (typeof sheet !== "string" && !ArrayBuffer.isView(sheet)) {
    throw new TypeError("a sheet is given as a string or a Uint8Array");
  }
  checkSize("sheet", file, sheet.length);
  return {
    ...(typeof sheet === "string"
      ? { text: sheet }
      : { bytes: Array.from(sheet, (byte) => String.fromCharCode(byte)).join("") }),
    columns: Object.entries(columns).map(([field, column]) => `${field}=${column ?? ""}`),
    file,
  };
}

function callOnRules(rules: Ruleset) {
  if (!rules?.describe) throw new TypeError("this takes a ruleset, from engine.ruleset()");
  return callOn(rules);
}

/** Reads CSV or TSV. Given a ruleset, it updates that ruleset's cards and may use its names. */
export function importSheet(
  into: Engine | Ruleset,
  sheet: string | Uint8Array,
  options: SheetOptions = {},
): SheetImport {
  return callOn(into)("import_sheet", request(sheet, options));
}

/** Works even where `importSheet` refuses the sheet for its columns or cells. */
export function sheetMapping(
  engine: Engine,
  sheet: string | Uint8Array,
  options: SheetOptions = {},
): SheetMapping {
  return callOn(engine)("sheet_mapping", request(sheet, options));
}

/** The cards as CSV, with their copies in the deck of one actor: by default, the first. */
export function exportSheet(rules: Ruleset, { deck }: { deck?: string } = {}): string {
  return callOnRules(rules)("export_sheet", { deck });
}

export function printout(rules: Ruleset): Printout {
  return callOnRules(rules)("printout");
}
