import assert from "node:assert/strict";
import { test } from "node:test";
import { AttritionError, exportSheet, importSheet, load, printout } from "attrition-engine";
import { duel } from "./support/duel.js";

const engine = await load();

test("the package exports only what is documented", async () => {
  assert.deepEqual(Object.keys(await import("attrition-engine")), [
    "AttritionError",
    "exportSheet",
    "importSheet",
    "load",
    "printout",
    "sheetMapping",
  ]);
});

test("a game is played, viewed, undone and replayed", () => {
  const game = engine.ruleset(duel).start({ seed: 1 });
  assert.deepEqual(game.legal(), ["play guard", "play strike on bo", "end"]);
  assert.deepEqual(game.preview("play strike"), ["Costs 1 mana.", "Bo loses 2 hp, leaving 28."]);
  game.apply("play strike");
  game.note("A fair start.");
  assert.equal(game.view().actors.bo.hp, 28);
  assert.deepEqual(game.view("red").actors.bo.hand, [null, null, null]);
  assert.deepEqual(game.view(null).actors.ada.hand, [null, null]);
  assert.deepEqual(
    game.view("red", { since: 1 }).events.map(({ type }) => type),
    ["play", "damage"],
  );

  const again = engine.replay(game.record());
  assert.deepEqual(again.record(), game.record());
  assert.equal(again.rules.describe().cards.guard.text, "Gain 3 armor.");

  assert.equal(game.undo(), true);
  assert.equal(game.undo(), false);
  assert.deepEqual(game.record().notes, []);
});

test("variants and values of every type can be set", () => {
  const name = 'Ada "the \\ Bold"\n☃\x7f';
  const rules = engine.ruleset(JSON.stringify(duel), {
    variants: ["tough"],
    set: { "actors.ada": { name, hp: 7, cards: ["guard"] }, "mana.carry": true },
  });
  const { ada, bo } = rules.start().view().actors;
  assert.deepEqual([ada.name, ada.hp, ada.hand, bo.hp], [name, 7, ["guard"], 50]);
  assert.equal(rules.control("mana.carry").value, true);
  assert.equal(rules.control("mana.nope"), null);
});

test("a seed is a number, a bigint or a string of 64 bits", () => {
  const rules = engine.ruleset("fatigue-duel");
  const hash = (seed) => rules.start({ seed }).view().hash;
  assert.equal(hash(7), hash(7n));
  assert.equal(hash(2n ** 64n - 1n), hash("18446744073709551615"));
  assert.notEqual(hash(7), hash(8));
  for (const seed of [-1, 1.5, Number.NaN, 2 ** 60, 2n ** 64n, "seven", ""]) {
    assert.throws(() => hash(seed), { code: "option", message: /seed/ });
  }
});

test("a refusal has a code and its diagnostics, and the engine goes on", () => {
  assert.throws(
    () => engine.ruleset('name = "x"\nsidse = []', { file: "mine.toml" }),
    (error) =>
      error instanceof AttritionError &&
      error.code === "ruleset" &&
      error.diagnostics.some(({ file, line }) => file === "mine.toml" && line === 2),
  );
  assert.throws(() => engine.ruleset(`a = ${"[".repeat(100_000)}`), { code: "ruleset" });
  assert.throws(() => engine.ruleset("fatigue-dual"), { message: /fatigue-duel/ });
  assert.throws(() => engine.replay("{"), { code: "replay", message: /truncated/ });

  const game = engine.ruleset(duel).start();
  assert.throws(() => game.apply("play \ud800"), { code: "action" });
  assert.throws(() => game.rewind(-1), { code: "option" });
  for (let attempt = 0; attempt < 5000; attempt++) {
    assert.throws(() => game.apply("play fireball"), {
      message: "fireball costs 4; ada has 2 mana",
    });
  }
  game.apply("end");
  assert.equal(game.view().to_act, "bo");
});

test("an argument of the wrong type says what is wanted", () => {
  for (const [slip, message] of [
    [() => engine.ruleset(), /string or a plain object/],
    [() => engine.ruleset(Buffer.from('name = "x"')), /string or a plain object/],
    [() => engine.replay(null), /string or a plain object/],
    [() => importSheet(engine, new ArrayBuffer(9)), /Uint8Array/],
    [() => exportSheet(engine), /takes a ruleset/],
    [() => printout(engine), /takes a ruleset/],
  ]) {
    assert.throws(slip, { name: "TypeError", message });
  }
});

test("everything that is listed can be shown", () => {
  const { rulesets, mechanics, bots } = engine.list();
  for (const { id } of [...rulesets, ...mechanics]) assert.match(engine.show(id), /=/);
  assert.ok(bots.some(({ id }) => id === "greedy"));
  assert.equal(engine.schema().type, "object");
});

test("check finds the errors of a variant that was not chosen", () => {
  assert.deepEqual(engine.check("fatigue-duel"), []);
  const source = `${engine.show("fatigue-duel")}\n[variants.slip.fatige]\nstep = 2\n`;
  engine.ruleset(source);
  assert.throws(() => engine.check(source), { code: "ruleset", message: /fatige.*variant "slip"/ });
});

test("a simulation reports its progress, lets other tasks run, and can be stopped", async () => {
  const rules = engine.ruleset(duel);
  const done = [];
  const report = await rules.simulate({
    games: 500,
    bots: { red: "random", blue: "pass" },
    onProgress: (progress) => done.push(progress.done),
  });
  assert.equal(report.games, 500);
  assert.equal(done.at(-1), 500);

  const stop = new AbortController();
  setTimeout(() => stop.abort());
  const endless = rules.simulate({ games: 1e9, bots: "random", signal: stop.signal });
  await assert.rejects(endless, { name: "AbortError" });
  await assert.rejects(rules.simulate({ bots: { green: "random" } }), { code: "option" });
});
