import type { Call } from "./module.js";

/** A game, ruleset or study that is in WebAssembly's memory while in use, and can be made again. */
export interface Cached {
  /** Makes it, and gives its handle. */
  open(): number;
  /** Called before it is dropped, to save what `open` will need. */
  save?(handle: number): void;
}

/** How often the engine is asked about its memory, once the cache has grown. */
const usesBetweenChecks = 64;

/**
 * Keeps only the most recently used things in memory, so that nobody has to free anything.
 * Finalizers would not do: they cannot run during a synchronous loop.
 *
 * Each thing that is wanted again after being dropped adds room for one more. So the cache grows
 * to the number that a program really uses, and things that are made and abandoned never grow it.
 */
export class Handles {
  /** From the least recently used. */
  readonly #open = new Map<Cached, number>();
  readonly #dropped = new WeakSet<Cached>();
  #capacity: number;
  #uses = 0;

  constructor(
    readonly call: Call,
    readonly leastCapacity: number,
  ) {
    this.#capacity = leastCapacity;
  }

  /** Good until the next call of `of` or `adopt`. */
  of(thing: Cached): number {
    return this.adopt(thing, this.#open.get(thing) ?? thing.open());
  }

  adopt(thing: Cached, handle: number): number {
    if (this.#dropped.delete(thing)) this.#capacity++;
    this.#open.delete(thing);
    this.#open.set(thing, handle);
    this.#shrinkIfMemoryIsLow();
    if (this.#open.size > this.#capacity) this.#dropOldest();
    return handle;
  }

  /** Drops everything, for good. */
  clear(): void {
    for (const handle of this.#open.values()) this.call("drop", { handle });
    this.#open.clear();
  }

  #shrinkIfMemoryIsLow(): void {
    if (this.#capacity === this.leastCapacity || ++this.#uses % usesBetweenChecks !== 0) return;
    if (!this.call("is_memory_low")) return;
    this.#capacity = Math.max(this.leastCapacity, Math.floor(0.75 * this.#open.size));
  }

  #dropOldest(): void {
    for (const [oldest, handle] of this.#open) {
      if (this.#open.size <= this.#capacity) break;
      oldest.save?.(handle);
      this.#open.delete(oldest);
      this.#dropped.add(oldest);
      this.call("drop", { handle });
    }
  }
}

/** One instance of the engine. */
export interface Core {
  call: Call;
  rulesets: Handles;
  games: Handles;
}

export function makeCore(call: Call): Core {
  return { call, rulesets: new Handles(call, 16), games: new Handles(call, 64) };
}

const callers = new WeakMap<object, Call>();

/** Lets functions in other files call the engine on behalf of `owner`, which is returned. */
export function withCall<Owner extends object>(owner: Owner, call: Call): Owner {
  callers.set(owner, call);
  return owner;
}

export function callOn(owner: object): Call {
  const call = callers.get(owner);
  if (!call) throw new TypeError("this takes an engine from load(), or one of its rulesets");
  return call;
}
