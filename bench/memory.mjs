// Allocation in play, and peak memory as a run grows.
import { amount, atMost, code, digits, table, target } from "./markdown.mjs";
import { command, run } from "./programs.mjs";
import { frozen, inRoot, withSpareCards, workloads } from "./rulesets.mjs";

/** Memory is flat if a hundred times the work takes no more than this many times as much. */
const mostGrowth = 1.5;

function allocations(asked) {
  const row = table("Allocation in play", [
    "Bot",
    "Games of each ruleset",
    "Allocations",
    "Target",
  ]);
  for (const [bot, games] of Object.entries({ random: 1000, greedy: 30 })) {
    let total = 0;
    const allocating = [];
    for (const { name, file } of workloads(asked)) {
      const count = run(inRoot("build/native/bench_allocations"), [file, bot, games]).report;
      total += count;
      if (count > 0) allocating.push(`${count} in ${code(name)}`);
    }
    row(code(bot), amount(games), allocating.join(", ") || 0, target("none", total === 0));
  }
}

function sweep({ file }) {
  const words = ["sweep", file, "--json", "--threads", 1, "--bot", "random", "--games", 2];
  return (points) =>
    run(inRoot("build/native/attrition"), [...words, "--vary", `actors.isolde.hp=1..${points}`]);
}

function growth() {
  const row = table("Peak memory", ["What", "Few", "Many", "Ratio", "Target"]);
  const compare = (what, program, few) => {
    const [less, more] = [few, few * 100].map((count) => program(count).bytes / 2 ** 20);
    const ratio = more / less;
    const counts = `${amount(few)} and ${amount(few * 100)}`;
    row(
      `${counts} ${what}`,
      `${digits(less)} MB`,
      `${digits(more)} MB`,
      digits(ratio),
      atMost(ratio, mostGrowth),
    );
  };
  const duel = frozen("fatigue-duel");
  compare("games of `fatigue-duel`, full report", command(inRoot, duel, { bot: "random" }), 3000);
  const cards = (games) =>
    run(inRoot("build/native/attrition"), [
      "cards",
      duel.file,
      "--json",
      "--bot",
      "random",
      "--games",
      games,
    ]);
  compare("games a card, in its `cards`", cards, 200);
  compare(
    "points of a sweep of it, with 500 spare kinds of card",
    sweep(withSpareCards(duel, 500)),
    5,
  );
}

export function memory(asked) {
  allocations(asked);
  growth();
}
