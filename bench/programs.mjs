// Each thing that is measured, as a function from a number of games to its `report` and the CPU
// `seconds` that it took.
import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { inRoot } from "./rulesets.mjs";

/** Runs a native program that prints JSON. Gives that `report`, CPU `seconds` and peak `bytes`. */
export function run(program, words, environment = {}) {
  const { error, status, stdout, stderr } = spawnSync(
    inRoot("build/native/bench_resources"),
    [program, ...words.map(String)],
    { encoding: "utf8", maxBuffer: 2 ** 28, env: { ...process.env, ...environment } },
  );
  if (error) throw error;
  if (status !== 0) throw new Error(`${program} ${words.join(" ")} failed:\n${stderr}`);
  return { report: JSON.parse(stdout), ...JSON.parse(stderr.trimEnd().split("\n").at(-1)) };
}

/** `inBuild` is `inRoot` or `inRelease`. */
export function command(inBuild, { file }, { bot, summary, set = [], threads = 1 }) {
  const words = ["simulate", file, "--json", "--threads", threads, "--bot", bot];
  if (summary) words.push("--summary");
  for (const change of set) words.push("--set", change);
  return (games) => run(inBuild("build/native/attrition"), [...words, "--games", games]);
}

const engines = new Map();

export async function engineOf(inBuild) {
  if (!engines.has(inBuild)) {
    const { load } = await import(pathToFileURL(inBuild("build/package/index.js")));
    engines.set(inBuild, await load());
  }
  return engines.get(inBuild);
}

export function webAssembly(inBuild, { text }, { bot, summary }) {
  let rules;
  return async (games) => {
    rules ??= (await engineOf(inBuild)).ruleset(text);
    const before = process.cpuUsage();
    const report = await rules.simulate({ games, bots: bot, summary });
    const { user, system } = process.cpuUsage(before);
    return { report, seconds: (user + system) / 1e6 };
  };
}

export const yardstick = (name) => (games) =>
  run(inRoot("build/native/bench_yardsticks"), [name, games]);

export const atRandom = { bot: "random", summary: true };
export const withGreedy = { bot: "greedy", summary: false };
