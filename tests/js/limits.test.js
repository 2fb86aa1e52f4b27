// The main limits of docs/limits.md, reached and then passed by one, natively and as WebAssembly.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSheet, load } from "attrition-engine";
import { attrition } from "./support/command.js";
import { duel } from "./support/duel.js";
import { absurdities, limits, runaways } from "./support/limits.js";

const engine = await load();
const earlier = engine.ruleset(duel).start();
const opening = earlier.view();

/** For each kind of input, the command's words and the package's call. */
const readers = {
  ruleset: [["play", "-", "--script", "/dev/null"], (text) => engine.ruleset(text).start().view()],
  sheet: [["import", "-", "--json"], (text) => importSheet(engine, text)],
  replay: [["replay", "-"], (text) => engine.replay(text)],
};

function assertTaken(code, input) {
  const [words, open] = readers[code];
  const { status, stderr } = attrition(words, { input });
  assert.equal(status, 0, stderr);
  assert.doesNotThrow(() => open(input));
}

function assertRefused(code, input, reason) {
  const [words, open] = readers[code];
  const assertExplains = (message) => {
    assert.ok(message.length < 1000, `the message has ${message.length} characters`);
    assert.match(message, reason);
    return true;
  };
  const { status, stdout, stderr } = attrition(words, { input });
  assert.deepEqual([status, stdout], [1, ""]);
  assertExplains(stderr);
  assert.throws(
    () => open(input),
    (error) => assertExplains(error.message) && error.code === code,
  );
  assert.deepEqual([earlier.view(), engine.ruleset(duel).start().view()], [opening, opening]);
}

for (const [code, rows] of Object.entries(limits)) {
  for (const [things, most, inputWith, reason] of rows) {
    const usualReason = new RegExp(`(limit (is|of)|to) ${most.toLocaleString("en")}\\b`);
    test(`a ${code} may have ${most} ${things}, and no more`, () => {
      assertTaken(code, inputWith(most));
      assertRefused(code, inputWith(most + 1), reason ?? usualReason);
    });
  }
}

for (const [code, rows] of Object.entries(absurdities)) {
  for (const [what, input, reason] of rows) {
    test(`a ${code} with ${what} is refused in a few words`, () =>
      assertRefused(code, input(), reason));
  }
}

for (const [things, most, rulesetWith] of runaways) {
  test(`a game may have ${most} ${things}, and more is a runaway`, () => {
    const causeWith = (count) => {
      const game = engine.ruleset(rulesetWith(count)).start();
      game.apply("play x");
      return game.view().result?.cause;
    };
    assert.deepEqual([causeWith(most), causeWith(most + 1)], [undefined, "runaway"]);
  });
}

test("a sheet may have 200 tabs, and no more", () => {
  const tabs = (length) => Array.from({ length }, () => ({ name: "A", text: "name,cost\nJab,1" }));
  assert.deepEqual(importSheet(engine, tabs(200)).deck, { jab: 200 });
  assert.throws(() => importSheet(engine, tabs(201)), { code: "sheet", message: /limit is 200/ });
});

test("phrases cannot write more effects than a ruleset can hold", () => {
  const rules = engine.ruleset({ ...duel, phrases: { Zap: `say "${"z".repeat(900)}"` } });
  const sheet = (length) =>
    `name,count,text\n${Array.from({ length }, (_, i) => `Zap ${i},0,Zap. Zap.\n`).join("")}`;
  assert.match(importSheet(rules, sheet(1000)).cards.zap_999.effect, /^say/);
  assert.throws(() => importSheet(rules, sheet(1200)), { code: "sheet", message: /limit is 2 MB/ });
});

test("a run may take 32 measures, and no more", async () => {
  const run = (count) =>
    earlier.rules.simulate({ games: 1, bots: "random", measures: Array(count).fill("round") });
  assert.equal((await run(32)).measures.length, 32);
  await assert.rejects(run(33), { code: "option", message: /at most 32 measures/ });
});

test("matchups may have 16 entrants, and no more", async () => {
  const run = (length) => {
    const bots = Object.fromEntries(Array.from({ length }, (_, i) => [`n${i}`, { else: "pass" }]));
    return engine.ruleset({ ...duel, bots }).matchups({ of: "bots", games: 2 });
  };
  assert.equal((await run(16)).entrants.length, 16);
  await assert.rejects(run(17), { code: "option", message: /to 16/ });
});

test("a replay may have 1,000,000 actions", () => {
  const idle = ["--set", "end={max_rounds=1000000}", "--bot", "pass", "--game", "0"];
  const { stdout } = attrition(["simulate", "-", ...idle], { input: JSON.stringify(duel) });
  assert.equal(engine.replay(stdout).view(null, { since: 1_000_000 }).step, 1_000_000);
});

test("a game under the largest ruleset replays, though its defaults make it larger", () => {
  const empty = JSON.stringify({ ...duel, description: "" });
  const rules = engine.ruleset({ ...duel, description: "a".repeat(2 ** 21 - empty.length) });
  assert.deepEqual(engine.replay(rules.start().record()).rules.start().view(), opening);
});
