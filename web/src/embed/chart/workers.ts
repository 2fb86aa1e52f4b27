import script from "#worker";
import { WorkerPool } from "../../workers/pool";
import { wholeEngine } from "../engines/figure-engines";

export { thinkerIn } from "../../workers/thinker";

/** The page is someone else's, and so are most of its cores. */
const mostWorkers = 4;

let pool: WorkerPool | undefined;
let users = 0;

/** A worker cannot come from another origin, but it can from a blob. WebKit reads that late, so it is never revoked. */
const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

function spawn(module: WebAssembly.Module): Worker {
  const worker = new Worker(address);
  worker.postMessage(module);
  return worker;
}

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
  pool ??= new WorkerPool(() => spawn(module), size);
  return pool;
}
