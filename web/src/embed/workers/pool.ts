import { WorkerPool } from "../../workers/pool";
import type { RunningEngine } from "../engines/figure-engines";
import { workerStarter } from "./scripts";

/** The page is someone else's, and so are most of its cores. */
const mostWorkers = 4;

const loans = new WeakMap<RunningEngine, { pool?: WorkerPool; users: number }>();

/** Lends the workers that an engine's figures share, until `signal`. They end with the last loan. */
export async function borrowPool(engine: RunningEngine, signal: AbortSignal): Promise<WorkerPool> {
  signal.throwIfAborted();
  const loan = loans.get(engine) ?? { users: 0 };
  loans.set(engine, loan);
  loan.users++;
  signal.addEventListener("abort", () => {
    if (--loan.users > 0) return;
    loan.pool?.close();
    loans.delete(engine);
  });
  const start = await workerStarter(engine);
  signal.throwIfAborted();
  const size = Math.min(navigator.hardwareConcurrency || 2, mostWorkers);
  loan.pool ??= new WorkerPool(() => start({ forBots: false }), size);
  return loan.pool;
}
