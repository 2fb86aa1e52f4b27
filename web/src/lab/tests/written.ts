import { at, type Path, treeOf } from "../../edit/tree";
import type { Draft } from "../../shared/draft";

/** Where the tests that run under a draft are written: a variant's own replace the ruleset's. */
export function placeOfTests({ source, variants }: Draft): Path {
  const tree = treeOf(source);
  return (
    variants.map((id) => ["variants", id, "tests"]).findLast((each) => at(tree, each)) ?? ["tests"]
  );
}

/** Where a new test goes. One made under a variant would fail without it, so it is the variant's. */
export function placeForTest({ source, variants }: Draft): Path {
  const path = [...variants.slice(-1).flatMap((id) => ["variants", id]), "tests"];
  const tests = at(treeOf(source), path);
  return [...path, Array.isArray(tests) ? tests.length : 0];
}
