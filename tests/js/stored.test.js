// What users have kept must go on working. The files in tests/stored/ are never regenerated: a
// failure here is a fault in the change under test, and not in them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "attrition-engine";
import { build } from "esbuild";
import { attrition, attritionJson } from "./support/command.js";
import { factsIn, fieldsOf, keysOf } from "./support/outlines.js";
import { assertWellTyped } from "./support/types.js";

const engine = await load();
const cwd = fileURLToPath(new URL("../stored/", import.meta.url));
const stored = (name) => readFileSync(join(cwd, name), "utf8");
const linesOf = (text) => text.split("\n").filter((line) => /^[^#]/.test(line));
const lastHash = ({ actions, hashes }) => hashes[actions.length];

const replays = new Map(
  readdirSync(join(cwd, "replays")).map((file) => [parse(file).name, stored(`replays/${file}`)]),
);

for (const [name, text] of replays) {
  test(`the stored replay of ${name} plays to its hashes`, () => {
    const record = JSON.parse(text);
    const game = engine.replay(text);
    assert.deepEqual([game.view().hash, game.record().notes], [lastHash(record), record.notes]);
    assert.equal(attritionJson(["replay", "-"], { input: text }).hash, lastHash(record));
  });
}

test("every shipped ruleset has a stored replay", () => {
  for (const { id } of engine.list().rulesets) assert.ok(replays.has(id), id);
});

for (const file of readdirSync(join(cwd, "rulesets"))) {
  test(`the stored ruleset ${file} means what it meant`, () => {
    const { seed, actions, hashes } = JSON.parse(replays.get(parse(file).name));
    const game = engine.ruleset(stored(`rulesets/${file}`)).start({ seed });
    for (const action of actions) game.apply(action);
    assert.deepEqual(game.record().hashes, hashes);
  });
}

test("every stored key is still taken, with its default, its choices and its range", () => {
  const keys = keysOf(engine.schema());
  const range = (fact) => /^(.*):(-?\d+)\.\.(\d+)$/.exec(fact) ?? [];
  const isWidened = (fact) => {
    const [, path, min, max] = range(fact);
    return keys
      .map(range)
      .some((now) => path && now[1] === path && +now[2] <= +min && +now[3] >= +max);
  };
  const facts = factsIn(linesOf(stored("keys-1.txt")));
  assert.deepEqual(
    facts.filter((fact) => !keys.includes(fact) && !isWidened(fact)),
    [],
  );
});

test("the stored shards merge into the report of their run", () => {
  const report = attritionJson(["merge", "shards/2.json", "shards/1.json"], { cwd });
  for (const [field, value] of Object.entries(JSON.parse(stored("shards/summary.json")))) {
    assert.deepEqual(report[field], value, field);
  }
});

for (const block of stored("programs/commands-1.txt")
  .split(/^\$ attrition /m)
  .slice(1)) {
  const [line, ...fields] = linesOf(block);
  test(`attrition ${line}`, () => {
    const { status, stdout, stderr } = attrition(line.split(" "), { cwd });
    assert.equal(status, 0, stderr);
    assert.notEqual(stdout, "");
    const printed = new Set(fields.length > 0 ? fieldsOf(JSON.parse(stdout)) : []);
    assert.deepEqual(
      factsIn(fields).filter((field) => !printed.has(field)),
      [],
    );
  });
}

test("the stored program for the package has sound types, and runs", async () => {
  const program = join(cwd, "programs/package-1.ts");
  assertWellTyped(program);
  // Inside the checkout, where the package's name leads to its build.
  const compiled = new URL("../../build/tests/package-1.mjs", import.meta.url);
  await build({ entryPoints: [program], outfile: fileURLToPath(compiled) });
  await import(compiled);
});
