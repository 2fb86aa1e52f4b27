import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { atMost, duelFile, inRoot, rates, ratio } from "./measure.mjs";

const attrition = inRoot("build/native/attrition");
const simulate = (games, ...more) => [
  "simulate",
  duelFile,
  "--summary",
  "--bot",
  "random",
  "--json",
  "--games",
  String(games),
  ...more,
];
const actions = (games, threads) =>
  JSON.parse(execFileSync(attrition, simulate(games, "--threads", threads), { stdio: "pipe" }))
    .actions;

/** The most memory that a run held, in megabytes, as Linux counts it. */
async function peakMemory(games) {
  const run = spawn(attrition, simulate(games), { stdio: "ignore" });
  let kilobytes = 0;
  while (run.exitCode === null) {
    kilobytes = Number(
      /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${run.pid}/status`, "utf8"))?.[1] ?? kilobytes,
    );
    await setTimeout(50);
  }
  return kilobytes / 1024;
}

export async function command() {
  const rate = await rates(
    {
      few: () => actions(50_000, "1"),
      one: () => actions(500_000, "1"),
      two: () => actions(500_000, "2"),
    },
    3,
  );
  return [
    ratio("Two threads against one", rate.two, rate.one, 1.8),
    ratio("500,000 games against 50,000", rate.one, rate.few, 0.8),
  ];
}

/** This one takes minutes. */
export async function memory() {
  return [
    atMost(
      "Memory for 100 million games",
      await peakMemory(100_000_000),
      50,
      (size) => `${size.toFixed(0)} MB`,
    ),
  ];
}
