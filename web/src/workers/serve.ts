import { AttritionError } from "../../../wasm/src/error";
import { makeCore } from "../../../wasm/src/handles";
import { type Task, taskDoer } from "../../../wasm/src/lab/tasks";
import { instantiate, type WasmSource } from "../../../wasm/src/module";
import type { Reply } from "./messages";

const reply = (message: Reply) => postMessage(message);

/** Anything but a refusal is left uncaught: the pool hears of it, and replaces this worker. */
export function serveTasks(wasm?: WasmSource): void {
  instantiate(wasm).then((call) => {
    const perform = taskDoer(makeCore(call));
    addEventListener("message", ({ data }: MessageEvent<Task>) => {
      try {
        reply({ done: perform(data) });
      } catch (error) {
        if (!(error instanceof AttritionError)) throw error;
        reply({ refusal: error.message });
      }
    });
    reply("ready");
  }, reportError);
}
