// See scripts/bot-table.

import { execFileSync } from "node:child_process";

const [attrition, ...parts] = process.argv.slice(2);
const run = (...words) =>
  JSON.parse(execFileSync(attrition, [...words.map(String), "--json"], { maxBuffer: 1 << 28 }));
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const heading = (...cells) => {
  row(...cells);
  console.log(`|---|${"--:|".repeat(cells.length - 1)}`);
};

/** With half the width of Wilson's 95% interval. */
function share(count, games) {
  const reach = (1.96 * Math.sqrt(count * (1 - count / games) + 0.96)) / (games + 3.84);
  return `${((100 * count) / games).toFixed(1)} ± ${(100 * reach).toFixed(1)}`;
}

const winsOf = (ruleset, games, ...bots) =>
  Object.values(
    run(
      "simulate",
      ruleset,
      "--summary",
      "--games",
      games,
      ...bots.flatMap((bot) => ["--bot", bot]),
    ).wins,
  );

function shipped() {
  heading(
    "Ruleset",
    "`greedy`",
    "`learner` for the first side",
    "`learner` for all players",
    "`search` against `learner`",
  );
  for (const { id } of run("list").rulesets) {
    const { sides } = run("simulate", id, "--game", 0, "--bot", "random").ruleset;
    const [first, second] = sides
      .filter(({ bot, player }) => player ?? !bot)
      .map((side) => side.id);
    const cell = (...bots) => share(winsOf(id, 1000, ...bots)[0], 1000);
    const searches = (side, seat) => winsOf(id, 100, "learner", `${side}=search`)[seat];
    const duel = second
      ? [cell("learner"), share(searches(first, 0) + searches(second, 1), 200)]
      : ["", ""];
    row(`\`${id}\``, cell(), cell(`${first}=learner`), ...duel);
  }
}

function remembering(solve) {
  const known = new Map();
  return (...position) => {
    const key = position.join();
    if (!known.has(key)) known.set(key, solve(...position));
    return known.get(key);
  };
}

const meanOver = (items, value) => items.reduce((sum, item) => sum + value(item), 0) / items.length;
const faces = [1, 2, 3, 4, 5, 6];
const ranks = [1, 2, 3, 4, 5, 6, 7, 8];

// The chance of winning each solitaire by perfect play, worked out without the engine.

const push = remembering((turns, bank, pot) => {
  if (bank + pot >= 30) return 1;
  if (turns === 0) return 0;
  const rolled = meanOver(faces, (face) =>
    face === 1 ? push(turns - 1, bank, 0) : push(turns, bank, pot + face),
  );
  return Math.max(rolled, push(turns - 1, bank + pot, 0));
});

const places = remembering((tens, ones, total) => {
  if (tens < 0 || ones < 0) return 0;
  if (tens + ones === 0) return Number(total >= 135);
  return meanOver(faces, (face) =>
    Math.max(places(tens - 1, ones, total + 10 * face), places(tens, ones - 1, total + face)),
  );
});

const higher = remembering((seen, last, hp) => {
  const left = ranks.filter((rank) => !(seen & (1 << rank)));
  if (hp === 0 || left.length === 0) return Number(hp > 0);
  const call = (sign) =>
    meanOver(left, (rank) =>
      higher(seen | (1 << rank), rank, hp - Number((rank - last) * sign < 0)),
    );
  return Math.max(call(1), call(-1));
});

function solitaires() {
  const bots = ["random", "greedy", "learner", "search"];
  const perfect = {
    push: push(4, 0, 0),
    places: places(3, 3, 0),
    higher: meanOver(ranks, (rank) => higher(1 << rank, rank, 2)),
  };
  heading("Solitaire", "Perfect play", ...bots.map((bot) => `\`${bot}\``));
  for (const [name, chance] of Object.entries(perfect)) {
    const cell = (bot, games = bot === "search" ? 2000 : 20000) =>
      share(winsOf(`tests/long/solitaires/${name}.toml`, games, bot)[0], games);
    row(`\`${name}\``, (100 * chance).toFixed(1), ...bots.map((bot) => cell(bot)));
  }
}

for (const [name, print] of Object.entries({ shipped, solitaires })) {
  if (parts.length === 0 || parts.includes(name)) print();
}
