import { WorkerPool } from "../../workers/pool";
import type { RunningEngine } from "../engines/figure-engines";
import { startWorker } from "./start";

/** The page is someone else's, and so are most of its cores. */
const mostWorkers = 4;

/** A small engine has no library, so each task takes along the mechanics that the page has fetched. */
class FigurePool extends WorkerPool {
  constructor(
    private readonly engine: RunningEngine,
    script: string,
  ) {
    super(
      () => startWorker(script, { module: engine.module, forBots: false }),
      Math.min(navigator.hardwareConcurrency || 2, mostWorkers),
    );
  }

  override run(...[request, ...rest]: Parameters<WorkerPool["run"]>) {
    const task = { ...request, mechanics: this.engine.mechanics };
    return super.run(task, ...rest);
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
  const { default: script } = await (engine.isSmall
    ? import("#chart-worker")
    : import("#whole-worker"));
  signal.throwIfAborted();
  loan.pool ??= new FigurePool(engine, script);
  return loan.pool;
}
