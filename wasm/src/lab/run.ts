import type { Core } from "../handles.js";
import type { RulesetSource } from "../ruleset.js";
import { type Batch, type Done, nextTask, type OnShare, type Pool, timed } from "./tasks.js";
import { knowledgeFor, orderIn } from "./training.js";
import type { Cancellable, RunOptions } from "./types.js";

const slices: Pool = { lanes: 1, milliseconds: 25, run: (_task, here) => here() };

let jobs = 0;

/** One question's tasks. None is begun on this thread once it has been closed or aborted. */
function openJob(
  core: Core,
  source: RulesetSource,
  question: string,
  options: object,
  given: Cancellable,
) {
  const { pool = slices, signal } = given;
  const job = ++jobs;
  const closing = new AbortController();
  const abort = () => closing.abort(signal?.reason);
  signal?.addEventListener("abort", abort);
  return {
    pool,
    /** `onLearning` hears of any training that has to come first, and is given 1 as it ends. */
    async run(
      work: (knowledge: object) => unknown,
      batch?: Batch,
      onLearning?: OnShare,
    ): Promise<Done> {
      const knowledge: Record<string, string> = {};
      const here = async () => {
        for (let milliseconds = 0; ; ) {
          await nextTask();
          closing.signal.throwIfAborted();
          const done = timed(() => work(knowledge));
          milliseconds += done.milliseconds;
          if (!batch || done.value !== "paused") return { ...done, milliseconds };
        }
      };
      const task = { job, ruleset: source.request, question, options, batch, knowledge };
      for (;;) {
        const done = await pool.run(task, here, closing.signal);
        const order = orderIn(done);
        if (!order) return done;
        // It would be sent for ever.
        if (order.key in knowledge) throw new Error("The engine failed to read a trained bot.");
        knowledge[order.key] = await knowledgeFor(core, order, pool, closing.signal, onLearning);
      }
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
  given: Cancellable & { onLearning?: OnShare },
): Promise<Result> {
  given.signal?.throwIfAborted();
  const job = openJob(core, source, question, options, given);
  const work = (knowledge: object) =>
    core.call(question, { rules: core.rulesets.of(source), options, knowledge });
  return (await job.run(work, undefined, given.onLearning).finally(job.close)).value as Result;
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
  const job = openJob(core, source, question, options, given);
  const { lanes, milliseconds: slice } = job.pool;
  const out = new Map<Batch, Promise<Done & { batch: Batch }>>();
  /** Those that wait for a bot to be trained, and how far that has got. Others take their lanes. */
  const heldUp = new Map<Batch, number>();
  let size = 1;
  let wake = () => {};

  const hearOfLearning = (batch: Batch) => (share: number) => {
    if (share < 1) heldUp.set(batch, share);
    else heldUp.delete(batch);
    wake();
  };

  const fillLanes = () => {
    while (out.size - Math.min(heldUp.size, 3 * (lanes - 1)) < lanes) {
      const trials = [...heldUp.keys()].map(({ trial }) => trial);
      const batch = call<Batch | null>("next_batch", { games: size, held_up: trials });
      if (!batch) return;
      const played = job
        .run(
          (knowledge) => call("play_and_add_batch", { batch, knowledge, milliseconds: slice }),
          batch,
          hearOfLearning(batch),
        )
        .then((done) => ({ ...done, batch }));
      played.catch(() => {}); // Only the first to fail is reported.
      out.set(batch, played);
    }
  };

  try {
    fillLanes();
    let report: Result | undefined;
    for (let due = 0; out.size > 0; ) {
      const woken = new Promise<undefined>((resolve) => {
        wake = () => resolve(undefined);
      });
      const done = await Promise.race([...out.values(), woken]);
      signal?.throwIfAborted();
      if (done) {
        const { batch, value, milliseconds } = done;
        out.delete(batch);
        size = Math.ceil((batch.last - batch.first) * Math.min(4, slice / milliseconds));
        // A batch that was played on this thread has been added already.
        if (value) call("add_batch", { batch, tallies: value });
        report = undefined;
      }
      fillLanes();
      const began = performance.now();
      if (out.size === 0 || !onProgress || began < due) continue;
      report ??= call<Result>("study_answer");
      const learning = heldUp.size > 0 ? Math.max(...heldUp.values()) : null;
      onProgress({ ...call<{ done: number; games: number }>("study_progress"), learning, report });
      // An answer that is slow to make, or for the caller to draw, is given less often.
      await nextTask();
      due = began + Math.max(100, 8 * (performance.now() - began));
    }
    report = call<Result>("study_answer");
    onProgress?.({
      ...call<{ done: number; games: number }>("study_progress"),
      learning: null,
      report,
    });
    return report;
  } finally {
    job.close();
    core.call("drop", { handle });
  }
}
