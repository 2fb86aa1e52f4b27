// Reads xlsx files, as engine/cli/workbook.cpp does for the command. Fetched only when one is opened.
import { Unzip, UnzipInflate } from "fflate";
import { messageOf } from "../shared/words";

const mostInflated = 20 * 2 ** 20;
/** Real sheets pack to a twentieth or so. Past the first 2 MB, this refuses a bomb without unpacking it. */
const mostGrowth = 200;
const mostText = 2 * 2 ** 20;
/** One more than the engine takes, so that it can name its limit. */
const mostColumns = 101;
const mostTabs = 200;
const lastRow = 2 ** 20;

/** A slice inflates to at most a thousand times its size, so the limit is never passed by much. */
const slice = 4096;

function checkInflated(size: number): void {
  if (size > mostInflated) throw new Error("it unpacks to more than the limit of 20 MB");
}

/** The workbook's XML, by file. What comes out is counted, since a zip may declare false sizes, or none. */
function inflate(zip: Uint8Array): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  let failure: Error | null = null;
  const reader = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    checkInflated(size + (file.originalSize ?? 0));
    const pieces: Uint8Array[] = [];
    parts.set(file.name.toLowerCase(), pieces);
    file.ondata = (error, data) => {
      failure ??= error;
      if (error) return;
      size += data.length;
      pieces.push(data);
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += slice) {
    reader.push(zip.subarray(at, at + slice), at + slice >= zip.length);
    if (failure) throw failure;
    checkInflated(size);
    if (size > Math.max(2 * 2 ** 20, mostGrowth * (at + slice))) {
      throw new Error(`it unpacks to more than the limit of ${mostGrowth} times its size`);
    }
  }
  return parts;
}

function textOf(pieces: Uint8Array[]): string {
  const decoder = new TextDecoder();
  return pieces.map((piece) => decoder.decode(piece, { stream: true })).join("");
}

/** Writers differ in their prefixes for namespaces. */
const all = (parent: Element | undefined, name: string) => [
  ...(parent?.getElementsByTagNameNS("*", name) ?? []),
];
const first = (parent: Element | undefined, name: string) =>
  parent?.getElementsByTagNameNS("*", name)[0];

/** Plain, or in runs with their own fonts. A reading aid for Japanese is not part of it. */
function richText(holder: Element | undefined): string {
  const runs = all(holder, "t").filter(({ parentElement }) => parentElement?.localName !== "rPh");
  return runs.map(({ textContent }) => textContent).join("");
}

/** Both from 1; 0 where it is not given. */
function placeOf(address: string | null | undefined) {
  const [, letters = "", row = 0] = /^([A-Z]{0,3})(\d{0,7})/.exec(address ?? "") ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Math.min(Number(row), lastRow), column };
}

function lettersOf(column: number): string {
  const last = String.fromCharCode(65 + ((column - 1) % 26));
  return column > 26 ? lettersOf(Math.floor((column - 1) / 26)) + last : last;
}

class Workbook {
  readonly #strings: string[];
  /** By style. */
  readonly #isDate: boolean[];
  #size = 0;

  constructor(private readonly parts: Map<string, Uint8Array[]>) {
    this.#strings = all(this.#xml("xl/sharedStrings.xml"), "si").map(richText);
    const styles = this.#xml("xl/styles.xml");
    const ownDates = all(first(styles, "numFmts"), "numFmt")
      .filter((format) =>
        /^[^0#]*[dmy][^0#]*$/i.test(format.getAttribute("formatCode")?.slice(0, 99) ?? ""),
      )
      .map((format) => Number(format.getAttribute("numFmtId")));
    const dateIds = new Set(ownDates);
    this.#isDate = all(first(styles, "cellXfs"), "xf").map((style) => {
      const id = Number(style.getAttribute("numFmtId"));
      return (id >= 14 && id <= 22) || dateIds.has(id);
    });
  }

  tabs() {
    const links = all(this.#xml("xl/_rels/workbook.xml.rels"), "Relationship");
    const listed = all(this.#xml("xl/workbook.xml"), "sheet");
    if (listed.length > mostTabs) throw new Error(`it has more than the limit of ${mostTabs} tabs`);
    let size = 0;
    return listed.flatMap((tab) => {
      if (/hidden$/i.test(tab.getAttribute("state") ?? "")) return [];
      const id = [...tab.attributes].find(({ localName }) => localName === "id")?.value;
      const target = links.find((link) => link.getAttribute("Id") === id)?.getAttribute("Target");
      const part = this.#xml(target?.startsWith("/") ? target.slice(1) : `xl/${target}`);
      const text = csvOf(this.#rowsIn(part));
      size += text.length;
      if (size > mostText) throw new Error("its cells hold more than the limit of 2 MB");
      return text ? [{ name: tab.getAttribute("name") ?? "", text }] : [];
    });
  }

  #xml(path: string): Element | undefined {
    const pieces = this.parts.get(path.toLowerCase());
    if (!pieces) return undefined;
    const root = new DOMParser().parseFromString(textOf(pieces), "text/xml").documentElement;
    if (root.localName === "parsererror" || first(root, "parsererror"))
      throw new Error(`${path} is damaged`);
    return root;
  }

  #textOf(cell: Element, address: string): string {
    const type = cell.getAttribute("t") ?? "n";
    if (type === "inlineStr") return richText(cell);
    const value = first(cell, "v")?.textContent;
    if (!value) {
      const isUnworked = first(cell, "f") && type !== "str";
      return isUnworked ? `#${address} is a formula with no saved value` : "";
    }
    if (type === "s") return this.#strings[Number(value)] ?? "";
    if (type === "b") return /^[1tT]/.test(value) ? "TRUE" : "FALSE";
    if (type !== "n") return value;
    // A spreadsheet takes "1/2" for a date, which must not pass for a number.
    if (this.#isDate[Number(cell.getAttribute("s"))]) {
      return new Date(Date.UTC(1899, 11, 30 + Number(value))).toJSON()?.slice(0, 10) ?? value;
    }
    // Spreadsheets show 15 digits, which hides the error of a sum such as 0.1 * 30.
    return String(Number(Number(value).toPrecision(15)));
  }

  /** Sparse, and from 1. */
  #rowsIn(part: Element | undefined): string[][] {
    const rows: string[][] = [];
    const put = (row: number, column: number, text: string | undefined) => {
      if (!text) return;
      // One long string can be shared by any number of cells.
      this.#size += text.length + 1;
      if (this.#size > mostText) throw new Error("its cells hold more than the limit of 2 MB");
      rows[row] ??= [];
      rows[row][Math.min(column, mostColumns)] = text;
    };
    let row = 0;
    for (const line of all(part, "row")) {
      row = placeOf(line.getAttribute("r")).row || row + 1;
      let column = 0;
      for (const cell of all(line, "c")) {
        column = placeOf(cell.getAttribute("r")).column || column + 1;
        put(row, column, this.#textOf(cell, lettersOf(column) + row));
      }
    }
    // A cell that is merged downwards counts for each row. One merged across is a title.
    for (const merged of all(part, "mergeCell")) {
      const [from, to] = (merged.getAttribute("ref") ?? "").split(":").map(placeOf);
      const text = from && from.column === to?.column && rows[from.row]?.[from.column];
      for (
        let below = (from?.row ?? 0) + 1;
        text && below <= Math.min(to.row, rows.length - 1);
        below++
      )
        put(below, to.column, text);
    }
    return rows;
  }
}

/** Every row is as wide as the widest, so that none seems to have an extra cell. */
function csvOf(rows: string[][]): string {
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  const lines = rows.map((cells) => {
    const quoted = cells.map((text) => `"${text.replaceAll('"', '""')}"`);
    quoted.length = width;
    return quoted.slice(1).join(",");
  });
  return lines.slice(1).join("\n");
}

/** The visible tabs that have anything in them, each as CSV. */
export function tabsIn(file: string, zip: Uint8Array) {
  try {
    const tabs = new Workbook(inflate(zip)).tabs();
    if (tabs.length === 0) throw new Error("it has no visible tab with anything in it");
    return tabs;
  } catch (error) {
    throw new Error(
      `${file} cannot be read as an xlsx workbook: ${messageOf(error)}. Save the sheet as CSV, or paste its cells.`,
    );
  }
}
