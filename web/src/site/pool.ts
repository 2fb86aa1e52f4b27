import { WorkerPool } from "../workers/pool";

/** The workers that every screen shares. */
export const pool = new WorkerPool(
  () => new Worker(new URL("worker.js", import.meta.url), { type: "module" }),
);
