import type { Core } from "../handles.js";
import { botChoices, documentText, overrides, seedText, wholeNumber } from "../options.js";
import { type RulesetSource, sourceOf } from "../ruleset.js";
import type { Replay, Seed } from "../types.js";
import type * as Good from "./review-types.js";
import { ask, study } from "./run.js";
import type { OnShare } from "./tasks.js";
import { orderIn } from "./training.js";
import type * as Lab from "./types.js";

/** The questions that a ruleset answers. */
export interface Questions {
  /** What is wrong with my game, and what should I change? */
  review(options?: Lab.RunOptions<Good.Review>): Promise<Good.Review>;
  /** What is each card worth? */
  cards(options?: Lab.RunOptions<Good.CardWorths>): Promise<Good.CardWorths>;
  /** Is there one best deck, or strategy? */
  matchups(options?: Good.MatchupOptions): Promise<Good.Matchups>;
  /** Does skill matter? */
  skill(options?: Lab.RunOptions<Good.Skill>): Promise<Good.Skill>;
  /** Can a turn go on for ever, gaining all the time? */
  combos(options?: Lab.RunOptions<Good.Combos>): Promise<Good.Combos>;
  /** Runs the ruleset's own `[[tests]]`. */
  test(): Good.TestResults;
  /** Does my game end? When, and of what? */
  simulate(options: Lab.SimulateOptions<Lab.Summary> & { summary: true }): Promise<Lab.Summary>;
  simulate(options?: Lab.SimulateOptions & { summary?: false }): Promise<Lab.Report>;
  /** Which rule is better? Variants on the same seeds, with their paired differences. */
  compare(options?: Lab.CompareOptions): Promise<Lab.Comparison>;
  /** What does this value do? */
  sweep(options: Lab.SweepOptions): Promise<Lab.Sweep>;
  /** Which values give this result? The answer is confirmed on fresh seeds. */
  tune(options: Lab.TuneOptions<Lab.Mean> & { mean: object }): Promise<Lab.Tuning<Lab.Mean>>;
  tune(options: Lab.TuneOptions): Promise<Lab.Tuning>;
  /** The first games of a run that meet a condition. */
  find(options: Lab.FindOptions): Promise<Lab.Finds>;
  /** Can this game go on for ever? The search is one piece of work, which blocks its thread. */
  stall(options?: Lab.StallOptions): Promise<Lab.Stall>;
  /** Turns of stamina, turns by speed and the fatigue clock, worked out exactly. */
  tables(): Lab.ExactTables;
  /** One game of a run, by its number. A bot that has yet to learn does so first, which takes seconds. */
  recording(game: number, options?: Lab.Players): Replay;
  /** @internal */
  readonly learner: Learner;
}

/** @internal A game so far. */
export interface Line {
  seed: Seed;
  actions: readonly string[];
}

/** @internal */
export type Patient = Lab.Cancellable & { onLearning?: OnShare };

/** @internal For the page, which must not wait for a bot to train or to think. */
export interface Learner {
  /** Whether it can play this side at once. */
  isReady(side: string, bot?: string): boolean;
  prepare(side: string, bot: string, options?: Patient): Promise<unknown>;
  recording(game: number, options?: Lab.Players & Patient): Promise<Replay>;
  /** What any bot would do next. */
  think(line: Line, bot: string, options?: Patient): Promise<string>;
  /** For each step from 0, about the side's chance of winning. */
  prospects(line: Line, side: string, options?: Patient): Promise<number[]>;
}

const players = ({ seed, bots }: Lab.Players) => ({ seed: seedText(seed), bots: botChoices(bots) });

function rival(given: Lab.Rival) {
  if (typeof given === "string") return { variants: [given] };
  return { name: given.name, variants: [given.variants ?? []].flat(), set: overrides(given.set) };
}

function axes(vary: Lab.Vary = {}) {
  return Object.entries(vary).map(([path, values]) =>
    Array.isArray(values) ? { path, values } : { ...(typeof values === "object" && values), path },
  );
}

export function questionsFor(core: Core, source: RulesetSource): Questions {
  const call = <Value>(name: string, request?: object) =>
    core.call<Value>(name, { rules: core.rulesets.of(source), ...request });

  /** `own` picks out the question's own options. */
  const asking =
    <Options extends Lab.RunOptions<Result>, Result>(
      question: string,
      own: (options: Options) => object,
    ) =>
    async (given = {} as Options): Promise<Result> => {
      // JSON would turn NaN into null, which asks for the default.
      const games = Number.isFinite(given.games ?? 0) ? given.games : String(given.games);
      return study(
        core,
        source,
        question,
        {
          games,
          measures: given.measures && [given.measures].flat(),
          ...players(given),
          ...own(given),
        },
        given,
      );
    };

  const saved = ({ seed, actions }: Line) => ({ seed: seedText(seed), actions });
  const nothing = () => ({});

  return {
    review: asking("review", nothing),
    cards: asking("cards", nothing),
    matchups: asking("matchups", ({ of }: Good.MatchupOptions) => ({ of })),
    skill: asking("skill", nothing),
    combos: asking("combos", nothing),
    test: () => call("test"),
    learner: {
      isReady: (side, bot = "learner") =>
        !orderIn({ value: call("prepare", { options: { side, bot } }) }),
      prepare: (side, bot, given = {}) => ask(core, source, "prepare", { side, bot }, given),
      recording: (game, given = {}) =>
        ask(core, source, "recording_if_trained", { game, ...players(given) }, given),
      think: (line, bot, given = {}) => ask(core, source, "think", { ...saved(line), bot }, given),
      prospects: (line, side, given = {}) =>
        ask(core, source, "prospects", { ...saved(line), side }, given),
    },
    simulate: asking<Lab.SimulateOptions, Lab.Report>("simulate", ({ summary }) => ({ summary })),
    compare: asking("compare", ({ variants = [], baseline = {}, newer }: Lab.CompareOptions) => ({
      rivals: [variants].flat().map(rival),
      baseline: rival(baseline),
      newer: newer && sourceOf(newer).request,
    })),
    sweep: asking("sweep", ({ vary }: Lab.SweepOptions) => ({ vary: axes(vary) })),
    tune: asking<Lab.TuneOptions<never>, Lab.Tuning<never>>(
      "tune",
      ({ vary, where, share, mean }) => ({
        vary: axes(vary),
        where,
        share,
        mean,
      }),
    ),
    find: asking("find", ({ where, count }: Lab.FindOptions) => ({ where, count })),
    stall: async ({ seed, nodes, ...given } = {}) => {
      if (nodes !== undefined) wholeNumber("nodes", nodes, 1, 1e9);
      return ask(core, source, "stall", { seed: seedText(seed), nodes }, given);
    },
    tables: () => call("tables"),
    recording: (game, given = {}) =>
      call("recording", {
        options: { game: wholeNumber("game", game, 0, Number.MAX_SAFE_INTEGER), ...players(given) },
      }),
  };
}

export function reportRecordings(
  core: Core,
  records: (string | Replay)[],
  { measures = [] }: { measures?: string[] } = {},
): Lab.GamesReport {
  return core.call("report_recordings", {
    files: records.map((_, index) => `recording ${index}`),
    texts: records.map((record, index) => documentText("replay", `recording ${index}`, record)),
    measures: [measures].flat(),
  });
}
