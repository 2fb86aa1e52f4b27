// What the page's table does without being asked.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "attrition-engine";
import { pageModule } from "./support/page-module.js";

const engine = await load();
const { Match } = await pageModule("match/match");

/** A watched match, and a function that lets its next timer go off. */
function watched(t, rules, options) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const match = new Match(rules, { pace: 1, ...options });
  t.after(match.watch(() => {}));
  return { match, wait: () => t.mock.timers.tick(1) };
}

test("a player who may still retreat after a play is asked", (t) => {
  const rules = engine.ruleset({
    sides: [
      { id: "heroes", actors: ["ada"] },
      { id: "monsters", bot: "pass" },
    ],
    actors: { ada: { abilities: ["smite"] }, rat: { hp: 9 } },
    abilities: { smite: { effect: "damage 1", per_turn: 1 } },
    dungeon: {
      entrance: "gate",
      goal: "tomb",
      rooms: { gate: { doors: ["tomb"] }, tomb: { monsters: ["rat"] } },
    },
  });
  const { match, wait } = watched(t, rules, { opening: ["go tomb"] });
  while (!match.view.legal.includes("use smite on rat")) wait();
  match.act("use smite");
  wait();
  assert.deepEqual(match.view.legal, ["retreat", "end"]);
});

for (const { id } of engine.list().rulesets) {
  test(`in ${id}, an end or a pass is taken for a person exactly when nothing else is legal`, (t) => {
    const rules = engine.ruleset(id);
    const { match, wait } = watched(t, rules);
    const twin = rules.start();
    while (!match.view.result && match.view.step < 120) {
      if (match.handOver) match.takeOver();
      const { step, legal } = match.view;
      const isAsked = match.awaitsViewer && !["end", "pass"].includes(legal.join());
      wait();
      assert.equal(match.view.step, isAsked ? step : step + 1, legal.join());
      if (isAsked) match.act(twin.suggest("greedy"));
      twin.apply(match.line[step].action);
    }
  });
}
