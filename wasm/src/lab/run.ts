import type { Core } from "../handles.js";
import type { RulesetSource } from "../ruleset.js";
import { type Batch, type Done, type Pool, timed } from "./tasks.js";
import type { Cancellable, RunOptions } from "./types.js";

/** Lets other tasks run. A timer would be slowed to once a second in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

const slices: Pool = { lanes: 1, milliseconds: 25, run: (_task, here) => here() };

let jobs = 0;

/** One question's tasks. None is begun on this thread once it has been closed or aborted. */
function openJob(source: RulesetSource, question: string, options: object, given: Cancellable) {
  const { pool = slices, signal } = given;
  const job = ++jobs;
  const closing = new AbortController();
  const abort = () => closing.abort(signal?.reason);
  signal?.addEventListener("abort", abort);
  return {
    pool,
    run(work: () => unknown, batch?: Batch): Promise<Done> {
      const here = async () => {
        await nextTask();
        closing.signal.throwIfAborted();
        return timed(work);
      };
      const task = { job, ruleset: source.request, question, options, batch };
      return pool.run(task, here, closing.signal);
    },
    close() {
      signal?.removeEventListener("abort", abort);
      closing.abort();
    },
  };
}

/** Asks a question that is answered in one piece. */
export async function ask<Result>(
  core: Core,
  source: RulesetSource,
  question: string,
  options: object,
  given: Cancellable,
): Promise<Result> {
  given.signal?.throwIfAborted();
  const job = openJob(source, question, options, given);
  const work = () => core.call(question, { rules: core.rulesets.of(source), options });
  return (await job.run(work).finally(job.close)).value as Result;
}

/** Runs a study a batch at a time. Batches are sized by time; the answer does not depend on that. */
export async function study<Result>(
  core: Core,
  source: RulesetSource,
  question: string,
  options: object,
  given: RunOptions<Result>,
): Promise<Result> {
  const { signal, onProgress } = given;
  signal?.throwIfAborted();
  const handle = core.call("begin_study", { rules: core.rulesets.of(source), question, options });
  const call = <Value>(name: string, request?: object) =>
    core.call<Value>(name, { study: handle, ...request });
  const job = openJob(source, question, options, given);
  const out = new Map<Batch, Promise<Done & { batch: Batch }>>();
  let size = 1;

  const fillLanes = () => {
    while (out.size < job.pool.lanes) {
      const batch = call<Batch | null>("next_batch", { games: size });
      if (!batch) return;
      const played = job
        .run(() => call("play_and_add_batch", { batch }), batch)
        .then((done) => ({ ...done, batch }));
      played.catch(() => {}); // Only the first to fail is reported.
      out.set(batch, played);
    }
  };

  try {
    fillLanes();
    for (let due = 0; ; ) {
      const { batch, value, milliseconds } = await Promise.race(out.values());
      signal?.throwIfAborted();
      out.delete(batch);
      const growth = Math.min(4, job.pool.milliseconds / milliseconds);
      size = Math.ceil((batch.last - batch.first) * growth);
      // A batch that was played on this thread has been added already.
      if (value) call("add_batch", { batch, tallies: value });
      fillLanes();

      const began = performance.now();
      if (out.size > 0 && (!onProgress || began < due)) continue;
      const report = call<Result>("study_answer");
      onProgress?.({ ...call<{ done: number; games: number }>("study_progress"), report });
      if (out.size === 0) return report;
      // An answer that is slow to make, or for the caller to draw, is given less often.
      await nextTask();
      due = began + Math.max(100, 8 * (performance.now() - began));
    }
  } finally {
    job.close();
    core.call("drop", { handle });
  }
}
