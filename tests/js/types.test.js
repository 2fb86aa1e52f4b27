import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { importSheet, load, printout } from "attrition-engine";
import { questions } from "./support/questions.js";
import { looping, sparring, tiny } from "./support/sparring.js";
import { assertWellTyped } from "./support/types.js";

const engine = await load();

/** Answers of every kind, each with the name of its type. */
async function samples() {
  const found = [["Library", engine.list()]];
  const run = { games: 4, bots: "random" };
  for (const id of ["gauntlet", "karta-duel", "minion-duel", "land-duel", "omen-coop", "hamlet"]) {
    const rules = engine.ruleset(id);
    const game = engine.replay(rules.recording(0, run));
    const { actions } = game.record();
    found.push(["View", game.view()], ["Description", rules.describe()]);
    game.rewind(actions.length >> 1);
    found.push(["View", game.view(rules.describe().sides[0].id)]);
    found.push(["Report", await rules.simulate(run)], ["ExactTables", rules.tables()]);
  }
  const hand = ["fork", "dare", "sling", "rob", "hone", "wolf", "hush", "rage", "snare", "jab"];
  const asking = engine.ruleset(questions(hand)).start();
  while (asking.view().round === 1) {
    found.push(["View", asking.view(undefined, { since: asking.view().step })]);
    asking.apply(asking.legal()[0]);
  }
  const rules = engine.ruleset("fatigue-duel");
  const vary = { "fatigue.step": [1, 2] };
  const where = { rounds: { min: 2 }, ever: "round > 1" };
  const small = engine.ruleset(tiny);
  const newer = engine.ruleset(tiny, { set: { "actors.bo.hp": 4 } });
  const measured = { ...run, measures: ["ada.hp"] };
  return found.concat([
    ["Review", await small.review(measured)],
    ["CardWorths", await engine.ruleset(sparring()).cards({ games: 500, bots: "greedy" })],
    ["Matchups", await small.matchups(run)],
    ["Skill", await small.skill(run)],
    ["Combos", await engine.ruleset(looping).combos(run)],
    ["Review", await engine.ruleset(looping).review(run)],
    ["TestResults", engine.ruleset(`${tiny}[[tests]]\nexpect = ["round == 2"]`).test()],
    ["Report", await small.simulate(measured)],
    ["Comparison", await small.compare({ ...measured, newer })],
    ["Sweep", await small.sweep({ ...measured, vary: { "actors.bo.hp": [3, 4] } })],
    [
      "Tuning<Types.Mean>",
      await small.tune({ ...measured, vary: { "actors.bo.hp": [3, 4] }, mean: { min: 1 } }),
    ],
    ["Comparison", await rules.compare({ ...run, variants: [{ set: { "fatigue.step": 2 } }] })],
    ["Sweep", await rules.sweep({ ...run, vary })],
    ["Tuning", await rules.tune({ ...run, vary, where, share: { min: 0.1 } })],
    ["Finds", await rules.find({ ...run, where })],
    ["Stall", await engine.ruleset("escape").stall({ nodes: 2000 })],
    ["Stall", await rules.stall({ nodes: 1 })],
    ["Stall", await engine.ruleset("deck-builder").stall({ nodes: 1 })],
    ["Printout", printout(rules)],
    ["SheetImport", importSheet(engine, "Deck\nname,text,art\nJab,Deal 1 damage. Sing.,x")],
  ]);
}

test("the package's types have just the fields that the engine gives", async () => {
  const lines = (await samples()).map(
    ([type, value]) => `(${JSON.stringify(value, null, 1)}) satisfies Types.${type};\n`,
  );
  const folder = fileURLToPath(new URL("../../build/tests/", import.meta.url));
  mkdirSync(folder, { recursive: true });
  const file = `${folder}samples.ts`;
  writeFileSync(file, `import type * as Types from "attrition-engine";\n${lines.join("")}`);
  assertWellTyped(file);
});
