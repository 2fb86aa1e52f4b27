// Install attrition-engine (docs/install.md), then: node play.mjs
import { load } from "attrition-engine";

const engine = await load();
const rules = engine.ruleset("fatigue-duel");

const game = rules.start({ seed: 7 });
while (game.legal().length > 0) game.apply(game.suggest("greedy"));
console.log(game.view().result.text);

const report = await rules.simulate({ games: 200, bots: "random" });
console.log(`median ${report.rounds.median} rounds, signature ${report.signature}`);
