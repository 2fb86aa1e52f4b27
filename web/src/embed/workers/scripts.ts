import type { RunningEngine } from "../engines/figure-engines";
import { TableEngine } from "../engines/table-engine";
import { startWorker } from "./start";

/** Fetches the script for this engine's workers, and gives a function that starts one. */
export async function workerStarter(engine: RunningEngine) {
  const { default: script } = await (engine instanceof TableEngine
    ? import("#table-worker")
    : import("#whole-worker"));
  return ({ forBots }: { forBots: boolean }) =>
    startWorker(script, { module: engine.module, forBots });
}
