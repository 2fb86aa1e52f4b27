import type { Sheet } from "attrition-engine";

/** What was pasted, opened or fetched. */
export interface Source {
  name: string;
  sheet: Sheet;
  /** Where it is published. */
  address?: string;
}

/** A workbook may hold pictures, which are never unpacked. */
const mostBytes = 50 * 2 ** 20;
const patience = 30_000;

function checkSize(name: string, size: number): void {
  if (size > mostBytes) {
    throw new Error(`${name} is too large: the limit is 2 MB for a sheet, 50 MB for xlsx.`);
  }
}

export async function sourceIn(file: File): Promise<Source> {
  const { name } = file;
  checkSize(name, file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
  if (!isZip) return { name, sheet: bytes };
  const { tabsIn } = await import("./workbook");
  return { name, sheet: tabsIn(name, bytes) };
}

/** People copy the address of Google's page for a sheet, and not that of its cells. */
export function addressOfCells(typed: string): URL {
  const address = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!address || !/^https?:$/.test(address.protocol)) {
    throw new Error("That is not a web address. It should start with https://.");
  }
  if (address.host !== "docs.google.com" || !/\/(edit|pubhtml)$/.test(address.pathname))
    return address;
  const tab = /gid=\d+/.exec(address.search + address.hash)?.[0];
  const page = address.pathname
    .replace(/edit$/, "export?format=csv")
    .replace(/pubhtml$/, "pub?output=csv");
  return new URL(tab ? `${page}&${tab}` : page, address);
}

async function download(address: URL): Promise<Uint8Array<ArrayBuffer>[]> {
  const response = await fetch(address, {
    cache: "no-store",
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(patience),
  });
  if (!response.ok) {
    throw new Error(
      `${address.host} answered with the error ${response.status}. Check the address, and that the sheet is published.`,
    );
  }
  if (response.headers.get("content-type")?.includes("html")) {
    throw new Error(
      `${address.host} sent a web page and not a sheet. Publish the sheet as CSV, and use that address.`,
    );
  }
  const pieces = [];
  let size = 0;
  const reader = response.body?.getReader();
  try {
    for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
      size += piece.value.length;
      checkSize("The sheet", size);
      pieces.push(piece.value);
    }
  } finally {
    void reader?.cancel().catch(() => {});
  }
  return pieces;
}

export async function sourceAt(typed: string): Promise<Source> {
  const address = addressOfCells(typed);
  try {
    const file = new File(await download(address), address.host);
    return { ...(await sourceIn(file)), address: typed };
  } catch (error) {
    if (error instanceof DOMException)
      throw new Error(`${address.host} did not answer within 30 seconds.`);
    // A browser does not tell a page which of these it was.
    if (!(error instanceof TypeError)) throw error;
    throw new Error(
      `${address.host} could not be reached, or does not let other sites read the sheet. Publish it to the web as CSV, or download it and open the file.`,
    );
  }
}
