import type { Core, Resident } from "./handles.js";
import { botChoices, seedText, wholeNumber } from "./options.js";
import type { Report, Seed } from "./types.js";

export interface SimulateOptions {
  /** 1000 by default. */
  games?: number;
  seed?: Seed;
  /** One for every side, or by side. The default is the side's own, else `greedy`. */
  bots?: string | Record<string, string>;
  /** Called after each slice, with the report so far. */
  onProgress?: (progress: { done: number; games: number; report: Report }) => void;
  signal?: AbortSignal;
}

const MOST_GAMES = 1e12;
const SLICE_MS = 25;

/** Lets other tasks run. A timer would be slowed to once a second in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Plays in slices on this thread. Their sizes follow the clock, but the report never does. */
export async function simulate(
  core: Core,
  source: Resident,
  { games = 1000, seed, bots, onProgress, signal }: SimulateOptions,
): Promise<Report> {
  wholeNumber("games", games, 1, MOST_GAMES);
  const run = core.call<number>("begin_run", {
    rules: core.rulesets.of(source),
    seed: seedText(seed),
    bots: botChoices(bots),
  });
  try {
    for (let done = 0, size = 1; done < games; ) {
      await nextTask();
      signal?.throwIfAborted();
      const slice = Math.min(size, games - done);
      const began = performance.now();
      core.call("continue_run", { run, games: slice });
      size = Math.ceil(slice * Math.min(4, SLICE_MS / (performance.now() - began)));
      done += slice;
      onProgress?.({ done, games, report: core.call("report", { run }) });
    }
    return core.call("report", { run });
  } finally {
    core.call("drop", { handle: run });
  }
}
