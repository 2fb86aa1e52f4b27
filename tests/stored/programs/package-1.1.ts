// A program written for what release 1.1 added to the JavaScript package. Never edit it.
import assert from "node:assert/strict";
import {
  type CardWorths,
  type Combos,
  type Diagnostic,
  type Finding,
  type GameKind,
  importSheet,
  load,
  type MatchupOptions,
  type Matchups,
  type Measured,
  printout,
  type Review,
  type Sheet,
  type Skill,
  sheetMapping,
  type TestResults,
  type UnknownWords,
  type WorthRow,
} from "attrition-engine";

const duel = `
sides = [{ id = "red", actors = ["ada"] }, { id = "blue", actors = ["bo"] }]
turn.max_plays = 1
draw = { opening = 3, per_turn = 0 }
end.rounds = 2
actors = { ada = { hp = 3, deck = "light" }, bo = { hp = 3, deck = "light" } }
decks = { light = { jab = 2, hook = 1 }, heavy = { hook = 3 } }
cards = { jab.effect = "damage 1", hook.effect = "damage 2" }
bots = { eager = { prefer = ["play hook", "play"], else = "random" }, idle = { never = ["play"], else = "pass" } }
tests = [{ script = ["play hook"], expect = ["bo.hp == 1"] }, { name = "Wrong", expect = ["false"] }]
`;

const engine = await load();
const warnings: Diagnostic[] = engine.check(duel, { file: "mine.toml" });
assert.ok(warnings.every(({ severity }) => severity === "warning"));
assert.throws(() => engine.check(`${duel}variants.bad.nmae = "x"`), { code: "ruleset" });

// Real cards, in a description and in a view.
const real = engine.ruleset({
  sides: [
    { id: "red", actors: ["ada"] },
    { id: "blue", actors: ["bo"], bot: "pass", player: true },
  ],
  turn: { phases: ["act", "buy"] },
  draw: { opening: "all" },
  keywords: { thorns: { text: "Takes {n}." } },
  actors: { ada: { cards: ["wolf"] }, bo: { cards: ["veto"] } },
  cards: {
    wolf: {
      type: "Beast",
      unit: { hp: 3, keywords: { thorns: 2 } },
      effect: "choose { grow: unit.strength += 1 until turn_end; wait: heal 1 }",
    },
    veto: { react: { on: "playing", of: "enemies" }, effect: "cancel" },
  },
});
const { sides, cards } = real.describe();
assert.deepEqual(
  [sides[1]?.player, cards.wolf?.type, cards.wolf?.unit?.hp, cards.wolf?.keywords?.[0]?.number],
  [true, "Beast", 3, 2],
);
const game = real.start();
game.apply("play wolf");
assert.deepEqual([game.view().pending?.kind, game.view().pending?.card], ["react", "wolf"]);
game.apply("pass");
assert.deepEqual(Object.keys(game.view().pending?.branches ?? {}), ["grow", "wait"]);
assert.equal(game.view().actions[0]?.branch, "grow");
game.apply("choose grow");
game.apply("next");
const { turn, actors } = game.view();
assert.deepEqual([turn?.phase, turn?.phases], ["buy", ["act", "buy"]]);
assert.deepEqual(actors.wolf?.unit, { owner: "ada", waiting: true });
assert.deepEqual([actors.wolf?.keywords?.[0]?.id, actors.wolf?.temporary?.[0]?.kind], ["thorns", "boost"]);
assert.equal(actors.ada?.copies.active?.[0]?.unit, "wolf");

// Tests and measures. With these strategies, Red always wins in its second turn.
const rules = engine.ruleset(duel);
const results: TestResults = rules.test();
assert.deepEqual([results.passed, results.failed, results.tables.tests?.rows[1]?.name], [1, 1, "Wrong"]);
const run = { games: 4, seed: 2, bots: { red: "eager", blue: "idle" }, measures: ["ada.hp"] };
const measured: Measured | undefined = (await rules.simulate(run)).measures?.[0];
assert.deepEqual([measured?.expression, measured?.mean, measured?.median], ["ada.hp", 3, 3]);
const vary = { "actors.ada.hp": [3, 9] };
assert.equal((await rules.sweep({ ...run, vary })).measures?.[1]?.mean, 9);
const tuning = await rules.tune({ ...run, vary, mean: { min: 8, max: 10 } });
assert.deepEqual([tuning.values, tuning.met?.mean], [{ "actors.ada.hp": 9 }, 9]);
const newer = engine.ruleset(duel, { set: { "actors.ada.hp": 9 } });
const change = (await rules.compare({ ...run, newer })).changes?.[0];
assert.deepEqual([change?.path, change?.from, change?.to], ["actors.ada.hp", 3, 9]);
const { certificate } = await rules.stall();
assert.ok(certificate === undefined || certificate.text.length > 0);

// Questions about good play.
const quick = { games: 20, seed: 2, bots: "learner:20" };
const of: MatchupOptions = { games: 20, of: "bots" };
const matchups: Matchups = await rules.matchups(of);
assert.deepEqual([[...matchups.entrants].sort(), matchups.wins[0]?.length], [["eager", "idle"], 2]);
const worths: CardWorths = await rules.cards({ ...quick, bots: "random" });
assert.deepEqual(worths.sides.red?.cards.map(({ card }) => card).sort(), ["hook", "jab"]);
const row: WorthRow | undefined = worths.tables.worths?.rows[0];
assert.ok(row && row.worth.low <= row.worth.high);
const skill: Skill = await rules.skill(quick);
assert.ok(skill.ladder.some(({ bot, wins }) => bot === "random" && wins.rate <= 1));
assert.equal(typeof skill.luck, "number");

const looping = engine.ruleset(duel, {
  set: { "turn.max_plays": 1000, "cards.jab.effect": "armor += 1; move this to hand" },
});
const combos: Combos = await looping.combos({ ...quick, bots: "random" });
assert.deepEqual(combos.loops[0]?.cards, ["jab"]);
assert.ok(combos.loops[0] && engine.replay(combos.loops[0].replay).view().step > 0);
let learning: number | null | undefined;
const review: Review = await rules.review({
  ...quick,
  onProgress: (progress) => {
    learning = progress.learning;
  },
});
assert.deepEqual([learning, review.first_look, review.pending], [null, false, []]);
const finding: Finding | undefined = review.findings[0];
assert.deepEqual(
  [finding?.kind, finding?.text, finding?.table, finding?.fault].map((field) => typeof field),
  ["string", "string", "string", "boolean"],
);

// Workbooks, kinds of game and phrases.
const header = "Name,Made,Cost,Attack,Health,Text\n";
const workbook: Sheet = [
  { name: "Fire", text: `${header}Imp,3,1,2,1,\nBlaze,2,2,,,Zib 2.` },
  { name: "Ice", text: `${header}Yeti,4,4,4,5,` },
];
const columns = { count: "Made" };
assert.deepEqual(sheetMapping(engine, workbook, { columns, tabs: ["Ice"] }).tabs, ["Ice"]);
const kind: GameKind = "creatures";
const imported = importSheet(engine, workbook, { columns, game: kind });
assert.deepEqual(imported.decks, { fire: { imp: 3, blaze: 2 }, ice: { yeti: 4 } });
const unknown: UnknownWords | undefined = imported.unknown[0];
assert.deepEqual([unknown?.cards, unknown?.completes], [["blaze"], 1]);
const untaught = engine.ruleset(imported.ruleset);
assert.equal(untaught.describe().cards.blaze?.simulated, "none");
assert.equal(typeof printout(untaught).small_print, "object");
const taught = engine.ruleset(`${imported.ruleset}\n[phrases]\n"Zib {n}" = "pierce n"`);
assert.equal(importSheet(taught, workbook).cards.blaze?.effect, "pierce 2");
const dealt = importSheet(rules, "Name,Count,Text\nJab,7,", { actors: ["bo"] }).ruleset;
assert.equal(engine.ruleset(dealt).start().view().actors.bo?.deck.length, 4);
