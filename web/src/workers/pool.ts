import type { Done, Pool } from "../../../wasm/src/lab/tasks";
import type { Errand, Reply } from "./messages";

interface Order {
  errand: Errand;
  here(): Promise<Done>;
  signal: AbortSignal;
  resolve(done: Done | Promise<Done>): void;
  reject(reason: unknown): void;
}

/** A worker, and the orders that it has been sent. */
interface Hand {
  worker: Worker;
  ready: boolean;
  orders: Order[];
}

/** One to work on and one waiting, so that a worker is not idle while the page draws. */
const ordersEach = 2;
/** How long a cancelled task may keep its worker. Most end sooner, and the worker is saved. */
const patience = 300;

/** Workers that are started when needed and kept between runs. Without any, this thread works. */
export class WorkerPool implements Pool {
  readonly #hands = new Set<Hand>();
  readonly #waiting: Order[] = [];
  #unavailable = false;

  constructor(
    private readonly spawn: () => Worker,
    private readonly size = Math.min(navigator.hardwareConcurrency || 2, 16),
  ) {}

  get lanes(): number {
    return this.#unavailable ? 1 : ordersEach * this.size;
  }

  get milliseconds(): number {
    return this.#unavailable ? 25 : 50;
  }

  run(errand: Errand, here: Order["here"], signal: AbortSignal): Promise<Done> {
    const settled = new AbortController();
    return new Promise<Done>((resolve, reject) => {
      const order = { errand, here, signal, resolve, reject };
      signal.addEventListener("abort", () => this.#cancel(order), { signal: settled.signal });
      this.#waiting.push(order);
      this.#deal();
    }).finally(() => settled.abort());
  }

  /** Ends every worker. Runs that were using them must have been aborted. */
  close(): void {
    for (const hand of this.#hands) this.#dismiss(hand);
  }

  #deal(): void {
    for (let order = this.#waiting.shift(); order; order = this.#waiting.shift()) {
      if (order.signal.aborted) continue;
      if (this.#unavailable) {
        order.resolve(order.here());
        continue;
      }
      const hand = this.#freest();
      if (!hand) {
        this.#waiting.unshift(order);
        this.#hire();
        return;
      }
      hand.orders.push(order);
      hand.worker.postMessage(order.errand);
    }
  }

  #freest(): Hand | undefined {
    return [...this.#hands]
      .filter(({ ready, orders }) => ready && orders.length < ordersEach)
      .sort((a, b) => a.orders.length - b.orders.length)[0];
  }

  #hire(): void {
    if (this.#hands.size >= this.size) return;
    try {
      const hand: Hand = { worker: this.spawn(), ready: false, orders: [] };
      hand.worker.onmessage = ({ data }) => this.#hear(hand, data);
      hand.worker.onerror = (event) => {
        event.preventDefault();
        this.#lose(hand, event.message);
      };
      this.#hands.add(hand);
    } catch {
      this.#makeDo();
    }
  }

  #hear(hand: Hand, reply: Reply): void {
    if ("ready" in reply) this.#enlist(hand, reply.lifeline);
    else if ("done" in reply) hand.orders.shift()?.resolve(reply.done);
    else hand.orders.shift()?.reject(new Error(reply.refusal));
    this.#deal();
  }

  #enlist(hand: Hand, lifeline: string | undefined): void {
    hand.ready = true;
    if (lifeline) void navigator.locks.request(lifeline, () => this.#lose(hand, "it was killed"));
  }

  #lose(hand: Hand, cause: string): void {
    if (!this.#hands.has(hand)) return;
    hand.orders.shift()?.reject(new Error(`A worker stopped (${cause}). You can run this again.`));
    this.#dismiss(hand);
    if (hand.ready) this.#deal();
    else this.#makeDo();
  }

  /** A worker could not start. Any others will do the work; failing them, this thread. */
  #makeDo(): void {
    if (this.#hands.size > 0) return;
    this.#unavailable = true;
    this.#deal();
  }

  #cancel(order: Order): void {
    order.reject(order.signal.reason);
    setTimeout(() => {
      const hand = [...this.#hands].find(({ orders }) => orders.includes(order));
      if (!hand) return;
      this.#dismiss(hand);
      this.#deal();
    }, patience);
  }

  /** Its orders go back to the front of the queue. */
  #dismiss(hand: Hand): void {
    hand.worker.onmessage = hand.worker.onerror = null;
    hand.worker.terminate();
    this.#hands.delete(hand);
    this.#waiting.unshift(...hand.orders);
  }
}
