import { mechanics, rulesets } from "#library";
import { type Call, callThrough } from "../../../../wasm/src/module";
import type { Source } from "../source";
import { compileTable } from "./binaries";

interface Door {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(bytes: number): number;
  answer(): number;
}

/** The engine's own limit on a ruleset. */
const mostText = 2_000_000;

/**
 * The engine cut down to what play needs (wasm/table/). It reads only JSON and holds no library.
 * It cannot say why it refuses something: it just throws.
 */
export class TableEngine {
  readonly #shelved = new Set<string>();

  private constructor(readonly call: Call) {}

  static async start(): Promise<TableEngine> {
    const module = await compileTable();
    const { exports } = await WebAssembly.instantiate(module, importsOf(module));
    const door = exports as unknown as Door;
    door._initialize();
    // Made afresh each time, since memory that grows leaves its old views empty.
    const bytesFrom = (address: number) => new Uint8Array(door.memory.buffer, address >>> 0);
    return new TableEngine(
      callThrough((name, request) => {
        const message = new TextEncoder().encode(`${name} ${request}`);
        bytesFrom(door.reserve(message.length)).set(message);
        const answer = bytesFrom(door.answer());
        return new TextDecoder().decode(answer.subarray(0, answer.indexOf(0)));
      }),
    );
  }

  /** Gives the source as JSON, once every mechanic that it or `mentions` may use is in place. */
  async prepare(source: Source, mentions: string): Promise<string> {
    if (source.kind === "replay") return source.text;
    const json = await jsonOf(source);
    const wanted = [...mechanics].filter(
      ([name]) => json.includes(`"${name}"`) || mentions.includes(name),
    );
    await Promise.all(
      wanted.map(async ([name, load]) => {
        const { default: text } = await load();
        if (!this.#shelved.has(name)) this.call("shelve", { name, text });
        this.#shelved.add(name);
      }),
    );
    return json;
  }
}

async function jsonOf({ kind, text }: Source): Promise<string> {
  const shipped = kind === "shipped" && rulesets.get(text);
  if (shipped) return (await shipped()).default;
  if (kind === "shipped" || text.length > mostText) throw new Error("The table cannot read this.");
  if (text.trimStart().startsWith("{")) return text;
  const { parse } = await import("./toml");
  return JSON.stringify(parse(text));
}

/** All that it asks of the outside is to note its memory growing, and to stop it. */
function importsOf(module: WebAssembly.Module): WebAssembly.Imports {
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    const answer = () => {
      if (name !== "emscripten_notify_memory_growth") throw new Error(`The table called ${name}.`);
    };
    imports[group] = { ...imports[group], [name]: answer };
  }
  return imports;
}
