import { mechanics, rulesets } from "#library";
import { type Call, callThrough } from "../../../../wasm/src/module";
import type { Source } from "../source";
import { compileTable } from "./binaries";
import { jsonImports } from "./host-json";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(bytes: number): number;
  answer(): number;
  /** Not every Emscripten exports these. */
  stackSave?(): number;
  stackRestore?(top: number): void;
}

/** The engine's own limit on a ruleset. */
const mostText = 2_000_000;

/**
 * The runtime without authoring (wasm/table/). It reads only JSON and holds no library.
 * It cannot say why it refuses something: it just throws.
 */
export class TableEngine {
  readonly #added = new Set<string>();

  private constructor(readonly call: Call) {}

  static async start(): Promise<TableEngine> {
    const module = await compileTable();
    // Made afresh each time, since memory that grows leaves its old views empty.
    const bytesFrom = (address: number) => new Uint8Array(wasm.memory.buffer, address >>> 0);
    const imports = { ...systemImports(module), json: jsonImports(bytesFrom) };
    const { exports } = await WebAssembly.instantiate(module, imports);
    const wasm = exports as unknown as Exports;
    wasm._initialize();
    const stackTop = wasm.stackSave?.() ?? 0;
    return new TableEngine(
      callThrough((name, request) => {
        wasm.stackRestore?.(stackTop); // A refusal leaves its frames behind.
        const message = new TextEncoder().encode(`${name} ${request}`);
        bytesFrom(wasm.reserve(message.length)).set(message);
        const answer = bytesFrom(wasm.answer());
        return new TextDecoder().decode(answer.subarray(0, answer.indexOf(0)));
      }),
    );
  }

  /** Fetches every shipped mechanic that `text` may name. */
  async addMechanics(text: string): Promise<void> {
    const wanted = [...mechanics].filter(([name]) =>
      new RegExp(`"${name}"|\\b${name}\\.\\w`).test(text),
    );
    await Promise.all(
      wanted.map(async ([name, load]) => {
        const { default: json } = await load();
        if (!this.#added.has(name)) this.call("add_mechanic", { name, text: json });
        this.#added.add(name);
      }),
    );
  }
}

/** The source as the table reads it, if it can. TOML that does not parse throws. */
export async function tableJson({ kind, text }: Source): Promise<string | undefined> {
  if (kind === "shipped") return (await rulesets.get(text)?.())?.default;
  if (text.trimStart().startsWith("{")) return text;
  if (text.length > mostText) return undefined;
  const { parse } = await import("./toml");
  return JSON.stringify(parse(text));
}

/** All that it asks of a system is to note its memory growing, and to stop it. */
function systemImports(module: WebAssembly.Module): WebAssembly.Imports {
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    const answer = () => {
      if (name !== "emscripten_notify_memory_growth") throw new Error(`The table called ${name}.`);
    };
    imports[group] = { ...imports[group], [name]: answer };
  }
  return imports;
}
