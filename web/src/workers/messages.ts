import type { Done, Task } from "../../../wasm/src/lab/tasks";

/** Asks what a bot would do at the end of a recorded game. */
export interface Thought {
  replay: string;
  bot: string;
}

export type Errand = Task | Thought;

/**
 * A worker first says that it is ready, then answers each errand in turn. Its `lifeline` names a
 * lock that it holds for as long as it lives.
 */
export type Reply = { ready: true; lifeline?: string } | { done: Done } | { refusal: string };
