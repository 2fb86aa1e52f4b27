// Times programs (see programs.mjs) against each other.

function setting(name, fallback) {
  const value = Number(process.env[name] ?? fallback);
  if (!(value > 0)) throw new Error(`${name} must be a positive number.`);
  return value;
}

const passes = setting("PASSES", 9);
const passSeconds = setting("PASS_SECONDS", 0.08);

/** With fewer, 1.0.0's first small batches, for each of which it builds its bots, would flatter us. */
const fewestGames = 100;

/** How many games fill a pass. It has one significant digit, so that runs mostly agree on it. */
export async function gamesForPass(program) {
  const { seconds: start } = await program(1);
  for (let games = 5; ; games *= 4) {
    const seconds = (await program(games)).seconds - start;
    if (seconds < Math.max(passSeconds / 4, start)) continue;
    return Math.max(fewestGames, Number(((games * passSeconds) / seconds).toPrecision(1)));
  }
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** A run of one game is subtracted, to leave out starting, loading and printing. */
async function timePass({ program, games }, unit) {
  const one = await program(1);
  const { report, seconds } = await program(games);
  const rate = (report[unit] - one.report[unit]) / (seconds - one.seconds);
  return { report, rate, start: one.seconds };
}

/**
 * Compares two `{ program, games }` in "games" or "actions" a second. Gives the `ratio` of the
 * second's rate to the first's, and for `base` and `other` the `rate`, `start` time and `report`.
 *
 * Even CPU time swings widely when a core is shared, but it does so slowly. So the two take many
 * short turns, and the ratio is the median over pairs of neighbouring turns.
 */
export async function compareRates(base, other, unit) {
  const pairs = [];
  for (let pass = 0; pass < passes; pass++) {
    pairs.push([await timePass(base, unit), await timePass(other, unit)]);
  }
  const typical = (side) => ({
    report: pairs[0][side].report,
    rate: median(pairs.map((pair) => pair[side].rate)),
    start: median(pairs.map((pair) => pair[side].start)),
  });
  const ratio = median(pairs.map(([first, second]) => second.rate / first.rate));
  return { ratio, base: typical(0), other: typical(1) };
}

/** The same in actions, for programs that play different games: each plays enough to fill a pass. */
export async function compareActions(base, other) {
  const filled = async (program) => ({ program, games: await gamesForPass(program) });
  return compareRates(await filled(base), await filled(other), "actions");
}
