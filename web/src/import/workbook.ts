// Reads xlsx files. This module and its libraries are fetched only when one is opened.
import { strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { messageOf } from "../shared/words";
import type { Source } from "./source";

const mostInflated = 20 * 2 ** 20;
/** Real sheets pack to a twentieth or so. Past the first 2 MB, this refuses a bomb without unpacking it. */
const mostGrowth = 200;
const mostCells = 4_000_000;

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
    parts.set(file.name, pieces);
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

/** The reader fills in every cell up to the farthest, however few there are. */
function cellsSpanned(xml: string): number {
  let rows = 0;
  let lastRow = 0;
  let columns = 1;
  for (const [tag, name] of xml.matchAll(/<(?:[\w.-]+:)?(row|c)[\s>/][^<]*/g)) {
    if (name === "row") rows++;
    for (const [, address = ""] of tag.matchAll(/[\s:]r\s*=\s*["']([^"']*)/g)) {
      const [, letters = "", row = Infinity] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
      const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      lastRow = Math.max(lastRow, Number(row));
      columns = Math.max(columns, column);
    }
  }
  return Math.max(rows, lastRow) * columns;
}

/** The same workbook, checked and uncompressed. */
function repack(zip: Uint8Array): ArrayBuffer {
  const parts = [...inflate(zip)].map(([name, pieces]) => [name, textOf(pieces)] as const);
  if (parts.reduce((cells, [, xml]) => cells + cellsSpanned(xml), 0) > mostCells) {
    throw new Error("its sheets span more than the limit of 4,000,000 cells");
  }
  // The reader leaves a cell such as #REF! blank, which would pass for a count of 1.
  const files = parts.map(([name, xml]) => [name, strToU8(xml.replaceAll(' t="e"', ' t="str"'))]);
  return zipSync(Object.fromEntries(files), { level: 0 }).slice().buffer;
}

function quoted(cell: unknown): string {
  const text = cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
  return `"${text.replaceAll('"', '""')}"`;
}

/** A long string can be shared by any number of cells, so the text is cut just past the engine's limit. */
function asCsv(rows: unknown[][]): string {
  let csv = "";
  for (const row of rows) {
    for (const [index, cell] of row.entries()) {
      if (csv.length > 2 * 2 ** 20) return csv;
      csv += (index > 0 ? "," : "") + (cell === null ? "" : quoted(cell));
    }
    csv += "\n";
  }
  return csv;
}

/** Each sheet that has anything in it. */
export async function sheetsIn(file: string, zip: Uint8Array): Promise<Source[]> {
  try {
    const sheets = (await readWorkbook(repack(zip))).filter(({ data }) => data.length > 0);
    if (sheets.length === 0) throw new Error("it is empty");
    return sheets.map(({ sheet, data }) => ({ name: sheet, read: () => asCsv(data) }));
  } catch (error) {
    throw new Error(
      `${file} cannot be read as an xlsx workbook: ${messageOf(error)}. Save the sheet as CSV, or paste its cells.`,
    );
  }
}
