// Prints the tables in docs/performance.md. scripts/bench checks the arguments and builds first.
import { cpus } from "node:os";
import { memory } from "./memory.mjs";
import { againstRelease } from "./release.mjs";
import { scaling } from "./scaling.mjs";
import { stall } from "./stall.mjs";
import { yardsticks } from "./yardsticks.mjs";

// Only these need the packages from npm.
const page = async (asked) => (await import("./page.mjs")).page(asked);
const review = async (asked) => (await import("./review.mjs")).review(asked);
const sheets = async () => (await import("./sheets.mjs")).sheets();
const parts = { ...againstRelease, yardsticks, scaling, memory, stall, page, review, sheets };
const [chosen, ...rulesets] = process.argv.slice(2);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of chosen.split(" ")) await parts[name](rulesets);
if (process.exitCode) console.error("\nFAILED: see above. These figures compare different games.");
