import type { Done } from "../../../wasm/src/lab/tasks";

/** A worker first says that it is ready, then answers each task in turn. */
export type Reply = "ready" | { done: Done } | { refusal: string };
