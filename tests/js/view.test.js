// What a view says of choices, units, keywords, single copies, reactions and phases.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "attrition-engine";
import { stopTheClock } from "./support/clock.js";
import { attrition } from "./support/command.js";
import { pageModule } from "./support/page-module.js";
import { questions } from "./support/questions.js";

const engine = await load();
const { Match } = await pageModule("match/match");

function played(hand, actions, options) {
  const game = engine.ruleset(questions(hand, options)).start();
  for (const action of actions) game.apply(action);
  return game;
}

const labels = (game) => game.view().actions.map(({ label }) => label);

test("a choice has the text of each branch on offer, for the side that is asked", () => {
  const game = played(["fork"], ["play fork"]);
  const { pending, actions } = game.view("red");
  assert.deepEqual([pending.kind, pending.card], ["branch", "fork"]);
  assert.deepEqual(Object.keys(pending.branches), ["strike", "dig_in"]);
  assert.equal(pending.branches.dig_in, "Gain 3 armor.");
  assert.deepEqual(
    actions.map(({ branch, label }) => [branch, label]),
    [
      ["strike", "Strike"],
      ["dig_in", "Dig in"],
    ],
  );
  assert.match(game.preview("choose strike").join(), /Bo .*2/);
  assert.deepEqual(Object.keys(game.view("blue").pending), ["kind", "actor", "prompt"]);
});

test("a may says what each answer does, and which card it is about", () => {
  const { pending } = played(["dare"], ["play dare"]).view("red");
  assert.deepEqual([pending.kind, pending.about], ["may", "wolf"]);
  assert.equal(pending.branches.yes, "Gain 1 armor.");
  assert.match(pending.branches.no, /1 damage/);
});

test("a may does not name a card that is still hidden", () => {
  const more =
    'rules = [{ on = "game_start", who = "ada", do = "each card in deck { may { armor += 1 } }" }]';
  const { pending } = played([], [], { more }).view("red");
  assert.deepEqual([pending.kind, pending.about], ["may", undefined]);
});

test("an actor is chosen as a target", () => {
  const game = played(["sling"], ["play sling"]);
  assert.equal(game.view().pending.kind, "actor");
  assert.deepEqual(labels(game), ["Choose Ada", "Choose Bo"]);
  assert.equal(game.view().actions[1].target, "bo");
});

test("a look shows its cards, and only the looker's side remembers them", () => {
  const game = played(["scout"], ["play scout"]);
  assert.deepEqual(game.view("red").pending.cards, ["wolf", "jab", "stone"]);
  assert.match(game.view("red").pending.prompt, /top 3 of your deck/);
  game.apply("choose jab");
  assert.deepEqual(game.view("red").actors.ada.deck, ["wolf", "stone", null]);
  assert.deepEqual(game.view("blue").actors.ada.deck, [null, null, null]);
});

test("a choice from another's pile says whose it is", () => {
  const { pending } = played(["rob"], ["play rob"]).view("red");
  assert.deepEqual([pending.owner, pending.from, pending.cards], ["bo", "hand", ["jab"]]);
  assert.match(pending.prompt, /Bo's hand/);
});

test("copies that differ have their own actions, labels and prices, and replay", () => {
  const game = played(["hone", "jab", "jab"], ["play hone", "choose jab"]);
  const { actors, actions } = game.view("red");
  const changes = { cost: -1, power: 2 };
  assert.deepEqual(actors.ada.prices, { jab: 2, "jab#2": 1 });
  assert.deepEqual(actors.ada.copies.hand, [null, { shield: 0, wear: 0, charges: 0, changes }]);
  assert.deepEqual(actions[1].changes, changes);
  assert.equal(actions[1].label, "Play Jab (-1 cost, +2 power) on Bo as Ada");
  assert.deepEqual(game.view("blue").actors.ada.copies, {});
  assert.throws(() => game.apply("play jab#3"), /ada has no jab#3 in hand/);

  const before = game.view().hash;
  game.apply("play JAB#2");
  game.apply("pass");
  assert.equal(game.view().actors.bo.hp, 17);
  assert.equal(game.record().actions[2], "play jab#2 on bo as ada");
  assert.equal(engine.replay(game.record()).view().hash, game.view().hash);
  game.rewind(2);
  assert.equal(game.view().hash, before);
});

test("a unit has an owner and keywords, stands for its card, and leaves", () => {
  const game = played(["wolf", "hush", "shoo"], ["play wolf"]);
  const { wolf, ada } = game.view("blue").actors;
  const thorns = { id: "thorns", name: "Thorns 2", number: 2, text: "Whoever hits it takes 2." };
  assert.deepEqual([wolf.unit, wolf.keywords], [{ owner: "ada", waiting: true }, [thorns]]);
  assert.equal(ada.copies.active[0].unit, "wolf");
  assert.throws(() => game.apply("use bite as wolf"), /wolf has just arrived/);

  game.apply("play hush on wolf");
  const hushed = game.view().actors.wolf;
  assert.deepEqual([hushed.silenced, hushed.keywords], [true, undefined]);
  game.apply("play shoo on wolf");
  const { out, cause } = game.view().actors.wolf;
  assert.deepEqual([out, cause], [true, "dismissed"]);

  const card = engine.ruleset(questions([])).describe().cards.wolf;
  assert.equal(card.unit.text, "Thorns 2.");
  assert.deepEqual([card.unit.strength, card.unit.hp, card.keywords], [2, 3, [thorns]]);
});

test("boosts and waiting blocks are listed while they last", () => {
  const game = played(["rage"], ["play rage"]);
  const [boost, block] = game.view("blue").actors.ada.temporary;
  assert.deepEqual(boost, { kind: "boost", text: "+2 strength until the end of the turn" });
  assert.match(block.text, /^Rage: .*draw a card/);
  game.apply("end");
  assert.deepEqual(game.view().actors.ada.temporary, [block]);
});

test("a reaction is told what it answers, and why another card cannot", () => {
  const game = played(["jab"], ["play jab"], { rival: ["refuse", "duck"] });
  const { pending, blocked } = game.view("blue");
  assert.deepEqual(
    [pending.kind, pending.card, pending.source, pending.target],
    ["react", "jab", "ada", "bo"],
  );
  assert.deepEqual(labels(game), ["React with Refuse", "Pass"]);
  assert.deepEqual(
    blocked.map(({ reason }) => reason),
    ["Duck cannot answer this."],
  );
  assert.equal(game.preview("react refuse")[0], "Costs 1 mana.");
  game.apply("pass");
  assert.equal(
    game.view("blue").pending.prompt,
    "Bo is about to take a hit of 1 from Ada. React, or pass?",
  );
});

test("a preview looks past a reaction, whatever the rival holds", () => {
  const preview = (rival) => played(["jab"], [], { rival }).preview("play jab");
  const [cost, proviso, outcome] = preview(["refuse"]);
  assert.deepEqual([cost, proviso], ["Costs 2 mana.", "If nobody reacts:"]);
  assert.match(outcome, /Bo .*1/);
  assert.deepEqual(preview(["stone"]), preview(["refuse"]));
});

test("a face-down card shows the other side only what was paid", () => {
  const game = played(["snare"], ["play snare"]);
  const isSecret = () => {
    const { actors, pending, events } = game.view("blue");
    return !/snare/i.test(JSON.stringify([actors.ada, pending, events]));
  };
  assert.equal(game.view("blue").pending.kind, "react");
  assert.ok(isSecret());
  game.apply("pass");
  assert.ok(isSecret());
  const { active, copies, temporary } = game.view("blue").actors.ada;
  assert.deepEqual([active, copies.active[0].paid, temporary], [[null], 2, undefined]);
  const own = game.view("red").actors.ada;
  assert.deepEqual([own.active, own.temporary.length], [["snare"], 1]);
});

test("the turn and its events tell the phase", () => {
  const game = played([], []);
  assert.deepEqual(labels(game), ["Next phase", "End turn"]);
  game.apply("next");
  const { turn, events } = game.view("blue");
  assert.deepEqual([turn.phase, turn.phases], ["march", ["muster", "march"]]);
  assert.equal(events.at(-1).phase, "march");
});

test("a person with no reaction passes unasked against a bot, but not at a shared screen", (t) => {
  const tick = stopTheClock(t);
  const stepAfterWaiting = (seats) => {
    const rules = engine.ruleset(questions(["jab"]));
    const match = new Match(rules, { seats, pace: 1000, opening: ["play jab"] });
    t.after(match.watch(() => {}));
    if (match.handOver) match.takeOver();
    assert.deepEqual(match.view.legal, ["pass"]);
    tick();
    return match.view.step;
  };
  assert.equal(stepAfterWaiting({ red: "pass", blue: null }), 2);
  assert.equal(stepAfterWaiting({ red: null, blue: null }), 1);
});

test("a turn that no player can end says so in words", () => {
  const { blocked } = engine.ruleset("stepping-stones").start().view();
  assert.equal(
    blocked.find(({ verb }) => verb === "end").reason,
    "Walker cannot simply end the turn.",
  );
});

test("the terminal shows each question, and takes its answer", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "attrition-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "questions.toml");
  writeFileSync(file, questions(["fork", "dare", "sling", "hound", "scout", "snare", "rage"]));
  const lines = ["play scout", "choose jab", "play fork", "choose dig_in", "play dare", "yes"];
  lines.push("play sling", "choose bo", "play hound", "play snare", "play rage", "next");
  const { status, stdout } = attrition(["play", file], { input: lines.join("\n") });
  assert.equal(status, 0);
  assert.doesNotMatch(stdout, /^No: /m);
  for (const shown of [
    /choose dig_in +Gain 3 armor\./,
    /yes +Gain 1 armor\./,
    /Choose a target \(Sling\)/,
    /Hound \(hound\): 1\/1 hp, strength 1, Eager/,
    /from the top: wolf, stone/,
    /active +snare \(face down, paid 2\)\n/,
    /boost +\+2 strength/,
    /Phase: muster, \[march\]/,
  ]) {
    assert.match(stdout, shown);
  }
});

test("an event names the piles that a card moves between, and the ability that is used", () => {
  const game = played(["dare", "hound"], ["play dare", "yes", "play hound", "use bite as hound"]);
  const { events } = game.view("blue");
  const { from, to } = events.find(({ type }) => type === "move");
  assert.deepEqual([from, to], ["deck", "discard"]);
  assert.equal(events.find(({ type }) => type === "use").ability, "bite");
});

test("money is free, and does nothing but earn", () => {
  const { cards } = engine
    .ruleset({
      sides: [{ id: "solo", actors: ["ada"] }],
      actors: { ada: {} },
      mana: {},
      tracks: { coins: {} },
      cards: {
        penny: { effect: "coins += 1" },
        spark: { effect: "mana += 1" },
        loan: { cost: 1, effect: "coins += 3" },
        bribe: { effect: "coins += 2; draw 1" },
        brace: { effect: "armor += 1" },
      },
    })
    .describe();
  assert.deepEqual(
    Object.keys(cards).filter((id) => cards[id].money),
    ["penny", "spark"],
  );
});

test("a rest is previewed, and a redraw warns of a second copy", () => {
  const game = engine
    .ruleset({
      sides: [{ id: "solo", actors: ["ada"] }],
      actors: { ada: { cards: { jog: 4 } } },
      cards: { jog: {} },
      draw: { opening: 4, per_turn: 0 },
      rest: {},
    })
    .start();
  for (const action of ["play jog", "play jog", "end"]) game.apply(action);
  assert.match(game.preview("rest short")[0], /^Loses 1 of 2 discards at random/);
  assert.match(game.preview("rest long")[0], /^Loses 1 of 2 discards by choice/);
  game.apply("rest short");
  assert.match(game.view().pending.prompt, /which may be another Jog\?$/);
});

test("the log tells of ticks", () => {
  const rules = engine.ruleset({
    sides: [{ id: "solo", actors: ["ada"] }],
    actors: { ada: { speed: 6 } },
    speed: { system: "ticks", threshold: 20 },
  });
  const { text } = rules
    .start()
    .view()
    .events.find(({ type }) => type === "marker");
  assert.equal(text, "After 4 ticks, Ada's Act is 24 of 20.");
});

test("a rule's own text explains its question", () => {
  const rule = {
    name: "Dawn",
    text: "Rise or rest.",
    on: "turn_start",
    do: "choose { rise: draw 1; rest: heal 1 }",
  };
  const rules = engine.ruleset({
    sides: [{ id: "solo", actors: ["ada"] }],
    actors: { ada: {} },
    rules: [rule],
  });
  const { prompt, branches } = rules.start().view().pending;
  assert.deepEqual(
    [prompt, branches],
    ["Choose one (Dawn). Rise or rest.", { rise: "", rest: "" }],
  );
});
