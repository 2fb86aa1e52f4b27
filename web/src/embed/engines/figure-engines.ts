import type { Engine } from "attrition-engine";
import { engineOver } from "../../../../wasm/src/engine";
import { type Core, makeCore } from "../../../../wasm/src/handles";
import { type Call, instantiate } from "../../../../wasm/src/module";
import type { Source } from "../source";
import { compileWhole } from "./binaries";
import { TableEngine, tableJson } from "./table-engine";

interface WholeEngine {
  module: WebAssembly.Module;
  call: Call;
}

interface Needs {
  source: Source;
  /** Other text that may name a mechanic, such as the paths of overrides. */
  mentions: string;
  simulates: boolean;
}

/** `text` is the source as this engine reads it. */
type Work = (engine: Engine, text: string) => void;

/** The page's engines. They are let go with its last figure. */
let shared: { table?: Promise<TableEngine>; whole?: Promise<WholeEngine> } = {};
let figures = 0;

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
export class FigureEngines {
  readonly #cores = new Map<Call, Core>();
  #ended = false;

  constructor() {
    figures++;
  }

  /**
   * Does `work` once it and an engine have arrived. A game gets the small engine, unless the page
   * has the whole one. Whatever stops the small engine is done again by the whole one, which either
   * can do it or says why not.
   */
  async use({ source, mentions, simulates }: Needs, work: Promise<Work>): Promise<void> {
    work.catch(() => {}); // Its failure is met below, unless the engine's comes first.
    try {
      const json = simulates || shared.whole ? undefined : await tableJson(source);
      if (json !== undefined && !shared.whole && !this.#ended) {
        shared.table ??= TableEngine.start();
        const table = await shared.table;
        if (source.kind !== "replay") await table.addMechanics(json + mentions);
        return (await work)(this.#engineOver(table.call), json);
      }
    } catch {
      // The whole engine is next.
    }
    if (this.#ended) return;
    const { call } = await wholeEngine();
    (await work)(this.#engineOver(call), source.text);
  }

  /** Frees all that this figure had in the engines. */
  end(): void {
    for (const { games, rulesets } of this.#cores.values()) {
      games.clear();
      rulesets.clear();
    }
    this.#ended = true;
    if (--figures === 0) shared = {};
  }

  #engineOver(call: Call): Engine {
    const core = this.#cores.get(call) ?? makeCore(call);
    this.#cores.set(call, core);
    return engineOver(core);
  }
}
