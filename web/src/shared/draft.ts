import type { Engine, Json, Ruleset } from "attrition-engine";

/** Everything that a designer is working on, as plain data that a worker can be sent. */
export interface Draft {
  /** The shipped ruleset that `source` came from, if any. */
  readonly shipped: string | null;
  readonly source: string;
  readonly variants: readonly string[];
  /** By path, as for `--set`. */
  readonly overrides: Readonly<Record<string, Json>>;
  readonly seed: string;
}

/** A text of the designer's own, as written. */
export function draftOf(source: string): Draft {
  return { shipped: null, source, variants: [], overrides: {}, seed: "1" };
}

export function compile(engine: Engine, { source, variants, overrides }: Draft): Ruleset {
  return engine.ruleset(source, { variants: [...variants], set: overrides });
}
