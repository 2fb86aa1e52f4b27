// The numbers that the page offers to keep as a designer's test.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "attrition-engine";
import { pageModule } from "./support/page-module.js";

const engine = await load();
const { factsOf } = await pageModule("lab/tests/facts");

for (const id of ["minion-duel", "initiative-coop", "land-duel", "hamlet", "settlers"]) {
  test(`each number on the table of ${id} is what a test reads, with copies and the fallen`, () => {
    const rules = engine.ruleset(id);
    const game = rules.start({ seed: 3 });
    while (game.view().step < 60 && game.legal().length > 0) game.apply(game.suggest());
    const { ruleset, actions: script } = game.record();
    const tests = factsOf(game.view(), rules.describe()).reduce((all, fact, index) => {
      if (index % 200 === 0) all.push({ name: `From ${index}`, seed: 3, script, expect: [] });
      all.at(-1).expect.push(`${fact.expression} == ${fact.value}`);
      return all;
    }, []);
    const { passed, findings } = engine.ruleset({ ...ruleset, tests }).test();
    assert.ok(passed > 0 && passed === tests.length, findings.join("\n"));
  });
}
