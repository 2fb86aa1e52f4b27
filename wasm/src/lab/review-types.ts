// The questions about good play, which the learner plays unless `bots` says otherwise.

import type { Json, Replay } from "../types.js";
import type {
  Answer,
  Mean,
  Measured,
  Rate,
  Rates,
  ReportRows,
  RunOptions,
  Signed,
  Stall,
} from "./types.js";

export interface WorthRow {
  side: string;
  id: string;
  name: string;
  /** What it adds to the side's share of wins. The intervals of all cards hold at once. */
  worth: Rate;
  /** How much sooner it makes a win come, or how much later a loss. */
  rounds_gained: Mean | null;
  /** By rounds gained, where its side nearly always wins or loses. */
  ranked_by: "wins" | "rounds";
  /** The share of games in which it is played, or taken from a market. */
  used: Rate | null;
  price: number | null;
  /** At which it would be average; null where none was found. */
  fair_price: number | null;
  verdict: "" | "strong" | "weak" | "useless";
  games: number;
}

export interface Rung {
  bot: string;
  wins: Rate;
  games: number;
}

interface Rows {
  worths: WorthRow;
  ranking: { id: string; name: string; mix: number; against_mix: number };
  /** By name. */
  matchups: { entrant: string; against: string; wins: Rate };
  ladder: Rung;
  loops: { cards: string; round: number };
}

export interface CardWorths extends Signed, Answer<Pick<Rows, "worths">> {
  sides: Record<
    string,
    {
      /** Best first. */
      cards: ({ card: string; worth: Mean } & Pick<WorthRow, "price" | "fair_price">)[];
      unused: string[];
    }
  >;
}

export interface MatchupOptions extends RunOptions<Matchups> {
  of?: "decks" | "bots";
}

export interface Matchups extends Signed, Answer<Pick<Rows, "ranking" | "matchups">> {
  /** Their ids, best first. */
  entrants: string[];
  /** How often one beats another, in that order. A tie counts half. */
  wins: number[][];
}

export interface Skill extends Signed, Answer<Pick<Rows, "ladder">> {
  ladder: Rung[];
  /** From 0 to 1; null until the end. */
  luck: number | null;
  still_gains?: boolean;
}

export interface Combos extends Signed, Answer<Pick<Rows, "loops">> {
  /** The replay has a note where the loop starts. */
  loops: { cards: string[]; round: number; replay: Replay }[];
  earliest_win: { round: number; replay: Replay } | null;
}

export interface Finding {
  /** Such as `strong_card`, `useless_card`, `dominant_deck`, `loop`, `unfair` or `skill`. */
  kind: string;
  /** Something is wrong, as against worth knowing. */
  fault: boolean;
  text: string;
  /** The id of the table that holds its evidence. */
  table: string;
  side?: string;
  card?: string;
  cards?: string[];
  entrant?: string;
  /** One to try, as for `set`. */
  change: Record<string, Json> | null;
  /** A game that shows it. */
  replay: Replay | null;
}

type Own<Result> = Partial<Omit<Result, keyof Signed | keyof Answer>>;

export interface Review
  extends Signed,
    Omit<Answer<Rows & Pick<ReportRows, "outcomes" | "causes" | "lengths">>, "findings">,
    Own<CardWorths & Matchups & Skill & Combos> {
  /** At most ten, the gravest first. */
  findings: Finding[];
  /** Who wins, and when, is still as `greedy` plays. */
  first_look: boolean;
  /** The parts that are not done yet. */
  pending: string[];
  rates?: Rates;
  measures?: Measured[];
  stall?: Omit<Stall, "replay">;
}

export interface TestResults
  extends Answer<{ tests: { name: string; passed: boolean; fault: string } }> {
  passed: number;
  failed: number;
}
