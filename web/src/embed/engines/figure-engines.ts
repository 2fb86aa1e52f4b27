import type { Engine } from "attrition-engine";
import { engineOver } from "../../../../wasm/src/engine";
import { type Core, makeCore } from "../../../../wasm/src/handles";
import { type Call, instantiate } from "../../../../wasm/src/module";
import type { Source } from "../source";
import { BotWorker } from "../workers/bot-worker";
import { startWorker } from "../workers/start";
import { compileWhole } from "./binaries";
import { TableEngine, tableJson } from "./table-engine";

export interface RunningEngine {
  module: WebAssembly.Module;
  call: Call;
  isSmall?: boolean;
  /** Those that a small engine has been given, as JSON by name. */
  mechanics?: Map<string, string>;
}

interface Needs {
  source: Source;
  /** Other text that may name a mechanic, such as the paths of overrides. */
  mentions: string;
  simulates: boolean;
}

/** What a figure has of one engine. */
export interface Share {
  running: RunningEngine;
  engine: Engine;
  bots: BotWorker;
}

/** `text` is the source as this engine reads it. */
type Work = (share: Share, text: string) => Promise<void>;

/** The page's engines. They are let go with its last figure. */
let shared: {
  table?: Promise<TableEngine>;
  chart?: Promise<TableEngine>;
  whole?: Promise<RunningEngine>;
} = {};
let figures = 0;

/** A chart's engine plays games too, so on a page that has a chart no game fetches another. */
function smallEngine(simulates: boolean): Promise<TableEngine> {
  if (simulates || (!shared.table && document.querySelector("attrition-chart")))
    shared.chart ??= TableEngine.start(true);
  if (shared.chart) return shared.chart;
  shared.table ??= TableEngine.start(false);
  return shared.table;
}

export function wholeEngine(): Promise<RunningEngine> {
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
  readonly #shares = new Map<Call, { core: Core; bots: BotWorker }>();
  #ended = false;

  constructor() {
    figures++;
  }

  /**
   * Does `work` once it and an engine have arrived. That is a small engine, unless the page
   * has the whole one. Whatever stops the small engine is done again by the whole one, which either
   * can do it or says why not.
   */
  async use({ source, mentions, simulates }: Needs, work: Promise<Work>): Promise<void> {
    work.catch(() => {}); // Its failure is met below, unless the engine's comes first.
    try {
      const json = shared.whole ? undefined : await tableJson(source);
      if (json !== undefined && !shared.whole && !this.#ended) {
        const table = await smallEngine(simulates);
        if (source.kind !== "replay") await table.addMechanics(json + mentions);
        return await this.#do(await work, table, json);
      }
    } catch {
      // The whole engine is next.
    }
    if (this.#ended) return;
    const whole = await wholeEngine();
    await this.#do(await work, whole, source.text);
  }

  /** Frees all that this figure had in the engines. */
  end(): void {
    for (const { core, bots } of this.#shares.values()) {
      core.games.clear();
      core.rulesets.clear();
      bots.close();
    }
    this.#ended = true;
    if (--figures === 0) shared = {};
  }

  #do(work: Work, running: RunningEngine, text: string): Promise<void> {
    const { call } = running;
    const { core, bots } = this.#shares.get(call) ?? {
      core: makeCore(call),
      bots: botWorkerFor(running),
    };
    this.#shares.set(call, { core, bots });
    return work({ running, engine: engineOver(core), bots }, text);
  }
}

function botWorkerFor({ module, isSmall }: RunningEngine): BotWorker {
  return new BotWorker(async () => {
    const { default: script } = await (isSmall ? import("#table-worker") : import("#whole-worker"));
    return startWorker(script, { module, forBots: true });
  });
}
