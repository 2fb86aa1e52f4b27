import type { Done, Task } from "../../../wasm/src/lab/tasks";

/** Asks what a bot would do at the end of a recorded game. */
export interface BotRequest {
  replay: string;
  bot: string;
}

export type WorkerRequest = Task | BotRequest;

/**
 * A worker first says that it is ready, then answers each request in turn. Its `lock` names a
 * lock that it holds for as long as it lives.
 */
export type Reply = { ready: true; lock?: string } | { done: Done } | { refusal: string };
