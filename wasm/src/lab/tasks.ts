import { type Cached, type Core, Handles } from "../handles.js";

/** A piece of a question's work, as plain data. Any instance of the engine can do it. */
export interface Task {
  /** The same for every task of one question. */
  job: number;
  /** What loads the ruleset. */
  ruleset: object;
  question: string;
  options: object;
  /** Without one, `question` is a binding that answers by itself. */
  batch?: Batch;
  /** What its bots have learnt, by key, for an engine that has said that it lacks that. */
  knowledge?: Record<string, string>;
}

/** A bot to be trained, as the engine describes it. It takes seconds, and gives what was learnt. */
export interface TrainingOrder {
  key: string;
  resolved: string;
  /** What was learnt before a small change of the rules; empty if it starts from nothing. */
  earlier: string;
}

/** From 0 to 1. */
export type OnShare = (share: number) => void;

export interface Batch {
  trial: number;
  first: number;
  last: number;
}

export interface Done {
  value: unknown;
  milliseconds: number;
}

/** Somewhere to have tasks done. */
export interface Pool {
  /** How many tasks to keep under way, and how long each should take. */
  readonly lanes: number;
  readonly milliseconds: number;
  /** `here` does the task on this thread instead. */
  run(
    task: Task | TrainingOrder,
    here: () => Promise<Done>,
    signal: AbortSignal,
    onShare?: OnShare,
  ): Promise<Done>;
  /** Somewhere that trained bots outlast the page. It may lose them at any time. */
  readonly shelf?: {
    get(key: string): Promise<string | undefined>;
    set(key: string, knowledge: string): void;
  };
}

/** Lets other tasks run. A timer would be slowed to once a second in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export function timed(work: () => unknown): Done {
  const began = performance.now();
  return { value: work(), milliseconds: performance.now() - began };
}

/** Does tasks that were set by another instance of the engine. */
export function taskDoer(core: Core): (task: Task) => Done {
  const jobsKept = 4;
  const studies = new Handles(core.call, jobsKept);
  const jobs = new Map<number, { rules: Cached; study: Cached }>();
  return ({ job, ruleset, question, options, batch, knowledge }) => {
    const rules: Cached = jobs.get(job)?.rules ?? { open: () => core.call("ruleset", ruleset) };
    const request = () => ({ rules: core.rulesets.of(rules), question, options });
    const study = jobs.get(job)?.study ?? { open: () => core.call("begin_study", request()) };
    jobs.set(job, { rules, study });
    if (jobs.size > jobsKept) jobs.delete(Math.min(...jobs.keys()));
    if (!batch) return timed(() => core.call(question, { ...request(), knowledge }));
    const handle = studies.of(study);
    return timed(() => core.call("play_batch", { study: handle, batch, knowledge }));
  };
}
