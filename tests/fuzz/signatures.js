// node signatures.js GAMES FILE...: prints the signature of each ruleset, played as WebAssembly.

import { readFileSync } from "node:fs";
import { load } from "attrition-engine";

const [games, ...files] = process.argv.slice(2);
const engine = await load();
for (const file of files) {
  const rules = engine.ruleset(readFileSync(file, "utf8"));
  const bots = Object.fromEntries(rules.describe().sides.map(({ id }) => [id, "random"]));
  const { signature } = await rules.simulate({ games: Number(games), seed: 1, bots });
  console.log(file, signature);
}
