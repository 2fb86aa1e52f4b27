import type { Thinker } from "../match/match";
import type { WorkerPool } from "./pool";

/** A bot that has not learnt the game yet plays as `greedy`. Training it is the caller's job. */
export function thinkerIn(pool: WorkerPool): Thinker {
  return async (game, side, bot, signal) => {
    const { learner } = game.rules;
    return learner.isReady(side, bot)
      ? learner.think(game.record(), bot, { pool, signal })
      : game.suggest("greedy");
  };
}
