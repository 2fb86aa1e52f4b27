import type { Game, Ruleset, View } from "attrition-engine";
import { own } from "../../shared/own";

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

/** Bots play on the page's own thread, so they stop here whatever was asked. */
const mostBotActions = 3000;

/** A game that plays itself: by its script while that is legal, and from then on by bots. */
export class Autoplay {
  readonly game: Game;
  readonly actions: string[] = [];
  /** What every side knows, without the events. */
  view: View;
  #script: readonly string[];

  constructor(
    rules: Ruleset,
    private readonly opening: Opening,
  ) {
    const { seed, script, round, step } = opening;
    this.game = rules.start({ seed });
    this.#script = script;
    this.view = this.#look();
    this.playUntil((view) => view.round >= (round ?? 0) && view.step >= (step ?? 0));
  }

  playUntil(arrived: (view: View) => boolean): void {
    let botActions = 0;
    while (!this.view.result && !arrived(this.view) && botActions < mostBotActions) {
      let action = this.#takeScripted();
      if (action === undefined) {
        const side = this.view.actors[this.view.to_act ?? ""]?.side ?? "";
        action = this.game.suggest(own(this.opening.bots, side));
        this.game.apply(action);
        botActions++;
      }
      this.actions.push(action);
      this.view = this.#look();
    }
  }

  /** It is tried and not looked up, since a timeout or a change by hand is never listed as legal. */
  #takeScripted(): string | undefined {
    const action = this.#script[this.actions.length];
    try {
      if (action !== undefined) this.game.apply(action);
      return action;
    } catch {
      this.#script = [];
      return undefined;
    }
  }

  #look(): View {
    return this.game.view(null, { since: this.actions.length + 1 });
  }
}
