/** One table of cards: what was pasted, a text file, or a sheet of a workbook. */
export interface Source {
  name: string;
  read(): string | Uint8Array;
}

/** A workbook may hold pictures, which are never unpacked. */
const mostFileBytes = 50 * 2 ** 20;

export async function sourcesIn(file: File): Promise<Source[]> {
  if (file.size > mostFileBytes) {
    throw new Error(`${file.name} is too large: the limit is 2 MB for a sheet, 50 MB for xlsx.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
  if (!isZip) return [{ name: file.name, read: () => bytes }];
  const { sheetsIn } = await import("./workbook");
  return sheetsIn(file.name, bytes);
}
