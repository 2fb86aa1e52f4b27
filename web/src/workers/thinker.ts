import type { Thinker } from "../match/match";
import type { WorkerPool } from "./pool";

export function thinkerIn(pool: WorkerPool): Thinker {
  return (game, bot, signal) => game.rules.learner.think(game.record(), bot, { pool, signal });
}
