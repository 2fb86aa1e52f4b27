// What the lab is asked, and what it answers.
import type { Ruleset } from "../ruleset.js";
import type { Json, Replay, Seed } from "../types.js";
import type { Pool } from "./tasks.js";

// Questions.

/** Game `i` of a run depends only on these and on `i`. */
export interface Players {
  seed?: Seed;
  /** One for every side, or by side. The default is the side's own, else `greedy`. */
  bots?: string | Record<string, string>;
}

export interface Cancellable {
  signal?: AbortSignal;
  /** @internal */
  pool?: Pool;
}

export interface RunOptions<Result> extends Players, Cancellable {
  /** 1000 by default, for each variant or value. */
  games?: number;
  /**
   * Called a few times a second with the answer so far, and once with the whole. While a bot is being
   * trained, `learning` is how far that has got, from 0 to 1.
   */
  onProgress?: (progress: {
    done: number;
    games: number;
    learning: number | null;
    report: Result;
  }) => void;
  /** Expressions to be read at the end of each game, such as `ada.hp`. */
  measures?: string[];
}

export interface SimulateOptions<Result = Report> extends RunOptions<Result> {
  /** Only the main fields, which is fastest. */
  summary?: boolean;
}

/** A variant's id, or any change to the ruleset. */
export type Rival = string | { name?: string; variants?: string[]; set?: Record<string, Json> };

export interface CompareOptions extends RunOptions<Comparison> {
  /** By default, all of the ruleset's. */
  variants?: Rival[];
  /** What they are measured from; by default the ruleset as it is. */
  baseline?: Rival;
  /** In place of those: a later version of the ruleset. */
  newer?: Ruleset;
}

/** By path, the values to try. `"all"` is for a switch or a menu. */
export type Vary = Record<string, Json[] | { min: number; max: number; step?: number } | "all">;

export interface SweepOptions extends RunOptions<Sweep> {
  /** One or two keys. */
  vary: Vary;
}

/** A kind of game. Every part that is given must hold. */
export interface Condition {
  /** A side, or null for none. */
  winner?: string | null;
  cause?: string;
  rounds?: { min?: number; max?: number };
  /** An expression that holds when the game is over. */
  if?: string;
  /** One that holds then, or as some turn begins. */
  ever?: string;
}

export interface TuneOptions<Met extends Rate | Mean = Rate> extends RunOptions<Tuning<Met>> {
  /** Up to four keys. */
  vary: Vary;
  where?: Condition;
  /** How many of the games, from 0 to 1, should be of that kind. */
  share?: { min?: number; max?: number };
  /** In place of those two: what the first of `measures` should be, on average. */
  mean?: { min?: number; max?: number };
}

export interface FindOptions extends RunOptions<Finds> {
  where: Condition;
  /** How many to look through: 100,000 by default. */
  games?: number;
  /** How many to find: 5 by default. */
  count?: number;
}

export interface StallOptions extends Cancellable {
  seed?: Seed;
  /** How many positions the search may visit. */
  nodes?: number;
}

// Answers.

/** A share from 0 to 1, or the difference of two, with its 95% interval. */
export interface Rate {
  rate: number;
  low: number;
  high: number;
}

/** With its 95% interval, which one game is too few for. */
export interface Mean {
  mean: number;
  low: number | null;
  high: number | null;
}

export interface Table<Row = Record<string, unknown>> {
  title: string;
  rows: Row[];
}

/** A table with no rows is left out. */
export interface Answer<Rows = unknown> {
  findings: string[];
  /** Reasons to doubt the figures. */
  caveats: string[];
  tables: { [Id in keyof Rows]?: Table<Rows[Id]> } & Record<string, Table<object> | undefined>;
}

export interface Signed {
  games: number;
  seed: string;
  bots: Record<string, string>;
}

/** One of the `measures` that were asked for. */
export interface Measured extends Mean, Record<"p5" | "median" | "p95", number> {
  expression: string;
}

interface Examples {
  /** The numbers of up to three such games, for `recording`. */
  examples: number[];
}

interface Share extends Examples {
  games: number;
  share: Rate;
}

export interface Rates {
  wins: Record<string, Rate>;
  ties: Rate;
  losses: Rate;
  unfinished: Rate;
}

export interface Summary {
  games: number;
  wins: Record<string, number>;
  ties: number;
  /** One-sided games whose side went out. */
  losses: number;
  unfinished: number;
  causes: Record<string, number>;
  actions: number;
  rounds: Record<"mean" | "median" | "p5" | "p95" | "min" | "max", number> & {
    histogram: Record<string, number>;
  };
  signature: string;
  measures?: Measured[];
}

export interface CardRow extends Examples {
  side: string;
  id: string;
  name: string;
  drawn: Rate;
  played: Rate;
  lost: Rate;
  plays: Mean;
  wins_if_drawn: Rate | null;
  wins_if_not: Rate | null;
}

export interface RoundRow
  extends Record<"round" | "samples" | "mean" | "p5" | "p25" | "median" | "p75" | "p95", number> {
  /** `hp`, `cards_left`, `hand`, `deck` or a track. */
  id: string;
  name: string;
  side: string | null;
  actor: string | null;
}

type Fate = "completed" | "retreated" | "wiped_out";

export interface ReportRows {
  /** `id` is `wins.SIDE`, `ties`, `losses` or `unfinished`. */
  outcomes: Share & { id: string; name: string };
  causes: Share & { cause: string };
  lengths: Share & { round: number };
  waits: Examples & { turns: number; games: number };
  rests: Examples & { rounds: number; rests: number };
  sitting_out: Examples & { rounds: number; games: number };
  cards: CardRow;
  by_round: RoundRow;
  /** These three only with `[dungeon]`. */
  expeditions: Examples & { id: Fate; name: string; expeditions: number; share: Rate };
  fights_won: Share & { fights_won: number };
  heroes_lost: Share & { heroes_lost: number };
  /** Only for recordings. */
  notes: { game: number; file: string; step: number; text: string };
}

/** Of any games, whoever played them. */
export interface GamesReport extends Summary, Answer<ReportRows> {
  rates: Rates;
  /** Summons and cards that found no room. */
  overflows: number;
  /** Of the games that someone wins. */
  first_player_wins?: Rate | null;
  /** Of the players' turns, those that offer no choice. */
  forced_turns?: Rate | null;
  /** Only with `[dungeon]`: how they end, and two means for a game. */
  expeditions?: Record<Fate, number> & Record<"fights_won" | "heroes_lost", Mean | null>;
}

export interface Report extends GamesReport, Signed {}

/** One ruleset's games, in one row. */
export interface Overview extends Rates, Record<"games" | "p5" | "median" | "p95", number> {
  rounds: Mean;
  main_cause: string;
  /** By the id of the outcome. */
  examples: Record<string, number[]>;
}

export interface Point extends Overview {
  /** By path. */
  values: Record<string, Json>;
}

/** `variant` is a name. The baseline comes first. */
export interface Comparison
  extends Signed,
    Answer<{
      variants: Overview & { variant: string };
      /** `id` is `rounds` or an outcome's. It is `clear` if its interval leaves out 0. */
      differences: Examples & {
        variant: string;
        id: string;
        name: string;
        difference: Rate | Mean;
        clear: boolean;
      };
      causes: ReportRows["causes"] & { variant: string };
      lengths: ReportRows["lengths"] & { variant: string };
    }> {
  measures?: (Measured & { variant: string })[];
  /** With `newer`: how its rules differ. */
  changes?: { path: string; from: Json | null; to: Json | null; text: string }[];
}

export interface Sweep extends Signed, Answer<{ points: Point }> {
  measures?: (Measured & Pick<Point, "values">)[];
}

/** Its own fields come at the end. They, and `lengths`, are from the fresh games. */
export interface Tuning<Met extends Rate | Mean = Rate>
  extends Signed,
    Answer<{ tried: Point & { met: Met }; lengths: ReportRows["lengths"] }> {
  /** `close` if the interval lies across an end of the target. */
  verdict?: "met" | "close" | "missed";
  values?: Record<string, Json>;
  /** The share of games that are of the kind asked for; or with `mean`, that mean. */
  met?: Met;
  measures?: Measured[];
}

export interface Found {
  game: number;
  /** The game's own, for `start`. */
  seed: string;
  winner: string | null;
  cause: string;
  rounds: number;
  /** The round in which `ever` first held. */
  reached_in?: number;
}

export interface Finds extends Signed, Answer<{ found: Found }> {}

export type ExactTables = Answer<{
  stamina: { actor: string; hand: number; turns: number; last_card_adds: number; current: boolean };
  /** `strip` has the turns taken in each of the first twenty rounds. */
  speed: { speed: number; turns: number; exactly: string; percent_gained: number; strip: number[] };
  fatigue: { actor: string; turn: number; hit: number; total: number; hp_left: number };
}>;

export interface StallCycle {
  /** In which it begins. */
  round: number;
  rounds: number;
  actions: number;
  /** Where it begins in the replay, if that reaches it. */
  step: number | null;
  script: string[];
  /** The ids of the cards and abilities, and the names of the rules, that do something in it. */
  cards: string[];
  abilities: string[];
  rules: string[];
  /** The sides that kept it up alone in trial games; null if the nodes ran out. */
  forced_by: string[] | null;
  text: string[];
}

/** `other_terms` counts those of the sum that are not on the table, such as uses left. */
interface StallSum {
  terms: { weight: number; each: string }[];
  other_terms: number;
}

export interface StallCertificate {
  /** No game gets past it. */
  last_round: number | null;
  text: string[];
  /** The sums that fall from round to round, and within one. */
  game: StallSum[];
  round: StallSum[];
}

export interface Stall {
  verdict: "ends" | "endless" | "unknown";
  reason: string;
  /** `exact` if no game is longer and `replay` is such a game. `replay` reaches round `replayed`. */
  longest: { rounds: number; exact: boolean; replayed: number };
  /** For `endless`. */
  cycle?: StallCycle;
  /** For `endless`: changes, as overrides, with each of which the game provably ends. */
  remedies?: { name: string; set: Record<string, Json>; last_round: number | null }[];
  /** For `ends`, where the rules alone prove it. */
  certificate?: StallCertificate;
  /** For `unknown`: what stands in the way of a proof, a sentence each. */
  obstacles?: string[];
  nodes: number;
  replay: Replay;
}
