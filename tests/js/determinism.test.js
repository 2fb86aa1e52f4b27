import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "attrition-engine";
import { attritionJson } from "./support/command.js";

const engine = await load();
const seed = "18446744073709551557";

for (const { id } of engine.list().rulesets) {
  test(`${id} plays the same natively and as WebAssembly`, async () => {
    const rules = engine.ruleset(id);
    for (const [bots, games] of [
      ["random", 200],
      ["greedy", 4],
    ]) {
      const native = attritionJson([
        "simulate",
        id,
        "--seed",
        seed,
        "--games",
        games,
        "--bot",
        bots,
      ]);
      assert.equal((await rules.simulate({ games, seed, bots })).signature, native.signature, bots);
    }

    const game = rules.start({ seed });
    for (let step = 0; step < 200 && game.legal().length > 0; step++) {
      game.apply(game.suggest("random"));
    }
    const input = JSON.stringify(game.record());
    assert.deepEqual(attritionJson(["replay", "-"], { input }), game.view());
  });
}

// tests/engine/bots/learner_test.cpp pins the same checksum natively.
test("the learner's weights are the same as WebAssembly", async () => {
  const source = readFileSync(new URL("../rulesets/reference-duel.toml", import.meta.url), "utf8");
  const shelved = [];
  const shelf = { get: async () => undefined, set: (_key, knowledge) => shelved.push(knowledge) };
  const pool = { lanes: 1, milliseconds: 25, run: (_task, here) => here(), shelf };
  await engine.ruleset(source).simulate({ games: 1, bots: "learner:200", summary: true, pool });
  assert.deepEqual(
    shelved.map((knowledge) => knowledge.slice(0, 16)),
    ["f8f75be7092b8592"],
  );
});
