import type { Engine, Json, Ruleset } from "attrition-engine";
import { resolvedOf } from "./resolved";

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

/** With other variants. A slider's value for a section that those lack would add it, so that is left behind. */
export function underVariants(engine: Engine, draft: Draft, variants: readonly string[]): Draft {
  const moved = { ...draft, variants };
  if (Object.keys(draft.overrides).length === 0) return moved;
  try {
    const treeUnder = (each: Draft) => resolvedOf(compile(engine, { ...each, overrides: {} }));
    const [before, after] = [treeUnder(draft), treeUnder(moved)];
    const has = (tree: unknown, key: string) =>
      key
        .split(".")
        .slice(0, 2)
        .reduce((node, step) => (node as Record<string, unknown> | undefined)?.[step], tree) !==
      undefined;
    const kept = Object.entries(draft.overrides).filter(
      ([key]) => has(after, key) || !has(before, key),
    );
    return { ...moved, overrides: Object.fromEntries(kept) };
  } catch {
    return moved; // Whoever loads it will say what is wrong.
  }
}
