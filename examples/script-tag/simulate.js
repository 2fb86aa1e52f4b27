import { load } from "./node_modules/attrition-engine/build/package/index.js";

const engine = await load();
const report = await engine.ruleset("fatigue-duel").simulate({ games: 200, bots: "random" });
document.querySelector("output").textContent = `signature ${report.signature}`;
