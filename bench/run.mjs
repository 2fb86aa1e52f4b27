// Prints the table in docs/performance.md. Every ratio is of two things measured in this run.
import { cpus } from "node:os";
import { command, memory } from "./command.mjs";
import { native } from "./native.mjs";
import { page } from "./page.mjs";
import { webassembly } from "./webassembly.mjs";

const parts = { native, command, webassembly, page, memory };
const chosen =
  process.argv.length > 2 ? process.argv.slice(2) : ["native", "command", "webassembly", "page"];
const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log("| What | Measured | Target |\n|---|---|---|");
for (const name of chosen) {
  for (const { what, measured, target, met } of await parts[name]()) {
    console.log(`| ${what} | ${measured} | ${target}${met === false ? ": **missed**" : ""} |`);
  }
}
