import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { load } from "attrition-engine";
import { attrition, attritionJson, command } from "./support/command.js";
import { duel } from "./support/duel.js";

const folder = fs.mkdtempSync(join(tmpdir(), "attrition-"));
after(() => fs.rmSync(folder, { recursive: true }));
const ruleset = join(folder, "duel.json");
fs.writeFileSync(ruleset, JSON.stringify(duel));
const scripted = ["play", ruleset, "--script", "-"];

test("check looks inside variants, and lets one build on another", () => {
  const check = (variants) =>
    attrition(["check", "-"], { input: JSON.stringify({ ...duel, variants }) });
  const { status, stderr } = check({ slow: { draw: { openin: 3 } } });
  assert.equal(status, 1);
  assert.match(stderr, /"openin".*"opening"/);
  const reader = { rules: [{ on: "turn_end", do: "grit += 1" }] };
  assert.equal(check({ reader, gritty: { tracks: { grit: {} } } }).status, 0);
});

test("check gives the errors of every variant, and blames no other for them", () => {
  const variants = {
    reader: { rules: [{ on: "turn_end", do: "grit += 1" }] },
    gritty: { tracks: { grit: {} } },
    slow: { draw: { openin: 3 } },
    neat: { draw: { shufle: false } },
  };
  const input = JSON.stringify({ ...duel, variants });
  const { status, stdout } = attrition(["check", "-", "--json"], { input });
  const errors = JSON.parse(stdout).diagnostics.filter(({ severity }) => severity === "error");
  assert.deepEqual([status, errors.length], [1, 2]);
  assert.match(errors[0].message, /"openin".*with the variant "slow"/);
  assert.match(errors[1].message, /"shufle".*with the variant "neat"/);
});

test("an error does not repeat the whole of a huge argument", () => {
  const huge = "x".repeat(50_000);
  for (const words of [
    [huge],
    ["check", `./${huge}`],
    ["check", ruleset, `--${huge}`],
    ["check", ruleset, "--set", huge],
    [...scripted, "--record", huge],
    ["compare", ruleset, "--try", `sides.green.actors=["bo"] # ${huge}`],
  ]) {
    const { status, stderr } = attrition(words);
    assert.deepEqual([status > 0, stderr.length < 1000], [true, true], stderr.slice(0, 80));
  }
});

test("standard input cannot be both the ruleset and the script", () => {
  const input = JSON.stringify(duel);
  const { status, stderr } = attrition(["play", "-", "--script", "-"], { input });
  assert.deepEqual([status, /only one file/.test(stderr)], [1, true]);
});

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
    [2, "simulate", ruleset, "--shard", ""],
    [2, "find", ruleset, "--count", "1001"],
    [2, "check", ruleset, "--seed", "soon"],
    [2, "tables", ruleset, "--seed", "soon"],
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

test("a note is kept whole, though it looks like a comment", (t) => {
  const record = join(folder, "noted.json");
  t.after(() => fs.rmSync(record));
  attrition(["play", ruleset, "--record", record], { input: " note see #3 \r\nquit # now\n" });
  assert.deepEqual(JSON.parse(fs.readFileSync(record)).notes, [{ step: 0, text: "see #3" }]);
});

test("a recording that cannot be written whole leaves the old one, and nothing beside it", (t) => {
  const cwd = fs.mkdtempSync(join(tmpdir(), "attrition-"));
  t.after(() => fs.rmSync(cwd, { recursive: true }));
  fs.writeFileSync(join(cwd, "game.json"), "old");
  const cramped = ["-c", 'ulimit -f 1; exec "$@"', "sh", command, ...scripted];
  const { status, stderr } = spawnSync("sh", [...cramped, "--record", "game.json"], { cwd });
  assert.deepEqual(
    [status, `${stderr}`],
    [1, "attrition: cannot write game.json: File too large\n"],
  );
  assert.deepEqual(fs.readdirSync(cwd), ["game.json"]);
  assert.equal(fs.readFileSync(join(cwd, "game.json"), "utf8"), "old");
});

test("a recording never replaces the ruleset", () => {
  for (const words of [scripted, ["stall", ruleset]]) {
    const { status, stderr } = attrition([...words, "--record", `${folder}/./duel.json`]);
    assert.deepEqual([status, /would overwrite/.test(stderr)], [2, true]);
  }
  assert.equal(fs.readFileSync(ruleset, "utf8"), JSON.stringify(duel));
});

test("the changes that it suggests can be pasted into a shell", () => {
  const file = join(folder, "idle.json");
  fs.writeFileSync(file, '{"sides": [{"id": "red", "actors": ["ada"]}], "actors": {"ada": {}}}');
  const suggestions = attrition(["stall", file]).stdout.match(/--set .*/g);
  assert.ok(suggestions.some((flags) => flags.includes("'")));
  for (const flags of suggestions) {
    const { stdout } = spawnSync("sh", ["-c", `"$0" stall "$1" --json ${flags}`, command, file]);
    assert.equal(JSON.parse(stdout).verdict, "ends", flags);
  }
});

test("a replay that is truncated, altered or newer says so, here and in the package", async () => {
  const engine = await load();
  const text = attrition(["simulate", ruleset, "--game", "0", "--bot", "pass"]).stdout;
  for (const [input, message] of [
    [text.slice(0, -30), /truncated/],
    [text.replace('"end", "end"]', '"end"]'), /truncated: it has 9 of its 10 actions/],
    [text.replace('["end", "end"', '["end", "play guard"'), /diverges at action 2, "play guard"/],
    [text.replace('"hp": 30', '"hp": 31'), /altered: its hash diverges at the set-up/],
    [text.replace('"format": 1', '"format": 2'), /newer/],
  ]) {
    const { status, stdout, stderr } = attrition(["replay", "-"], { input });
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
    assert.throws(() => engine.replay(input), { code: "replay", message });
  }
});

test("a full disk is an error", { skip: !fs.existsSync("/dev/full") }, (t) => {
  const full = fs.openSync("/dev/full", "w");
  t.after(() => fs.closeSync(full));
  for (const [words, stdout] of [
    [["--help"], full],
    [["list"], full],
    [["play", ruleset], full],
    [["simulate", ruleset, "--games", "2", "--json"], full],
    [[...scripted, "--record", "/dev/full"], "pipe"],
  ]) {
    const { status, stderr } = attrition(words, { stdio: ["pipe", stdout, "pipe"] });
    assert.deepEqual([status, /No space/.test(stderr)], [1, true], words.join(" "));
  }
});

test("a closed pipe is an error", async () => {
  const child = spawn(command, scripted, { stdio: ["pipe", "pipe", "ignore"] });
  child.stdout.destroy();
  await once(child.stdout, "close");
  child.stdin.end("end");
  assert.deepEqual(await once(child, "exit"), [1, null]);
});
