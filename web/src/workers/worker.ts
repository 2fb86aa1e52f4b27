import { instantiate } from "../../../wasm/src/module";
import { serveErrands } from "./serve";

/** No event tells of a worker that is killed, but its locks are let go. Plain HTTP has none. */
function holdLifeline(): Promise<string | undefined> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(undefined);
    const name = crypto.randomUUID();
    navigator.locks
      .request(name, () => new Promise(() => resolve(name)))
      .catch(() => resolve(undefined));
  });
}

Promise.all([instantiate(), holdLifeline()]).then(
  ([call, lifeline]) => serveErrands(call, lifeline),
  reportError,
);
