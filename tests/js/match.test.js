// What the page's table does without being asked.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "attrition-engine";
import { stopTheClock } from "./support/clock.js";
import { pageModule } from "./support/page-module.js";

const engine = await load();
const { Match } = await pageModule("match/match");

/** A watched match, and a function that lets its next timer go off. */
function watched(t, rules, options) {
  const tick = stopTheClock(t);
  const match = new Match(rules, { pace: 1, ...options });
  t.after(match.watch(() => {}));
  const wait = () => {
    // A bot's pause is at most five beats.
    const { step } = match.view;
    for (let beat = 0; beat < 6 && match.view.step === step; beat++) tick();
  };
  return { match, wait };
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
  test(`in ${id}, nothing is done for a person but a pass that is all they can do`, (t) => {
    const rules = engine.ruleset(id);
    const { match, wait } = watched(t, rules);
    const twin = rules.start();
    while (!match.view.result && match.view.step < 120) {
      if (match.handOver) match.takeOver();
      const { step, legal } = match.view;
      const isAsked = match.awaitsViewer && legal.join() !== "pass";
      wait();
      assert.equal(match.view.step === step, isAsked, legal.join());
      if (isAsked) match.act(twin.suggest("greedy"));
      for (const { action } of match.line.slice(step)) twin.apply(action);
    }
  });
}

const { momentsOf } = await pageModule("match/moments");
const { courseOf } = await pageModule("match/course");
const { swingOf } = await pageModule("match/swing");

/** A game that greedy bots have played to its end. */
function finished(rules, seed = 1) {
  const game = rules.start({ seed });
  while (game.legal().length > 0) game.apply(game.suggest("greedy"));
  return new Match(rules, { seed, opening: game.record().actions });
}

test("fatigue, a lost card, a rest, a bonus turn and a resolve test each have a moment", () => {
  const rules = engine.ruleset({
    sides: [{ id: "solo", actors: ["ada"] }],
    actors: { ada: { speed: 7, cards: { fret: 2 } } },
    cards: { fret: { effect: "stress += 60" } },
    draw: { opening: 2, when_empty: "fatigue" },
    turn: { min_plays: 0 },
    rest: { negate: false, redraw: false },
    speed: { system: "marker", track: 8 },
    stress: { act_out: 0 },
  });
  const game = rules.start();
  for (const action of ["play fret", "play fret", "end", "rest short"]) game.apply(action);
  const view = game.view();
  assert.deepEqual(
    momentsOf(view.events, view, rules.describe()).map(({ title }) => title),
    ["Fatigue", "Resolve test", "Bonus turn", "Fatigue", "Rest", "Card lost"],
  );
});

test("a game's course leads with what decided it, and ends where the game did", () => {
  const duel = finished(engine.ruleset("fatigue-duel"));
  const { rounds, measures } = courseOf(duel);
  assert.deepEqual(
    rounds,
    Array.from({ length: duel.view.round + 1 }, (_, round) => round),
  );
  assert.deepEqual(
    measures[0].lines.map(({ values }) => [values[0], values.at(-1)]),
    Object.values(duel.view.actors).map(({ hp, max_hp }) => [max_hp, Math.max(hp, 0)]),
  );
  const first = (id) => courseOf(finished(engine.ruleset(id))).measures[0].name;
  assert.deepEqual(["deck-builder", "hamlet"].map(first), ["Renown", "Expeditions completed"]);
});

test("the chart of a game for points is of its score, with values that are worked out", () => {
  const match = finished(
    engine.ruleset({
      sides: [
        { id: "red", actors: ["ada"] },
        { id: "blue", actors: ["bo"], bot: "pass", player: true },
      ],
      end: { rounds: 3, winner: "most owned.fame" },
      actors: { ada: { cards: { vine: 2 } }, bo: { cards: { hut: 5 } } },
      cards: {
        vine: { if: false, values: { fame: "round" } },
        hut: { if: false, values: { fame: 1 } },
      },
    }),
  );
  const [{ name, lines }] = courseOf(match).measures;
  assert.deepEqual([name, ...lines.map(({ values }) => values.at(-1))], ["Score", 6, 5]);
  assert.deepEqual(
    Object.values(match.view.sides).map(({ score }) => score),
    [6, undefined],
  );
});

test("the swing is the turn that moved the chances furthest towards the result", () => {
  const log = [0, 1, 2, 3, 4].map((step) => (step === 1 ? [] : [{ type: "turn", step }]));
  const chances = [0.5, 0.3, 0.1, 0.7, 0.5];
  assert.deepEqual(swingOf(log, chances, true), { turn: log[2][0], before: 0.1, after: 0.7 });
  assert.deepEqual(swingOf(log, chances, false), { turn: log[0][0], before: 0.5, after: 0.1 });
  assert.equal(swingOf(log, [1, 1, 1, 1, 1], true), undefined);
});

const { offersFor, takeOffer } = await pageModule("match/offers");

test("Play all lays down a whole hand of money in a shipped game", (t) => {
  const { match, wait } = watched(t, engine.ruleset("supply-builder"));
  while (!match.view.legal.includes("next")) wait();
  match.act("next");
  const actor = match.view.to_act;
  const money = () =>
    match.view.actors[actor].hand.filter((id) => match.description.cards[id].money);
  const offer = offersFor(actor, match.view, match.description).find(({ all }) => all);
  assert.equal(offer.label, `Play all ${money().length}`);
  takeOffer(match, offer);
  assert.deepEqual(money(), []);
});
