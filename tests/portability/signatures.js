export const seed = "18446744073709551557";
const runs = { random: 200, greedy: 10 };

/** Runs in any browser, and in Node. */
export async function signatures(engine) {
  const rows = [];
  for (const { id } of engine.list().rulesets) {
    for (const [bots, games] of Object.entries(runs)) {
      const { signature } = await engine.ruleset(id).simulate({ games, seed, bots, summary: true });
      rows.push({ id, bots, games, signature });
    }
  }
  return rows;
}
