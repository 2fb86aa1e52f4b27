import type { Engine } from "attrition-engine";
import { engineOver } from "../../../../wasm/src/engine";
import { type Core, makeCore } from "../../../../wasm/src/handles";
import { type Call, instantiate } from "../../../../wasm/src/module";
import type { Source } from "../source";
import { compileWhole } from "./binaries";
import { TableEngine } from "./table-engine";

interface WholeEngine {
  module: WebAssembly.Module;
  call: Call;
}

/** The page's engines. They are let go with its last figure. */
let shared: { table?: Promise<TableEngine>; whole?: Promise<WholeEngine> } = {};
let leases = 0;

export function wholeEngine(): Promise<WholeEngine> {
  shared.whole ??= compileWhole()
    .then(async (module) => ({ module, call: await instantiate(module) }))
    .catch((error) => {
      shared.whole = undefined; // The next figure may have better luck.
      throw error;
    });
  return shared.whole;
}

/** One figure's share of the page's engines. */
export class Lease {
  readonly #cores = new Map<Call, Core>();
  #table: Promise<TableEngine> | undefined;

  constructor() {
    leases++;
  }

  /** Starts the download. The small engine is for games, on a page that has no other yet. */
  prepare(simulates: boolean): void {
    if (!simulates && !shared.whole) shared.table ??= TableEngine.start();
    this.#table = simulates || shared.whole ? undefined : shared.table;
    (this.#table ?? wholeEngine()).catch(() => {}); // `use` meets the same failure.
  }

  /**
   * Does `work`, given the source as its engine reads it. Whatever stops the small engine is done
   * again by the whole one, which either can do it or says why not.
   */
  async use(
    source: Source,
    mentions: string,
    work: (engine: Engine, text: string) => void,
  ): Promise<void> {
    try {
      const table = await this.#table;
      if (table) {
        const json = await table.prepare(source, mentions);
        return work(this.#engineOver(table.call), json);
      }
    } catch {
      this.#table = undefined;
    }
    work(this.#engineOver((await wholeEngine()).call), source.text);
  }

  /** Frees all that this figure had in the engines. */
  end(): void {
    for (const { games, rulesets } of this.#cores.values()) {
      games.clear();
      rulesets.clear();
    }
    if (--leases === 0) shared = {};
  }

  #engineOver(call: Call): Engine {
    const core = this.#cores.get(call) ?? makeCore(call);
    this.#cores.set(call, core);
    return engineOver(core);
  }
}
