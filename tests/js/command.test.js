import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { attrition, attritionJson, command } from "./support/command.js";
import { duel } from "./support/duel.js";

const folder = fs.mkdtempSync(join(tmpdir(), "attrition-"));
after(() => fs.rmSync(folder, { recursive: true }));
const ruleset = join(folder, "duel.json");
fs.writeFileSync(ruleset, JSON.stringify(duel));
const scripted = ["play", ruleset, "--script", "-"];

test("the exit status tells a refusal from wrong usage", () => {
  for (const [status, ...words] of [
    [0, "--help"],
    [0, "check", ruleset],
    [1, "check", ruleset, "--set", "mana.nope=1"],
    [1, "check", join(folder, "missing.toml")],
    [1, "simulate", ruleset, "--bot", "nobody"],
    [2],
    [2, "dance"],
    [2, "check"],
    [2, "play", ruleset, "--seed", "-1"],
    [2, "play", ruleset, "--seed", "18446744073709551616"],
  ]) {
    const done = attrition(words);
    assert.equal(done.status, status, words.join(" "));
    assert.equal(done.stdout === "", status !== 0, words.join(" "));
    assert.equal(done.stderr === "", status === 0, words.join(" "));
  }
});

test("a script may have comments, a byte-order mark and Windows line ends", () => {
  const input = "\ufeff# Opening\r\n\r\nPlay strike on bo#2 # the second\r\nend";
  const view = attritionJson([...scripted, "--set", 'sides.blue.actors=["bo","bo"]'], { input });
  assert.deepEqual([view.actors["bo#2"].hp, view.to_act], [28, "bo"]);
});

test("a script's error names its line, but not another side's cards", () => {
  const input = "end\n\n  play fireball\n";
  assert.match(
    attrition(scripted, { input }).stderr,
    /^stdin:3:3: fireball costs 4; bo has 2 mana/,
  );
  assert.doesNotMatch(attrition([...scripted, "--view", "red"], { input }).stderr, /costs/);
});

test("a recording replays, and survives a later failure", () => {
  const record = join(folder, "game.json");
  const played = attritionJson([...scripted, "--record", record], { input: "play strike" });
  assert.equal(attrition([...scripted, "--record", record], { input: "oops" }).status, 1);
  assert.deepEqual(attritionJson(["replay", record]), played);
  assert.deepEqual(fs.readdirSync(folder).sort(), ["duel.json", "game.json"]);
});

test("a game is played by hand against a bot", () => {
  const input = "? 2\n2\nundo\nplay fireball\n9\n1\nend\nquit\n";
  const { stdout, stderr } = attrition(["play", ruleset, "--bot", "pass", "--json"], { input });
  assert.match(stderr, /2 +play strike on bo +\[1 mana\] Deal 2 damage to an enemy\./);
  assert.match(stderr, /Costs 1 mana.*fireball costs 4.*numbered from 1 to 3/s);
  assert.match(stderr, /hand +3 hidden/);
  const { round, actors } = JSON.parse(stdout);
  assert.deepEqual([round, actors.ada.armor, actors.bo.hp], [2, 3, 30]);
});

test("a ruleset's text cannot send codes to the terminal", () => {
  const set = ["--set", String.raw`actors.ada.name="\u001b[2J\u009b\u202e"`];
  for (const words of [
    scripted,
    [...scripted, "--json"],
    ["play", ruleset],
    ["play", "\x1b[2J.toml"],
  ]) {
    const { stdout, stderr } = attrition([...words, ...set]);
    for (const code of ["\x1b", "\x9b"])
      assert.ok(!(stdout + stderr).includes(code), words.join(" "));
  }
});

test("a full disk is an error", { skip: !fs.existsSync("/dev/full") }, () => {
  const full = fs.openSync("/dev/full", "w");
  const listed = attrition(["list"], { stdio: ["pipe", full, "pipe"] });
  fs.closeSync(full);
  assert.deepEqual([listed.status, /No space/.test(listed.stderr)], [1, true]);
});

test("a closed pipe is an error", async () => {
  const child = spawn(command, scripted, { stdio: ["pipe", "pipe", "ignore"] });
  child.stdout.destroy();
  await once(child.stdout, "close");
  child.stdin.end("end");
  assert.deepEqual(await once(child, "exit"), [1, null]);
});
