import { AttritionError } from "../../../wasm/src/error";
import { makeCore } from "../../../wasm/src/handles";
import { type TrainingOrder, taskDoer, timed } from "../../../wasm/src/lab/tasks";
import { trainingSteps } from "../../../wasm/src/lab/training";
import type { Call } from "../../../wasm/src/module";
import { isTraining, type Reply, type WorkerRequest } from "./messages";

const reply = (message: Reply) => postMessage(message);

function train(call: Call, order: TrainingOrder): string {
  const steps = trainingSteps(call, order);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
    reply({ share: value });
  }
}

/** No event tells of a worker that is killed, but its locks are let go. Plain HTTP has none. */
function holdLock(): Promise<string | undefined> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(undefined);
    const name = crypto.randomUUID();
    navigator.locks
      .request(name, () => new Promise(() => resolve(name)))
      .catch(() => resolve(undefined));
  });
}

/** Anything but a refusal is left uncaught: the pool hears of it, and replaces this worker. */
export async function serveRequests(call: Call): Promise<void> {
  const perform = taskDoer(makeCore(call));
  addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => {
    try {
      reply({ done: isTraining(data) ? timed(() => train(call, data)) : perform(data) });
    } catch (error) {
      if (!(error instanceof AttritionError)) throw error;
      reply({ refusal: error.message });
    }
  });
  reply({ ready: true, lock: await holdLock() });
}
