import type { Game, Ruleset, View } from "attrition-engine";
import { own } from "../../shared/own";
import type { Bots } from "./bots";

/** How a figure's game gets to where the reader takes over. */
export interface Opening {
  seed: string;
  /** A replay's actions. */
  script: readonly string[];
  /** By side, where it is not the side's own. */
  bots: Record<string, string>;
  round: number | undefined;
  step: number | undefined;
}

/** A game that stalls must still open, so bots stop here whatever was asked. */
const mostBotActions = 3000;

/** A game that plays itself: by its script while that is legal, and from then on by bots. */
export class Autoplay {
  readonly game: Game;
  readonly actions: string[] = [];
  /** What every side knows, without the events. */
  view: View;
  /** How many of its actions lead to the opening. */
  #opened = 0;
  /** The first step at which the script was illegal. */
  #scriptEnds = Infinity;
  /** By side. */
  readonly #usualBots: Map<string, string | null>;

  private constructor(
    rules: Ruleset,
    private readonly opening: Opening,
    private readonly bots: Bots,
  ) {
    this.game = rules.start({ seed: opening.seed });
    this.#usualBots = new Map(rules.describe().sides.map(({ id, bot }) => [id, bot]));
    this.view = this.#look();
  }

  /** Plays up to where the reader takes over. */
  static async open(
    rules: Ruleset,
    opening: Opening,
    bots: Bots,
    stop: AbortSignal,
  ): Promise<Autoplay> {
    const { round = 0, step = 0 } = opening;
    const autoplay = new Autoplay(rules, opening, bots);
    await autoplay.playUntil((view) => view.round >= round && view.step >= step, stop);
    autoplay.#opened = autoplay.actions.length;
    return autoplay;
  }

  /** Once `stop` is aborted, it leaves the game where it stands. */
  async playUntil(arrived: (view: View) => boolean, stop: AbortSignal): Promise<void> {
    const { game, opening, actions } = this;
    let botActions = 0;
    while (!this.view.result && !arrived(this.view) && botActions < mostBotActions) {
      let action = this.#takeScripted();
      if (action === undefined) {
        const side = this.view.actors[this.view.to_act ?? ""]?.side ?? "";
        const bot = own(opening.bots, side) ?? this.#usualBots.get(side) ?? "greedy";
        action = await this.bots.choose(game, { seed: opening.seed, actions }, bot, stop);
        if (stop.aborted) return;
        game.apply(action);
        botActions++;
      }
      actions.push(action);
      this.view = this.#look();
    }
  }

  backToOpening(): void {
    this.game.rewind(this.#opened);
    this.actions.length = this.#opened;
    this.view = this.#look();
  }

  /** It is tried and not looked up, since a timeout or a change by hand is never listed as legal. */
  #takeScripted(): string | undefined {
    const { script } = this.opening;
    if (this.actions.length >= this.#scriptEnds) return undefined;
    const action = script[this.actions.length];
    try {
      if (action !== undefined) this.game.apply(action);
      return action;
    } catch {
      this.#scriptEnds = this.actions.length;
      return undefined;
    }
  }

  #look(): View {
    return this.game.view(null, { since: this.actions.length + 1 });
  }
}
