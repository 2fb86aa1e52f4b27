import { mechanics, rulesets } from "#library";
import type { Call } from "../../../../wasm/src/module";
import type { Source } from "../source";
import { compileTable } from "./binaries";
import { instantiateTable } from "./table-module";

/** The engine's own limit on a ruleset. */
const mostText = 2_000_000;

/**
 * The runtime without authoring (wasm/table/). It reads only JSON and holds no library.
 * It cannot say why it refuses something: it just throws.
 */
export class TableEngine {
  readonly isSmall = true;
  readonly mechanics = new Map<string, string>();

  private constructor(
    readonly module: WebAssembly.Module,
    readonly call: Call,
  ) {}

  /** One that `simulates` is a little larger, and does all that the other does. */
  static async start(simulates: boolean): Promise<TableEngine> {
    const module = await compileTable(simulates);
    return new TableEngine(module, await instantiateTable(module));
  }

  /** Fetches every shipped mechanic that `text` may name. */
  async addMechanics(text: string): Promise<void> {
    const wanted = [...mechanics].filter(([name]) =>
      new RegExp(`"${name}"|\\b${name}\\.\\w`).test(text),
    );
    await Promise.all(
      wanted.map(async ([name, load]) => {
        const { default: json } = await load();
        if (!this.mechanics.has(name)) this.call("add_mechanic", { name, text: json });
        this.mechanics.set(name, json);
      }),
    );
  }
}

/** The source as the table reads it. Undefined, or an error, if the whole engine must judge it. */
export async function tableJson({ kind, text }: Source): Promise<string | undefined> {
  if (kind === "shipped") return (await rulesets.get(text)?.())?.default;
  if (text.trimStart().startsWith("{")) return text;
  if (new Blob([text]).size > mostText) return undefined;
  return (await import("./toml")).tomlAsJson(text);
}
