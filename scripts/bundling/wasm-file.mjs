// Just enough of WebAssembly's binary format to put a module's functions in another order.

const section = { imports: 2, types: 3, exports: 7, elements: 9, code: 10 };

class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  get done() {
    return this.at >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.at++];
  }

  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  take(count) {
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  sized() {
    return this.take(this.number());
  }

  list(read) {
    return Array.from({ length: this.number() }, () => read(this));
  }
}

const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)]);
const sized = (bytes) => [...number(bytes.length), ...bytes];
const list = (items) => [...number(items.length), ...items.flat()];

function expect(holds, what) {
  if (!holds) throw new Error(`Cannot reorder a module with ${what}.`);
}

/** Steps over what follows any opcode but `call`. */
function skipOperands(code, opcode) {
  const among = (first, last) => opcode >= first && opcode <= last;
  const skip = (count) => Array.from({ length: count }, () => code.number());
  if (among(0x02, 0x04) || among(0x0c, 0x0d) || among(0x20, 0x24) || among(0x3f, 0x42)) skip(1);
  else if (opcode === 0x11 || among(0x28, 0x3e))
    skip(2); // call_indirect, loads and stores
  else if (opcode === 0x0e)
    skip(code.number() + 1); // br_table
  else if (among(0x43, 0x44))
    code.take(opcode === 0x43 ? 4 : 8); // float constants
  else if (opcode === 0xfc) {
    const which = code.number();
    expect(which <= 11, "table instructions");
    skip({ 8: 2, 9: 1, 10: 2, 11: 1 }[which] ?? 0); // bulk memory
  } else {
    const isBare = [0x00, 0x01, 0x05, 0x0b, 0x0f, 0x1a, 0x1b].includes(opcode) || among(0x45, 0xc4);
    expect(isBare, `the opcode ${opcode}`);
  }
}

/** A body with each callee's index passed through `renumber`. */
function withCalls(body, renumber) {
  const code = new Reader(body);
  code.list(() => [code.number(), code.byte()]); // Its locals.
  const out = [...body.subarray(0, code.at)];
  while (!code.done) {
    const start = code.at;
    const opcode = code.byte();
    if (opcode === 0x10) {
      out.push(opcode, ...number(renumber(code.number())));
    } else {
      skipOperands(code, opcode);
      out.push(...body.subarray(start, code.at));
    }
  }
  return out;
}

/** `choose` is given each function's `body` and its number of `calls`, and sorts them. */
export function reorderFunctions(bytes, choose) {
  const file = new Reader(bytes);
  const header = file.take(8);
  const sections = [];
  while (!file.done) sections.push({ id: file.byte(), content: file.sized() });
  const find = (id) => sections.find((each) => each.id === id);
  const entries = (id, read) => new Reader(find(id).content).list(read);
  const replace = (id, items) => Object.assign(find(id), { content: list(items) });
  expect(!find(8), "a start function");

  // Imported functions come first, and keep their indices.
  const imports = entries(section.imports, (entry) => {
    const [, , kind] = [entry.sized(), entry.sized(), entry.byte(), entry.number()];
    expect(kind === 0, "an import that is no function");
  }).length;
  const types = entries(section.types, (entry) => entry.number());
  const functions = entries(section.code, (entry) => entry.sized()).map((body, index) => ({
    body,
    type: types[index],
    calls: 0,
  }));
  for (const { body } of functions) {
    withCalls(body, (callee) => (callee < imports ? 0 : functions[callee - imports].calls++));
  }

  const order = choose(functions);
  const indices = new Map(order.map((each, index) => [each, imports + index]));
  const renumber = (old) => (old < imports ? old : indices.get(functions[old - imports]));

  replace(
    section.types,
    order.map(({ type }) => number(type)),
  );
  replace(
    section.code,
    order.map(({ body }) => sized(withCalls(body, renumber))),
  );
  replace(
    section.exports,
    entries(section.exports, (entry) => {
      const [name, kind, index] = [entry.sized(), entry.byte(), entry.number()];
      return [...sized(name), kind, ...number(kind === 0 ? renumber(index) : index)];
    }),
  );
  replace(
    section.elements,
    entries(section.elements, (entry) => {
      const start = entry.take(4); // The first table, from a small constant.
      expect(start[0] === 0 && start[3] === 0x0b, "such a table of functions");
      return [...start, ...list(entry.list(() => number(renumber(entry.number()))))];
    }),
  );
  return Uint8Array.from([
    ...header,
    ...sections.flatMap(({ id, content }) => [id, ...sized(content)]),
  ]);
}
