import script from "#whole-worker";
import { WorkerPool } from "../../workers/pool";
import { wholeEngine } from "../engines/figure-engines";
import { startWorker } from "./start";

/** The page is someone else's, and so are most of its cores. */
const mostWorkers = 4;

let pool: WorkerPool | undefined;
let users = 0;

/** Lends the workers that the page's figures share, until `signal`. They end with the last loan. */
export async function borrowPool(signal: AbortSignal): Promise<WorkerPool> {
  users++;
  signal.addEventListener("abort", () => {
    if (--users > 0) return;
    pool?.close();
    pool = undefined;
  });
  const { module } = await wholeEngine();
  signal.throwIfAborted();
  const size = Math.min(navigator.hardwareConcurrency || 2, mostWorkers);
  pool ??= new WorkerPool(() => startWorker(script, { module, forBots: false }), size);
  return pool;
}
