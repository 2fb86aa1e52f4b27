// node signatures.js MODULE [FILE GAMES]...: prints the signature of each ruleset, as that build of
// the package plays it.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [module, ...plan] = process.argv.slice(2);
const { load } = await import(pathToFileURL(module));
const engine = await load();
while (plan.length > 0) {
  const [file, games] = plan.splice(0, 2);
  const rules = engine.ruleset(readFileSync(file, "utf8"));
  const bots = Object.fromEntries(rules.describe().sides.map(({ id }) => [id, "random"]));
  const { signature } = await rules.simulate({
    games: Number(games),
    seed: 1,
    bots,
    summary: true,
  });
  console.log(file, games, signature);
}
