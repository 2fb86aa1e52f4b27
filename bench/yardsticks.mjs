// The command against the games that are written by hand in yardsticks/.
import { amount, atLeast, code, complain, digits, table } from "./markdown.mjs";
import { compareActions } from "./measure.mjs";
import { atRandom, command, yardstick } from "./programs.mjs";
import { frozen, inRoot, referenceDuel } from "./rulesets.mjs";
import { allowedDistance, compareStatistics } from "./statistics.mjs";

/** Fixed, as the seeds are, so that the check gives the same answer on every run. */
const gamesToCompare = 100_000;

const dieAndRule = ["cards.jab.effect=damage 1d2", "rules=[{on='healed', do='armor += 1'}]"];

async function compareSpeed(cases) {
  const row = table("Against games written by hand", [
    "Ruleset",
    "By hand, actions/s",
    "The engine",
    "Ratio",
    "Target",
  ]);
  for (const { ruleset, least, set, label = code(ruleset.name) } of cases) {
    const { ratio, base, other } = await compareActions(
      yardstick(ruleset.name),
      command(inRoot, ruleset, { ...atRandom, set }),
    );
    row(label, amount(base.rate), amount(other.rate), digits(ratio), atLeast(ratio, least));
  }
}

function compareGames(rulesets) {
  const row = table(`The same games: ${amount(gamesToCompare)} of each`, [
    "Statistic",
    "By hand",
    "The engine",
    "Standard errors apart",
  ]);
  for (const ruleset of rulesets) {
    const summary = command(inRoot, ruleset, atRandom)(gamesToCompare).report;
    const totals = yardstick(ruleset.name)(gamesToCompare).report;
    for (const statistic of compareStatistics(summary, totals)) {
      const name = `${code(ruleset.name)}: ${statistic.name}`;
      const show = (value) =>
        statistic.isShare ? `${(value * 100).toFixed(2)}%` : value.toFixed(2);
      row(name, show(statistic.yardstick), show(statistic.engine), statistic.distance.toFixed(1));
      if (!(statistic.distance <= allowedDistance)) {
        complain(`${name} differs from the yardstick's by more than sampling error.`);
      }
    }
  }
}

export async function yardsticks() {
  const [duel, fatigue, lost] = [referenceDuel(), frozen("fatigue-duel"), frozen("lost-cards")];
  await compareSpeed([
    { ruleset: fatigue, least: 0.25 },
    { ruleset: lost, least: 0.25 },
    { ruleset: duel, least: 0.4 },
    {
      ruleset: duel,
      least: 0.3,
      set: dieAndRule,
      label: "The same, with a die and a rule on `healed`",
    },
  ]);
  compareGames([fatigue, lost, duel]);
}
