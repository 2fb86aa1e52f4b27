import type { Done, Task, TrainingOrder } from "../../../wasm/src/lab/tasks";

export type WorkerRequest = Task | TrainingOrder;

export const isTraining = (request: WorkerRequest): request is TrainingOrder => "key" in request;

/**
 * A worker first says that it is ready, then answers each request in turn, with its progress on the
 * way if that is a training. Its `lock` names a lock that it holds for as long as it lives.
 */
export type Reply =
  { ready: true; lock?: string } | { share: number } | { done: Done } | { refusal: string };
