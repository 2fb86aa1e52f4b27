import type { BotRequest } from "./serve-bots";

type Waiter = (action: string | undefined) => void;

/** Where one figure's bots think, unless they are of the kind that learns. It starts when first asked. */
export class BotWorker {
  #worker: Worker | undefined;
  /** False once the worker has been refused, has failed or has been closed. */
  #ready: Promise<boolean> | undefined;
  readonly #waiting: Waiter[] = [];

  constructor(private readonly spawn: () => Promise<Worker>) {}

  /** Undefined if there is no worker to be had, as under a content policy that forbids them. */
  async ask(request: BotRequest): Promise<string | undefined> {
    this.#ready ??= this.#start();
    if (!(await this.#ready)) return undefined;
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#worker?.postMessage(request);
    });
  }

  close(): void {
    void this.#ready?.then(() => this.#worker?.terminate());
    this.#ready = Promise.resolve(false);
    for (const waiter of this.#waiting.splice(0)) waiter(undefined);
  }

  async #start(): Promise<boolean> {
    const worker = await this.spawn().catch(() => undefined);
    this.#worker = worker;
    return new Promise((resolve) => {
      if (!worker) return resolve(false);
      worker.onmessage = ({ data }) => (data ? this.#waiting.shift()?.(data) : resolve(true));
      worker.onerror = (event) => {
        event.preventDefault();
        resolve(false);
        this.close();
      };
    });
  }
}
