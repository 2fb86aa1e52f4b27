// How the page writes a tried value into a ruleset's text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "attrition-engine";
import { pageModule } from "./support/page-module.js";
import { sparring } from "./support/sparring.js";

const engine = await load();
const { withSettings } = await pageModule("edit/settings");

const more = `
[doom]

[[rules]]
on = "round_end"
do = "say \\"Ding.\\""

[variants.long]
end.rounds = 20
`;
const draft = { shipped: null, source: sparring({ more }), variants: [], overrides: {}, seed: "1" };
const treeOf = (source, options) => engine.ruleset(source, options).start().record().ruleset;

const settings = [
  { "cards.haymaker.cost": 5, "actors.bo.hp": 14 },
  { "turn.max_plays": 10 },
  { "actors.ada.cards.jab": 2 },
  { "sides.blue.bot": "random" },
  { "doom.thresholds": [1, 2] },
];

for (const set of settings) {
  test(`${Object.keys(set)} is written just as it was tried, and under a variant changes only that`, () => {
    assert.deepEqual(
      treeOf(withSettings(engine, draft, set).source),
      treeOf(draft.source, { set }),
    );
    const variants = ["long"];
    const { source } = withSettings(engine, { ...draft, variants }, set);
    assert.deepEqual(treeOf(source, { variants }), treeOf(draft.source, { variants, set }));
    assert.deepEqual(treeOf(source), treeOf(draft.source));
  });
}

test("a slider that would hide the value is dropped, and the others stay", () => {
  const overrides = { "actors.bo.hp": 3, "actors.ada.hp": 4 };
  assert.deepEqual(withSettings(engine, { ...draft, overrides }, { "actors.bo.hp": 5 }).overrides, {
    "actors.ada.hp": 4,
  });
});

test("what a variant cannot say is refused", () => {
  assert.throws(
    () => withSettings(engine, { ...draft, variants: ["long"] }, { "rules.0.on": "round_start" }),
    /rules\.0\.on cannot be written/,
  );
});
