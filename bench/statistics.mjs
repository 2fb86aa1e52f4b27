// Whether a yardstick plays the same game as the engine.

/** In standard errors. Of 25 statistics, one passes this by chance in about 600 comparisons. */
export const allowedDistance = 4;

/**
 * Each statistic's `name`, its mean a game for the `engine` and the `yardstick`, and the `distance`
 * between the two in standard errors. It takes a summary and a yardstick's totals.
 */
export function compareStatistics(summary, totals) {
  const statistic = (name, engine, yardstick, variance) => ({
    name,
    engine,
    yardstick,
    distance:
      engine === yardstick
        ? 0
        : Math.abs(engine - yardstick) /
          Math.sqrt(variance / summary.games + variance / totals.games),
  });
  const share = (name, engine = 0, yardstick = 0) => {
    const pooled = (engine + yardstick) / (summary.games + totals.games);
    const [ours, theirs] = [engine / summary.games, yardstick / totals.games];
    return { ...statistic(name, ours, theirs, pooled * (1 - pooled)), isShare: true };
  };
  // If the games are the same, so are their variances, and the yardstick's serves for both.
  const mean = (name, engine) => {
    const yardstick = totals[name] / totals.games;
    return statistic(name, engine, yardstick, totals.squares[name] / totals.games - yardstick ** 2);
  };

  const causes = Object.keys({ ...totals.causes, ...summary.causes }).filter(
    (cause) => summary.causes[cause] || totals.causes[cause],
  );
  return [
    ...Object.entries(summary.wins).map(([side, wins], seat) =>
      share(`${side} wins`, wins, totals.wins[seat]),
    ),
    share("ties", summary.ties, totals.ties),
    ...causes.map((cause) =>
      share(`ends by ${cause}`, summary.causes[cause], totals.causes[cause]),
    ),
    mean("rounds", summary.rounds.mean),
    mean("actions", summary.actions / summary.games),
  ];
}
