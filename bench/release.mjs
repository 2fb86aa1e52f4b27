// This checkout against release 1.0.0, on the same games.
import { amount, atLeast, code, complain, digits, duration, table } from "./markdown.mjs";
import { compareRates, gamesForPass } from "./measure.mjs";
import { atRandom, command, webAssembly, withGreedy } from "./programs.mjs";
import { inRelease, inRoot, workloads } from "./rulesets.mjs";

const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

async function measureBoth(build, ruleset, options, unit) {
  const [old, now] = [inRelease, inRoot].map((inBuild) => build(inBuild, ruleset, options));
  const games = await gamesForPass(old);
  return compareRates({ program: old, games }, { program: now, games }, unit);
}

async function compare({ title, build, options, targets }, asked) {
  // Random play must be the same in both. A bot may change, and its games may then be longer.
  const random = options === atRandom;
  const unit = random ? "actions" : "games";
  const row = table(title, [
    "Ruleset",
    `1.0.0, ${unit}/s`,
    "Now",
    "Ratio",
    random ? "One game: 1.0.0; now" : "Actions a game: 1.0.0; now",
    "Target",
  ]);
  const detail = ({ start, report }) =>
    random ? duration(start) : digits(report.actions / report.games);

  const results = [];
  for (const ruleset of workloads(asked)) {
    const { ratio, base: old, other: now } = await measureBoth(build, ruleset, options, unit);
    const name = code(ruleset.name);
    results.push({ name, ratio, old: old.report, now: now.report });
    row(name, amount(old.rate), amount(now.rate), digits(ratio), `${detail(old)}; ${detail(now)}`);
  }

  const mean = geometricMean(results.map(({ ratio }) => ratio));
  const worst = results.reduce((a, b) => (b.ratio < a.ratio ? b : a));
  const changed = results.filter(({ old, now }) => old.signature !== now.signature);
  const total = (what, figure, target) => row(what, "", "", figure, "", target);
  total("**Geometric mean**", `**${digits(mean)}**`, atLeast(mean, targets.mean));
  total(
    `The worst, ${worst.name}`,
    digits(worst.ratio),
    targets.worst && atLeast(worst.ratio, targets.worst),
  );
  total(
    "Signatures equal to 1.0.0's",
    `${results.length - changed.length} of ${results.length}`,
    random ? "all" : "",
  );
  for (const { name, old, now } of random ? changed : []) {
    complain(
      `${old.games} random games of ${name} have the signature ${now.signature}, and ${old.signature} in 1.0.0.`,
    );
  }
}

const part = (title, build, options, targets) => (asked) =>
  compare({ title, build, options, targets }, asked);

export const againstRelease = {
  random: part("The command: `--bot random --summary`", command, atRandom, { mean: 3, worst: 1.5 }),
  greedy: part("The command: `--bot greedy`, full report", command, withGreedy, { mean: 2.5 }),
  "wasm-random": part("WebAssembly: `random`, summary", webAssembly, atRandom, { mean: 2.5 }),
  "wasm-greedy": part("WebAssembly: `greedy`, full report", webAssembly, withGreedy, { mean: 2.5 }),
};
