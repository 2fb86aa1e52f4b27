// A program written for the first release's JavaScript package. Never edit it.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import {
  AttritionError,
  type Description,
  type Diagnostic,
  type Engine,
  exportSheet,
  type Game,
  importSheet,
  load,
  printout,
  type Replay,
  type Report,
  type Ruleset,
  type Summary,
  sheetMapping,
  type View,
} from "attrition-engine";

const duel = `
sides = [{ id = "red", actors = ["ada"] }, { id = "blue", actors = ["bo"] }]
actors = { ada.cards = { jab = 9 }, bo.cards = { jab = 9 } }
cards.jab.effect = "damage 2"
draw.when_empty = "fatigue"
variants.frail.actors.bo.hp = 4
`;

const wasm = await readFile(new URL(import.meta.resolve("attrition-engine/attrition.wasm")));
assert.ok((await load({ wasm })).list().rulesets.some(({ id }) => id === "fatigue-duel"));
const engine: Engine = await load();
assert.equal(engine.schema().type, "object");
assert.deepEqual(
  engine.ruleset(engine.show("fatigue-duel")).start().legal(),
  engine.ruleset("fatigue-duel").start({ seed: 1 }).legal(),
);

// A ruleset.
const rules: Ruleset = engine.ruleset(duel, { variants: ["frail"], set: { "draw.opening": 2 } });
const about: Description = rules.describe();
assert.deepEqual(
  [about.sides[1]?.id, about.variants[0]?.id, about.cards.jab?.target, about.warnings],
  ["blue", "frail", "enemy", []],
);
assert.equal(rules.control("draw.opening")?.value, 2);
assert.throws(
  () => engine.ruleset(`${duel}nmae = "x"`, { file: "mine.toml" }),
  (error) => {
    assert.ok(error instanceof AttritionError);
    const { severity, file, line, column } = error.diagnostics[0] as Diagnostic;
    assert.deepEqual([severity, file, line, column], ["error", "mine.toml", 7, 1]);
    return error.code === "ruleset";
  },
);

// A game.
const game: Game = rules.start({ seed: 7n });
assert.deepEqual(game.legal(), ["play jab on bo", "end"]);
assert.ok(game.preview("play jab").length > 0);
assert.equal(game.suggest("pass"), "end");
assert.deepEqual(game.view("red").actors.bo?.hand, [null, null]);
assert.deepEqual(game.view(null).actors.ada?.hand, [null, null, null]);
assert.throws(() => game.apply("rest short"), { code: "action" });
assert.throws(() => game.rewind(9), { code: "option" });
game.apply("play jab");
game.note("One more.");
game.apply(game.suggest());
const view: View = game.view("red", { since: 2 });
assert.deepEqual(
  [view.round, view.step, view.to_act, view.result?.winner, view.events[0]?.type],
  [1, 2, null, "red", "play"],
);

// Its record.
const record: Replay = game.record();
assert.deepEqual([record.seed, record.notes], ["7", [{ step: 1, text: "One more." }]]);
assert.equal(engine.replay(JSON.stringify(record)).view().hash, game.view().hash);
assert.throws(() => engine.replay({ ...record, seed: "x" }), { code: "replay" });
const again = engine.replay(record);
assert.equal(again.undo(), true);
again.rewind(0);
assert.equal(again.view().hash, again.rules.start({ seed: "7" }).view().hash);
assert.equal(engine.ruleset(record.ruleset).start().view().actors.bo?.hp, 4);

// The lab.
const run = { games: 5, seed: 2, bots: { red: "greedy", blue: "pass" } };
let played = 0;
const report: Report = await rules.simulate({
  ...run,
  signal: new AbortController().signal,
  onProgress: ({ done }) => {
    played = done;
  },
});
assert.deepEqual([played, report.wins, report.rates.wins.red?.rate], [5, { red: 5, blue: 0 }, 1]);
const summary: Summary = await rules.simulate({ ...run, summary: true });
assert.equal(summary.signature, report.signature);
assert.equal(engine.report([rules.recording(0, run)]).games, 1);

const variants = [{ name: "Tough", set: { "actors.bo.hp": 8 } }];
const comparison = await rules.compare({ ...run, variants, baseline: "frail" });
assert.equal(comparison.tables.variants?.rows[1]?.variant, "Tough");
const sweep = await rules.sweep({ ...run, vary: { "actors.bo.hp": { min: 2, max: 8, step: 6 } } });
assert.deepEqual(sweep.tables.points?.rows[1]?.values, { "actors.bo.hp": 8 });
const where = { winner: "red", rounds: { max: 1 } };
const vary = { "actors.bo.hp": [4, 40] };
const tuning = await rules.tune({ ...run, vary, where, share: { min: 0.5 } });
assert.deepEqual(tuning.values, { "actors.bo.hp": 4 });
const finds = await rules.find({ ...run, where, count: 2 });
assert.equal(finds.tables.found?.rows[1]?.game, 1);
assert.equal((await rules.stall({ nodes: 10_000, seed: 1 })).verdict, "ends");
assert.equal(rules.tables().tables.fatigue?.rows[0]?.hit, 1);

// Card sheets.
const sheet = "Name,Made,Text\nJab,3,Deal 2 damage.\n";
assert.equal(sheetMapping(engine, sheet).columns[0]?.field, "name");
const imported = importSheet(engine, sheet, { columns: { count: "Made" }, file: "cards.csv" });
assert.deepEqual([imported.deck, imported.coverage.full], [{ jab: 3 }, 1]);
assert.deepEqual(printout(engine.ruleset(imported.duel ?? "")).decks[0]?.cards, { jab: 3 });
const exported = new TextEncoder().encode(exportSheet(rules, { deck: "bo" }));
assert.deepEqual(importSheet(rules, exported).deck, { jab: 9 });
assert.throws(() => importSheet(engine, ""), { code: "sheet" });
