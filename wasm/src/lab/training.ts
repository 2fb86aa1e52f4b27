import type { Core } from "../handles.js";
import type { Call } from "../module.js";
import { type Done, nextTask, type OnShare, type Pool, type TrainingOrder } from "./tasks.js";

/** Trains a bot a step at a time. It yields its progress, and returns what was learnt. */
export function* trainingSteps(call: Call, order: TrainingOrder): Generator<number, string> {
  const training = call("begin_training", order);
  try {
    for (;;) {
      const result = call<number | string>("train", { training });
      if (typeof result === "string") return result;
      yield result;
    }
  } finally {
    call("drop", { handle: training });
  }
}

/** What the engine gives in place of an answer that needs a bot trained first. */
export function orderIn({ value }: Pick<Done, "value">): TrainingOrder | undefined {
  return (value as { untrained?: TrainingOrder } | null)?.untrained;
}

/** One training, which everybody who wants that bot shares. */
interface Running {
  knowledge: Promise<string>;
  listeners: Set<OnShare>;
  stopping: AbortController;
}

// Milliseconds. A slider that is being dragged asks for a new bot at each value, and each of those
// starts from the bot of the written rules. So in a pool, that one outlives its last listener, and
// the others wait to see whether they are still wanted.
const grace = 2000;
const hesitation = 250;

const runningIn = new WeakMap<Core, Map<string, Running>>();

async function train(
  core: Core,
  order: TrainingOrder,
  pool: Pool,
  signal: AbortSignal,
  onShare: OnShare,
): Promise<string> {
  const remember = (text: string) => core.call<boolean>("remember", { key: order.key, text });
  const shelved = await pool.shelf?.get(order.key);
  if (shelved && remember(shelved)) return shelved;
  const here = async (): Promise<Done> => {
    const steps = trainingSteps(core.call, order);
    try {
      for (;;) {
        await nextTask();
        signal.throwIfAborted();
        const { done, value } = steps.next();
        if (done) return { value, milliseconds: 0 };
        onShare(value);
      }
    } finally {
      steps.return("");
    }
  };
  if (order.earlier && pool.lanes > 1)
    await new Promise((resolve) => setTimeout(resolve, hesitation));
  signal.throwIfAborted();
  const knowledge = String((await pool.run(order, here, signal, onShare)).value);
  remember(knowledge);
  pool.shelf?.set(order.key, knowledge);
  return knowledge;
}

function begin(core: Core, order: TrainingOrder, pool: Pool, all: Map<string, Running>): Running {
  const stopping = new AbortController();
  const listeners = new Set<OnShare>();
  const tell = (share: number) => {
    for (const listener of listeners) listener(share);
  };
  const running = {
    knowledge: train(core, order, pool, stopping.signal, tell),
    listeners,
    stopping,
  };
  const forget = () => all.get(order.key) === running && all.delete(order.key);
  stopping.signal.addEventListener("abort", forget);
  running.knowledge.then(forget, forget);
  all.set(order.key, running);
  return running;
}

/** What the bot of this order has learnt. It is trained only if nobody has it, or is at it. */
export async function knowledgeFor(
  core: Core,
  order: TrainingOrder,
  pool: Pool,
  signal: AbortSignal,
  onShare?: OnShare,
): Promise<string> {
  signal.throwIfAborted();
  const known = core.call<string | null>("recall", { key: order.key });
  if (known) return known;
  const all = runningIn.get(core) ?? new Map<string, Running>();
  runningIn.set(core, all);
  const { knowledge, listeners, stopping } = all.get(order.key) ?? begin(core, order, pool, all);
  const listener: OnShare = (share) => onShare?.(Math.min(share, 0.99));
  const left = new AbortController();
  listeners.add(listener);
  try {
    const learnt = await new Promise<string>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason), { signal: left.signal });
      knowledge.then(resolve, reject);
      listener(0);
    });
    onShare?.(1);
    return learnt;
  } finally {
    left.abort();
    listeners.delete(listener);
    const stopIfUnwanted = () => listeners.size === 0 && stopping.abort();
    if (signal.aborted && pool.lanes > 1 && !order.earlier) setTimeout(stopIfUnwanted, grace);
    else stopIfUnwanted();
  }
}
