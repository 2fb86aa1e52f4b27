import { timed } from "../../../wasm/src/lab/tasks";
import type { Thinker } from "../match/match";
import type { WorkerPool } from "./pool";

export function thinkerIn(pool: WorkerPool): Thinker {
  return async (game, bot, signal) => {
    const request = { replay: JSON.stringify(game.record()), bot };
    const here = async () => timed(() => game.suggest(bot));
    return String((await pool.run(request, here, signal)).value);
  };
}
