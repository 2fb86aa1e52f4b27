import type { Ruleset, TestResults } from "attrition-engine";

const known = new WeakMap<Ruleset, TestResults>();

/** The ruleset's own tests, which are run once for each change of it. */
export function testResults(rules: Ruleset): TestResults {
  const results = known.get(rules) ?? rules.test();
  known.set(rules, results);
  return results;
}
