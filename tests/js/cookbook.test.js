// Plays each recipe of docs/cookbook.md, as it is printed there, on that page's practice table.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "attrition-engine";
import { parse } from "smol-toml";

const engine = await load();
const page = readFileSync(new URL("../../docs/cookbook.md", import.meta.url), "utf8");
const [introduction, ...recipes] = page.split(/^### /m);

const blocksIn = (text) =>
  [...text.matchAll(/```toml\n([^`]*)```/g)].map(([, toml]) => parse(toml));
const isTable = (value) => typeof value === "object" && !Array.isArray(value);

/** As the page tells its reader: lines go under a heading that is already there. */
function pasted(base, addition) {
  const whole = { ...base };
  for (const [key, value] of Object.entries(addition))
    whole[key] = isTable(value) ? pasted(base[key] ?? {}, value) : value;
  return whole;
}

const pathsIn = (table, prefix = "") =>
  Object.entries(table).flatMap(([key, value]) =>
    isTable(value) ? pathsIn(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

const [practiceTable] = blocksIn(introduction);

/** A ruleset's tests cannot ask who has won, so the winners of these are given here. */
const winners = {
  "Win on points": "red",
  "Race to a score": "red",
  "A clock that loses the game": "blue",
};

test("the cookbook has its recipes", () => {
  assert.ok(recipes.length >= 40);
  for (const title of Object.keys(winners)) assert.ok(page.includes(`### ${title}\n`), title);
});

for (const recipe of recipes) {
  const [title] = recipe.split("\n", 1);
  test(`cookbook: ${title}`, () => {
    assert.match(recipe, /^> /m, "it shows what a player reads");
    const [written, { tests }] = blocksIn(recipe);
    const game = pasted(practiceTable, written);

    const { passed, findings } = engine.ruleset({ ...game, tests }).test();
    assert.equal(passed, tests.length, findings.join("\n"));
    const without = engine.ruleset({ ...practiceTable, tests }).test();
    assert.ok(without.failed > 0, "its test fails without it");

    const { set = {}, script } = tests.at(-1);
    const rules = engine.ruleset(game, { set: Object.fromEntries(pathsIn(set)) });
    const warnings = rules.describe().warnings.map(({ message }) => message);
    // One test need not use every card and actor.
    assert.deepEqual(
      warnings.filter((warning) => !/is in no (deck|side)/.test(warning)),
      [],
    );
    if (title in winners) {
      const played = rules.start({ seed: 1 });
      for (const action of script) played.apply(action);
      assert.equal(played.view().result?.winner, winners[title]);
    }
  });
}
