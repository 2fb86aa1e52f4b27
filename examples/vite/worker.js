// The engine is the same in a worker, where a long run does not hold up the page.
import { load } from "attrition-engine";

load()
  .then((engine) => engine.ruleset("fatigue-duel").simulate({ games: 200, bots: "random" }))
  .then((report) => postMessage(report));
