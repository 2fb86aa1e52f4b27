import type { Job, Reply } from "./messages";

/** Runs a job in a worker of its own. Returns the function that stops it at once. */
export function simulateInWorker(job: Job, onReply: (reply: Reply) => void): () => void {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const stop = () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  };
  const pass = (reply: Reply) => {
    if ("error" in reply || reply.finished) stop();
    onReply(reply);
  };
  worker.onmessage = ({ data }) => pass(data);
  worker.onerror = ({ message }) => pass({ error: message || "The simulation could not start." });
  worker.postMessage(job);
  return stop;
}
