import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { compareRates } from "../../bench/measure.mjs";
import { inRoot } from "../../bench/rulesets.mjs";
import { allowedDistance, compareStatistics } from "../../bench/statistics.mjs";
import { attritionJson } from "./support/command.js";

/** The statistics on which the reference duel, with these options, differs from its yardstick. */
function differences(...options) {
  const games = "20000";
  const duel = inRoot("tests/rulesets/reference-duel.toml");
  const words = ["simulate", duel, "--bot", "random", "--summary", "--games", games, ...options];
  const totals = execFileSync(inRoot("build/native/bench_yardsticks"), ["reference-duel", games]);
  return compareStatistics(attritionJson(words), JSON.parse(totals))
    .filter(({ distance }) => !(distance <= allowedDistance))
    .map(({ name }) => name);
}

test("the reference duel agrees with its yardstick", () => {
  assert.deepEqual(differences(), []);
});

test("a duel with one card changed does not", () => {
  assert.ok(differences("--set", "cards.blast.effect=damage 8").includes("ends by fatigue"));
});

test("a ratio leaves out the start, and passes that were disturbed", async () => {
  const pretend = (start, perGame, slowRuns = []) => {
    let runs = 0;
    const program = (games) => ({
      report: { games },
      seconds: (start + games * perGame) * (slowRuns.includes(++runs) ? 2 : 1),
    });
    return { program, games: 100 };
  };
  const { ratio, other } = await compareRates(pretend(50, 6), pretend(10, 2, [2, 5]), "games");
  assert.deepEqual([ratio, other.rate], [3, 0.5]);
});

test("the script lists its parts", () => {
  const { status, stderr } = spawnSync(inRoot("scripts/bench"), ["--help"], { encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /yardsticks/);
});
