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

const releases = ["1", "1.1"];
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
  const facts = factsIn(releases.flatMap((release) => linesOf(stored(`keys-${release}.txt`))));
  assert.deepEqual(
    facts.filter((fact) => !keys.includes(fact) && !isWidened(fact)),
    [],
  );
});

test("a ruleset's own mechanic may have the name of any key that came after the first release", () => {
  const namesIn = (facts) =>
    facts.flatMap((fact) => /^(?:\.actors\.\*)?\.(\w+):/.exec(fact)?.[1] ?? []);
  const first = namesIn(factsIn(linesOf(stored("keys-1.txt"))));
  const later = namesIn(keysOf(engine.schema())).filter((name) => !first.includes(name));
  assert.ok(later.includes("phrases"));
  for (const name of new Set(later)) {
    const rules = engine.ruleset({
      sides: [{ id: "red", actors: ["ada"] }],
      actors: { ada: { [name]: { step: 2 } } },
      mechanics: { [name]: { keys: { step: 1 }, tracks: { mark: { start: "$step" } } } },
      [name]: {},
    });
    assert.equal(rules.start().view().actors.ada.tracks.mark, 2, name);
  }
});

for (const suffix of ["", "-1.1"]) {
  test(`the stored shards merge into the report of their run, summary${suffix}.json`, () => {
    const shards = [`shards/2${suffix}.json`, `shards/1${suffix}.json`];
    const report = attritionJson(["merge", ...shards], { cwd });
    const summary = JSON.parse(stored(`shards/summary${suffix}.json`));
    for (const [field, value] of Object.entries(summary))
      assert.deepEqual(report[field], value, field);
  });
}

test("shards of two releases are not merged, since their bots may play otherwise", () => {
  const { status, stderr } = attrition(["merge", "shards/1.json", "shards/2-1.1.json"], { cwd });
  assert.equal(status, 1);
  assert.match(stderr, /version of attrition differs/);
});

const commands = releases.flatMap((release) =>
  stored(`programs/commands-${release}.txt`)
    .split(/^\$ attrition /m)
    .slice(1),
);
for (const block of commands) {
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

for (const release of releases) {
  test(`the stored program for the package of release ${release} has sound types, and runs`, async () => {
    const program = join(cwd, `programs/package-${release}.ts`);
    assertWellTyped(program);
    // Inside the checkout, where the package's name leads to its build.
    const compiled = new URL(`../../build/tests/package-${release}.mjs`, import.meta.url);
    await build({ entryPoints: [program], outfile: fileURLToPath(compiled) });
    await import(compiled);
  });
}
