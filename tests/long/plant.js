// See scripts/plant.

import { execFileSync } from "node:child_process";

const [attrition, ...named] = process.argv.slice(2);
const run = (...words) =>
  JSON.parse(execFileSync(attrition, [...words, "--json"], { maxBuffer: 1 << 28 }));

/** What is far too much in each game; a game that is missing here takes the usual. */
const strongEffects = {
  "breaking-point": "loot += 40; party.stress -= 40",
  "deck-builder": "renown += 6",
  "disaster-dungeon": "damage 40 to enemies; heal 9 for party",
  escape: "damage 40 to enemies",
  "exhaustion-survey": "damage 70 to enemies",
  gauntlet: "damage 30",
  hamlet: "damage 30 to enemies; party.stress -= 30",
  "initiative-coop": "damage 15 to enemies",
  "lost-cards": "damage 15 to enemies",
  "omen-coop": "hauled += 8",
  settlers: "damage 30 to enemies; party.strain -= 30",
  "solo-fight": "damage 40 to enemies",
  "speed-duel": "damage 20",
  "stepping-stones": "max_hp += 9; heal 9",
  "supply-builder": "coins += 8; buys += 1",
};
const usualEffect = "damage 14 to enemies";

const faults = ["strong_card", "useless_card", "dominant_deck", "loop"];

const toml = (table) =>
  `{${Object.entries(table).map(([key, value]) => `${key}=${JSON.stringify(value)}`)}}`;

/** The overrides that plant each kind of fault, where the ruleset can hold it. */
function plantsFor(name) {
  const { ruleset } = run("simulate", name, "--game", "0", "--bot", "random");
  const players = ruleset.sides.filter(({ bot, player }) => player ?? !bot);
  const hero = players[0].actors[0];
  const { deck, cards = ruleset.decks[deck], turn } = ruleset.actors[hero];
  const { name: _name, ...own } = cards;
  const pile = deck ? `decks.${deck}` : `actors.${hero}.cards`;
  const strong = `cards.planted_strong=${toml({ effect: strongEffects[name] ?? usualEffect })}`;
  const plants = {
    strong_card: [strong, `${pile}.planted_strong=1`],
    useless_card: [
      `cards.planted_useless=${toml({ effect: "draw 1", if: "round > 900" })}`,
      `${pile}.planted_useless=1`,
    ],
  };
  if (players.length > 1) {
    const plain = Object.keys(ruleset.decks ?? {}).length > 0 ? [] : [`decks.plain=${toml(own)}`];
    plants.dominant_deck = [...plain, `decks.planted=${toml({ ...own, planted_strong: 6 })}`];
  }
  // A limit on plays rules out any loop.
  const { max_plays, commit } = { ...ruleset.turn, ...turn };
  if (max_plays === undefined && !commit) {
    const effect = "armor += 1; move this to hand";
    plants.loop = [`cards.planted_loop=${toml({ effect })}`, `${pile}.planted_loop=1`];
  }
  return plants;
}

const review = (name, overrides = []) =>
  run("review", name, ...overrides.flatMap((override) => ["--set", override])).findings;

const isAboutAPlant = ({ card, cards = [], entrant }) =>
  [card, ...cards, entrant].some((id) => id?.startsWith("planted"));

const totals = { planted: 0, named: 0, alarms: 0 };
for (const name of named.length > 0 ? named : run("list").rulesets.map(({ id }) => id)) {
  const { loop, ...others } = plantsFor(name);
  const alarms = review(name).filter(({ kind }) => faults.includes(kind));
  // A loop would win every game, and so hide the other plants.
  const findings = [
    ...review(name, Object.values(others).flat()),
    ...(loop ? review(name, loop) : []),
  ];
  const planted = [...Object.keys(others), ...(loop ? ["loop"] : [])];
  const missed = planted.filter(
    (kind) => !findings.some((finding) => finding.kind === kind && isAboutAPlant(finding)),
  );
  totals.planted += planted.length;
  totals.named += planted.length - missed.length;
  totals.alarms += alarms.length;
  console.log(`${name}: ${planted.length - missed.length} of ${planted.length} named`);
  for (const kind of missed) console.log(`  missed: ${kind}`);
  for (const { text } of alarms) console.log(`  alarm: ${text}`);
}
console.log(
  `${totals.named} of ${totals.planted} plants named, and ${totals.alarms} alarms without one`,
);
process.exitCode = totals.named >= 0.9 * totals.planted && totals.alarms === 0 ? 0 : 1;
