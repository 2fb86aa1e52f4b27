// The workloads: the rulesets of release 1.0.0, which scripts/bench has unpacked from history.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

export const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const inRelease = (path) => inRoot(`build/release-1.0.0/${path}`);

const read = (file) => readFileSync(file, "utf8");
const namesIn = (folder) =>
  readdirSync(inRelease(folder))
    .map((file) => basename(file, ".toml"))
    .sort();

/** Writes a ruleset where the command can read it. */
function written(name, text) {
  const file = inRoot(`build/bench/${name}.toml`);
  mkdirSync(inRoot("build/bench"), { recursive: true });
  writeFileSync(file, text);
  return { name, file, text };
}

/** With 1.0.0's mechanics pasted in, since the engine would otherwise use its own. */
export function frozen(name) {
  const text = read(inRelease(`engine/library/rulesets/${name}.toml`));
  const mechanics = namesIn("engine/library/mechanics")
    .filter((mechanic) => text.includes(`\n[${mechanic}]`))
    .map((mechanic) => read(inRelease(`engine/library/mechanics/${mechanic}.toml`)));
  return written(name, [text, ...mechanics].join("\n"));
}

const fromFile = (file) => ({ name: basename(file, ".toml"), file, text: read(file) });

export const referenceDuel = () => fromFile(inRelease("tests/rulesets/reference-duel.toml"));

/** Those that were asked for by name or file; with none, the `usual` ones, by default all. */
export function workloads(asked, usual = namesIn("engine/library/rulesets")) {
  if (asked.length === 0) return usual.map(frozen);
  return asked.map((name) => (existsSync(name) ? fromFile(name) : frozen(name)));
}

/** Adds rules that run in every turn, and change little. */
export function withMoreRules({ name, text }, count) {
  const rule = (_, index) =>
    `[[rules]]\non = "turn_end"\nif = "hp == ${index % 30} and hand > ${index % 7}"\ndo = "armor = 0"`;
  return written(
    `${name}-${count}-rules`,
    [text, ...Array.from({ length: count }, rule)].join("\n"),
  );
}

/** Today's shipped rulesets. */
export const shipped = () =>
  readdirSync(inRoot("engine/library/rulesets"))
    .sort()
    .map((file) => fromFile(inRoot(`engine/library/rulesets/${file}`)));

/** Adds kinds of card that are in no deck. */
export function withSpareCards({ name, text }, count) {
  const spare = (_, index) => `[cards.spare_${index}]\ncost = 1\neffect = "damage 1"`;
  return written(`${name}-${count}`, [text, ...Array.from({ length: count }, spare)].join("\n"));
}

/** Two decks that have no card in common, and one copy of each. */
export function duelOfKinds(count) {
  const effects = [
    "damage N",
    "damage N; draw 1",
    "armor += N",
    "heal N; damage 1",
    "damage 1dN + 1",
  ];
  const cards = Array.from({ length: count }, (_, index) => {
    const cost = 1 + (index % 6);
    const effect = effects[index % effects.length].replace("N", cost + (index % 4));
    return `cards.card_${index} = { cost = ${cost}, effect = "${effect}" }
actors.${index < count / 2 ? "ada" : "bo"}.cards.card_${index} = 1`;
  });
  const rules = `sides = [{ id = "red", actors = ["ada"] }, { id = "blue", actors = ["bo"] }]
mana.max = 8
draw = { opening = 4, when_empty = "fatigue" }`;
  return written(`duel-of-${count}`, [rules, ...cards].join("\n"));
}
