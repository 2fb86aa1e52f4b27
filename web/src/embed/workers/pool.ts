import { WorkerPool } from "../../workers/pool";
import type { RunningEngine } from "../engines/figure-engines";
import { TableEngine } from "../engines/table-engine";
import { workerStarter } from "./scripts";

/** The page is someone else's, and so are most of its cores. */
const mostWorkers = 4;

/** A small engine has no library, so each task takes along the mechanics that the page has fetched. */
class FigurePool extends WorkerPool {
  constructor(
    private readonly engine: RunningEngine,
    spawn: () => Worker,
  ) {
    super(spawn, Math.min(navigator.hardwareConcurrency || 2, mostWorkers));
  }

  override run(...[request, ...rest]: Parameters<WorkerPool["run"]>) {
    const library = this.engine instanceof TableEngine && { mechanics: this.engine.mechanics };
    return super.run({ ...request, ...library }, ...rest);
  }
}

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
  loan.pool ??= new FigurePool(engine, () => start({ forBots: false }));
  return loan.pool;
}
