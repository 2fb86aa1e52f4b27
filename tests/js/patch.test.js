import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { pageModule } from "./support/page-module.js";

const { patch } = await pageModule("edit/patch");
const { treeOf } = await pageModule("edit/tree");

const written = `name = "Duel" # for now
tags = [
  "a", # first
  "b",
]

# Who plays
[[sides]]
id = "red"

[[sides]]
id = "blue" # the bot

[cards.jab]
cost = 1 # cheap
modes.hard = { cost = 2 }

# The end
`;

test("a change touches only its own lines", () => {
  const changes = [
    { path: ["name"], value: "Brawl" },
    { path: ["tags", 1] },
    { path: ["tags", 2], value: "c" },
    { path: ["sides", 0] },
    { path: ["cards", "jab", "cost"], value: 3 },
    { path: ["cards", "jab", "modes", "soft", "cost"], value: 0 },
    { path: ["cards", "constructor"], value: { effect: "draw 1\nheal 1" } },
    { path: ["mood"], value: {} },
  ];
  assert.equal(
    patch(written, changes),
    `name = "Brawl" # for now
tags = [
  "a", # first
  "c",
]

# Who plays

[[sides]]
id = "blue" # the bot

[cards.jab]
cost = 3 # cheap
modes.hard = { cost = 2 }
modes.soft = { cost = 0 }

[cards.constructor]
effect = """
draw 1
heal 1"""

# The end

[mood]
`,
  );
});

test("a list whose last item has no comma keeps its comments", () => {
  const list = 'tags = [\n  "a", # first\n  "b" # last\n]\n';
  assert.equal(
    patch(list, [{ path: ["tags", 2], value: "c" }]),
    'tags = [\n  "a", # first\n  "b", # last\n  "c",\n]\n',
  );
});

test("a table in braces keeps its lines and its comments", () => {
  const jab = `cards.jab = {
  cost = 1, # cheap
  name = "J\\x61b",
  modes.hard = {
    cost = 2 # dear
  },
  lost = true, # for now
}
draw = { opening = 3, # few
         per_turn = 1, }
`;
  const changes = [
    { path: ["cards", "jab", "cost"], value: 0 },
    { path: ["cards", "jab", "lost"] },
    { path: ["cards", "jab", "modes", "hard", "effect"], value: "draw 1" },
    { path: ["cards", "jab", "modes", "soft", "cost"], value: 0 },
    { path: ["draw", "per_turn"], value: 2 },
  ];
  assert.equal(
    patch(jab, changes),
    `cards.jab = {
  cost = 0, # cheap
  name = "J\\x61b",
  modes.hard = {
    cost = 2, # dear
    effect = "draw 1",
  },
  modes.soft = { cost = 0 },
}
draw = { opening = 3, # few
         per_turn = 2, }
`,
  );
});

test("line ends and JSON are kept", () => {
  assert.equal(patch("a = 1\r\n", [{ path: ["b"], value: 2 }]), "a = 1\r\nb = 2\r\n");
  assert.equal(
    patch('{\n\t"z": [1, 2]\n}', [{ path: ["z", 0] }, { path: ["a"], value: true }]),
    '{\n\t"z": [\n\t\t2\n\t],\n\t"a": true\n}\n',
  );
});

function* pathsIn(value, path = []) {
  if (path.length > 0) yield path;
  if (typeof value !== "object") return;
  const isList = Array.isArray(value);
  yield [...path, isList ? value.length : "fresh"];
  for (const [key, item] of Object.entries(value))
    yield* pathsIn(item, [...path, isList ? Number(key) : key]);
}

/** With every list and table over several lines, and a table of one key as a dotted key. */
function tall(value) {
  if (typeof value !== "object") return JSON.stringify(value);
  return Array.isArray(value)
    ? `[\n${value.map(tall).join(",\n")}\n]`
    : `{\n${tallPairs(value).join(", # a\n")}\n}`;
}

const tallPairs = (table) =>
  Object.entries(table).map(([key, value]) =>
    typeof value === "object" && !Array.isArray(value) && Object.keys(value).length === 1
      ? `"${key}".${tallPairs(value)}`
      : `"${key}" = ${tall(value)}`,
  );

test("any change to a shipped ruleset gives the same tree in TOML as in JSON", () => {
  const folder = new URL("../../engine/library/rulesets/", import.meta.url);
  const plain = (text) => JSON.parse(JSON.stringify(treeOf(text)));
  const values = fc.oneof(
    fc.constantFrom(undefined, 3, true, 'a"\n\\"', [], [1], {}, { "x y": { z: 1 } }, [{ a: 1 }]),
    fc.string({ unit: "binary" }),
  );
  for (const name of readdirSync(folder)) {
    const toml = readFileSync(new URL(name, folder), "utf8");
    const json = JSON.stringify(treeOf(toml));
    const braced = tallPairs(treeOf(toml)).join("\n");
    const change = fc.record({ path: fc.constantFrom(...pathsIn(treeOf(toml))), value: values });
    const changes = fc.uniqueArray(change, { maxLength: 4, selector: ({ path }) => path[0] });
    fc.assert(
      fc.property(changes, (some) => {
        for (const text of [toml, braced])
          assert.deepEqual(plain(patch(text, some)), plain(patch(json, some)));
      }),
      { seed: 1, numRuns: 12 },
    );
  }
});
