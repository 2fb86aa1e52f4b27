import type { Report } from "attrition-engine";
import type { Draft } from "../shared/draft";

export interface Job {
  draft: Draft;
  games: number;
  /** For every side; by default each side's own. */
  bot?: string;
}

/** A report covers the games so far, until `finished`. */
export type Reply = { report: Report; finished: boolean } | { error: string };
