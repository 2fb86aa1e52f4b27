import type { Game } from "attrition-engine";
import type { Line } from "../../../../wasm/src/lab/lab";
import type { Pool } from "../../../../wasm/src/lab/tasks";
import type { Thinker } from "../../match/match";
import { learns } from "../../shared/bots";
import { resolvedOf } from "../../shared/resolved";
import type { BotWorker } from "../workers/bot-worker";

/** Has a game's bots think away from the page's thread, which is someone else's. */
export class Bots {
  /** `pool` is where those that learn have been trained. */
  constructor(
    private readonly worker: BotWorker,
    private readonly pool?: Pool,
  ) {}

  /** What `bot` does next in `game`, which `line` has led to. Once `signal` is aborted, nothing. */
  async choose(game: Game, line: Line, bot: string, signal: AbortSignal): Promise<string> {
    const { rules } = game;
    if (signal.aborted) return "";
    if (learns(rules, bot)) {
      return rules.learner.think(line, bot, { pool: this.pool, signal }).catch((error) => {
        if (signal.aborted) return "";
        throw error;
      });
    }
    const resolved = JSON.stringify(resolvedOf(rules));
    const action = await this.worker.ask({
      resolved,
      seed: String(line.seed),
      actions: line.actions,
      bot,
    });
    return signal.aborted ? "" : (action ?? game.suggest(bot));
  }

  readonly thinker: Thinker = (game, _side, bot, signal) =>
    this.choose(game, game.record(), bot, signal);
}
