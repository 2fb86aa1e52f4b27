// A stranger's words stay words in all that the command prints.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "attrition-engine";
import { attrition, attritionJson } from "./support/command.js";

const engine = await load();
const codes = ["\x1b", "\x07", "\r", "\x9b", "\u202e"];
const words = `=1 <script a="b">&${codes.join("")}`;

/** A shipped ruleset with those words in every name, text and clue. */
function defaced(id) {
  const isProse = (key) => ["name", "text", "description", "clue", "help"].includes(key);
  const { ruleset } = engine.ruleset(id).start().record();
  for (const entry of Object.values({ ...ruleset.actors, ...ruleset.cards })) entry.name = words;
  return JSON.stringify(ruleset, (key, value) => (isProse(key) && value.at ? words : value));
}
const dungeon = defaced("disaster-dungeon");

test("no command passes a code to the terminal", () => {
  const game = engine.ruleset(dungeon).start();
  game.note(words);
  const record = JSON.stringify(game.record());
  const run = "--games 3 --bot random";
  for (const [line, input, status = 0] of [
    ["play -", dungeon],
    ["play - --script /dev/null --json", dungeon],
    [`simulate - ${run}`, dungeon],
    [`simulate - ${run} --csv --table by_round`, dungeon],
    ["dungeon -", dungeon],
    ["export -", defaced("fatigue-duel")],
    ["replay -", record],
    ["report -", record],
    ["import - --duel", `name,text\nJab,"${words.replaceAll('"', "")}"`],
    ["check -", `name = ${words}`, 1],
    ["play fatigue-duel --script -", words, 1],
    [`check ${codes.join("")}.toml`, "", 1],
    [`check fatigue-duel --${codes.join("")}`, "", 2],
  ]) {
    const done = attrition(line.split(" "), { input });
    assert.equal(done.status, status, done.stderr);
    const passed = codes.filter((code) => (done.stdout + done.stderr).includes(code));
    assert.deepEqual(passed, [], line);
  }
});

test("JSON spells those codes out, and loses none", () => {
  const view = attritionJson(["play", "-", "--script", "/dev/null"], { input: dungeon });
  assert.equal(Object.values(view.actors)[0].name, words);
});

test("a map holds no markup but its own", () => {
  const { stdout } = attrition(["dungeon", "-"], { input: dungeon });
  assert.match(stdout, /<title>=1 &lt;script a="b"&gt;&amp;/);
  assert.doesNotMatch(stdout, /<script|&(?!lt;|gt;|amp;)/);
});

test("no cell of a report or an export starts a formula", () => {
  const table = ["--games", "2", "--bot", "random", "--csv", "--table", "cards"];
  for (const name of ["=1", "+1", "-1", "@1", " =1", "\t=1", "\uff1d1", "\u200b=1"]) {
    const input = JSON.stringify({
      sides: [{ id: "red", actors: ["ada"] }],
      end: { rounds: 2 },
      actors: { ada: { cards: ["jab"] } },
      cards: { jab: { name } },
    });
    for (const line of [
      ["export", "-"],
      ["simulate", "-", ...table],
    ]) {
      assert.match(attrition(line, { input }).stdout, /jab,'.1,/, name);
    }
  }
});
