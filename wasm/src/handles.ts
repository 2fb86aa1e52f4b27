import type { Call } from "./module.js";

/** Something that lives in WebAssembly's memory while it is in use, and can be made again. */
export interface Resident {
  /** Makes it, and gives its handle. */
  open(): number;
  /** Called before it is dropped, to save what `open` will need. */
  park?(handle: number): void;
}

/**
 * Keeps only the most recently used residents in memory, so that nobody has to free anything.
 * Finalizers would not do: they cannot run during a synchronous loop.
 */
export class Handles {
  /** From the least recently used. */
  readonly #open = new Map<Resident, number>();

  constructor(
    readonly call: Call,
    readonly capacity: number,
  ) {}

  /** Good until the next call of `of` or `adopt`. */
  of(resident: Resident): number {
    return this.adopt(resident, this.#open.get(resident) ?? resident.open());
  }

  adopt(resident: Resident, handle: number): number {
    this.#open.delete(resident);
    this.#open.set(resident, handle);
    for (const [oldest, oldHandle] of this.#open) {
      if (this.#open.size <= this.capacity) break;
      oldest.park?.(oldHandle);
      this.#open.delete(oldest);
      this.call("drop", { handle: oldHandle });
    }
    return handle;
  }

  /** Drops every resident, for good. */
  clear(): void {
    for (const handle of this.#open.values()) this.call("drop", { handle });
    this.#open.clear();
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
