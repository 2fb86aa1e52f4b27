import type { Json, Ruleset } from "attrition-engine";

const known = new WeakMap<Ruleset, Record<string, Json>>();

/** The ruleset's tree, with its variants and overrides merged and its defaults written out. */
export function resolvedOf(rules: Ruleset): Record<string, Json> {
  const tree = known.get(rules) ?? rules.start().record().ruleset;
  known.set(rules, tree);
  return tree;
}
