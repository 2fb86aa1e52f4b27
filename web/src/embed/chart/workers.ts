import script from "#worker";
import { WorkerPool } from "../../workers/pool";
import { wholeEngine } from "../engines/figure-engines";

/** The page is someone else's, and so are most of its cores. */
const mostWorkers = 4;

let pool: WorkerPool | undefined;
let users = 0;

/** A worker cannot come from another origin, but it can from a blob. */
function spawn(module: WebAssembly.Module): Worker {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    const worker = new Worker(address);
    worker.postMessage(module);
    return worker;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** Lends the workers that the page's charts share, until `signal`. They end with the last loan. */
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
