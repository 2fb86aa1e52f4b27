import { execFileSync } from "node:child_process";
import { atMost, duration, figure, inRoot, perSecond, ratio } from "./measure.mjs";

/** Each benchmark's best repetition, by name. */
function runBenchmarks() {
  const output = execFileSync(inRoot("build/native/attrition_bench"), [
    "--benchmark_format=json",
    "--benchmark_min_time=0.2",
    "--benchmark_repetitions=5",
    "--benchmark_enable_random_interleaving=true",
  ]);
  // Its summary rows can hold NaN, which JSON lacks.
  const { benchmarks } = JSON.parse(String(output).replaceAll(/-?NaN/g, "null"));
  const runs = benchmarks.filter((run) => run.run_type === "iteration");
  runs.sort((a, b) => a.items_per_second - b.items_per_second);
  return Object.fromEntries(runs.map((run) => [run.name, run]));
}

/** The yardstick means nothing unless it plays the engine's game. The margins are four standard errors. */
function checkSameGame(yardstick, engine) {
  for (const [statistic, margin] of Object.entries({
    first_wins: 0.02,
    rounds: 0.3,
    actions: 1.3,
  })) {
    if (Math.abs(yardstick[statistic] - engine[statistic]) > margin) {
      throw new Error(
        `The yardstick's ${statistic} is ${yardstick[statistic]}, and the engine's ${engine[statistic]}.`,
      );
    }
  }
  const describe = (run) =>
    `${(run.first_wins * 100).toFixed(1)}%, ${run.rounds.toFixed(2)}, ${run.actions.toFixed(1)}`;
  return figure(
    "First player's wins, rounds and actions a game: engine; yardstick",
    `${describe(engine)}; ${describe(yardstick)}`,
  );
}

export function native() {
  const runs = runBenchmarks();
  const rate = (name) => runs[name].items_per_second;
  const versus = (what, name, base, target) =>
    ratio(what, rate(`simulate/${name}`), rate(`simulate/${base}`), target);
  return [
    ratio("The duel against the yardstick", rate("simulate/duel"), rate("hand_written"), 0.5),
    checkSameGame(runs.hand_written, runs["simulate/duel"]),
    ratio(
      "The duel on the general path, against the yardstick",
      rate("general_path"),
      rate("hand_written"),
    ),
    versus("The duel with 14 mechanics present but off, against the duel", "all_off", "duel", 0.9),
    versus("`breaking-point` against the duel", "rule_heavy", "duel", 0.25),
    versus("The full report against `--summary`: the duel", "full", "duel", 0.5),
    versus("The same with `greedy`", "greedy_full", "greedy", 0.5),
    versus("The same for `breaking-point`", "rule_heavy_full", "rule_heavy", 0.5),
    versus("900 rounds against 90", "rounds_900", "rounds_90", 0.8),
    versus("2,000 kinds of card against 200", "kinds_2000", "kinds_200", 0.8),
    atMost("A duel's state", runs.copy_state.bytes, 512, (bytes) => `${bytes} bytes`),
    figure("Copying it", duration(1 / rate("copy_state"))),
    figure("Playouts of `search` on the duel", perSecond(rate("search"))),
    figure(
      "Loading the duel; `breaking-point`",
      ["load/duel", "load/rule_heavy"].map((name) => duration(1 / rate(name))).join("; "),
    ),
    figure("Generating 20 rooms", duration(1 / rate("generate/rooms_20"))),
    atMost("Generating 200 rooms", 1 / rate("generate/rooms_200"), 0.001, duration),
  ];
}
