import { WorkerPool } from "../workers/pool";
import { shelf } from "../workers/shelf";
import { thinkerIn } from "../workers/thinker";

/** The workers that every screen shares. */
export const pool = new WorkerPool(
  () => new Worker(new URL("worker.js", import.meta.url), { type: "module" }),
  undefined,
  shelf,
);

export const thinker = thinkerIn(pool);
