// A worker cannot come from another origin, but it can from a blob. It is sent the compiled engine,
// so it fetches nothing from anywhere.

interface FirstMessage {
  module: WebAssembly.Module;
  /** It will be asked for bots' actions, and not for a pool's tasks. */
  forBots: boolean;
}

const addresses = new Map<string, string>();

export function startWorker(script: string, message: FirstMessage): Worker {
  // WebKit reads the blob late, so its address is never revoked.
  const address =
    addresses.get(script) ?? URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  addresses.set(script, address);
  const worker = new Worker(address);
  worker.postMessage(message);
  return worker;
}

/** The worker's side of `startWorker`. */
export function awaitEngine(serve: (message: FirstMessage) => Promise<void>): void {
  addEventListener("message", ({ data }) => serve(data).catch(reportError), { once: true });
  addEventListener("messageerror", () => reportError(new Error("The engine did not arrive.")));
}
