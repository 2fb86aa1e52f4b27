// A project in a link's fragment, which browsers send to no server: `#v1.`, then its JSON, deflated
// with zlib's checksum, in base64url.
import { readWork, stored, type Work } from "../keep/work";

const linkFormat = 1;
/** Mail and chat programs cut longer ones. */
export const longestLink = 8000;
/** Twice the largest ruleset. */
const mostBytes = 4 << 20;
/** Deflate makes at most about a thousand bytes of one, so the limit is never passed by much. */
const chunkBytes = 1024;

export async function fragmentOf(work: Work): Promise<string> {
  const deflated = new Blob([JSON.stringify(stored(work))])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v${linkFormat}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Undefined if it is past the limit. */
async function inflated(bytes: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  let offset = 0;
  const feed = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(offset, offset + chunkBytes));
      offset += chunkBytes;
    },
  });
  const reader = feed.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let size = 0; size <= mostBytes; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts).text();
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

/** Throws the reason that it cannot be read, as a clause. */
export async function workIn(fragment: string): Promise<Work> {
  const [, format, payload = ""] = /^#v(\d+)\.(.*)$/s.exec(fragment) ?? [];
  if (Number(format) > linkFormat) throw new Error("it is from a newer version of Attrition");
  let value: unknown;
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const text = await inflated(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
    value = text === undefined ? undefined : JSON.parse(text);
  } catch {
    throw new Error("it is damaged or cut short");
  }
  if (value === undefined) throw new Error("it holds more than the limit of 4 MB");
  return readWork(value);
}
