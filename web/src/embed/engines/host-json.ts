// The small engine can neither parse JSON nor write a decimal: wasm/table/host_json.cpp has the page do so.

type Part = number | string;

/** As `Node::Type` numbers them. */
const types = { null: 0, boolean: 1, integer: 2, string: 4, list: 5, table: 6 };

/** A string, and the colon that makes it a key. */
const quoted = /"[^"\\]*(?:\\.[^"\\]*)*"?(\s*:)?/g;

/** `JSON.parse` would drop a repeated key and put "2" before "a", so each key gets a number first. */
function parseInOrder(text: string): unknown {
  let keys = 0;
  return JSON.parse(
    text.replace(quoted, (all, colon) => (colon ? `"${keys++} ${all.slice(1)}` : all)),
  );
}

/** Each value's type and then its contents. Throws at what the whole engine should judge. */
function* partsOf(value: unknown): Generator<Part, void> {
  if (value === null) {
    yield types.null;
  } else if (typeof value === "boolean") {
    yield* [types.boolean, Number(value)];
  } else if (typeof value === "number") {
    if (!Number.isSafeInteger(value)) throw new Error("A number is not whole.");
    yield* [types.integer, value];
  } else if (typeof value === "string") {
    yield* [types.string, value];
  } else if (Array.isArray(value)) {
    yield* [types.list, value.length];
    for (const item of value) yield* partsOf(item);
  } else {
    const members = Object.entries(value as object);
    const seen = new Set<string>();
    yield* [types.table, members.length];
    for (const [numbered, member] of members) {
      const key = numbered.slice(numbered.indexOf(" ") + 1);
      if (seen.has(key)) throw new Error("A key is repeated.");
      seen.add(key);
      yield key;
      yield* partsOf(member);
    }
  }
}

/** The module's `json` imports. `bytesFrom` gives its memory from an address on. */
export function jsonImports(bytesFrom: (address: number) => Uint8Array) {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let parts: Iterator<Part>;
  let text: Uint8Array;
  return {
    parse(address: number, bytes: number): void {
      parts = partsOf(parseInOrder(decoder.decode(bytesFrom(address).subarray(0, bytes))));
    },
    spell(number: number): void {
      parts = [JSON.stringify(number)].values();
    },
    next(): number {
      const part: Part = parts.next().value;
      if (typeof part === "number") return part;
      if (/\p{Surrogate}/u.test(part)) throw new Error("A text holds half a character.");
      text = encoder.encode(part);
      return text.length;
    },
    copy(address: number): void {
      bytesFrom(address).set(text);
    },
  };
}
