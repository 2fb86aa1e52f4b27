import type { Ruleset, View } from "attrition-engine";
import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import type { Match } from "../match/match";
import base from "../shared/base.css";
import { learns } from "../shared/bots";
import { element, Watching } from "../shared/elements";
import { messageOf, wholePercent } from "../shared/words";
import { botName } from "./bot-menu";
import coach from "./coach.css";
import { pool } from "./pool";

interface Training {
  rules: Ruleset;
  side: string;
  bot: string;
  stopping: AbortController;
  /** From 0 to 1, while it lasts. */
  share?: number | undefined;
}

/** Trains the bots that are seated in a match, says how far they have got, and gives hints. */
@element("attrition-coach")
export class Coach extends LitElement {
  static override styles = [base, coach];

  @property({ attribute: false }) match!: Match;

  /** Good only for the position in `view`. */
  @state() private hint: { view: View; words: unknown } | undefined;
  @state() private failure = "";

  #trainings: Training[] = [];
  /** For whom a hint was asked. Until the rules change, a better bot is trained for them. */
  #advised: { rules: Ruleset; side: string } | undefined;

  constructor() {
    super();
    new Watching(this, () => this.match);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const { stopping } of this.#trainings.splice(0)) stopping.abort();
  }

  protected override willUpdate(): void {
    const { match } = this;
    if (!this.isConnected) return;
    const advised = this.#advised?.rules === match.rules ? this.#advised.side : undefined;
    const wanted = Object.entries(match.seats).flatMap(([side, seated]) => {
      const bot = seated ?? (side === advised ? "search" : null);
      return bot && learns(match.rules, bot) ? { side, bot } : [];
    });
    const earlier = this.#trainings;
    this.#trainings = wanted.map(
      ({ side, bot }) =>
        earlier.find(
          (each) => each.rules === match.rules && each.side === side && each.bot === bot,
        ) ?? this.#train(side, bot),
    );
    for (const each of earlier) if (!this.#trainings.includes(each)) each.stopping.abort();
  }

  protected override render() {
    const { match } = this;
    const hint = this.hint?.view === match.view ? this.hint.words : undefined;
    const pupil = this.#trainings.find(
      ({ side, share }) => share !== undefined && match.seats[side],
    );
    return html`${match.awaitsViewer && !match.handOver ? html`<button @click=${this.#advise}>Hint</button>` : nothing}
      <span aria-live="polite">${hint}${this.failure}${this.failure ? html`<attrition-help topic="bots"></attrition-help>` : nothing}</span>
      ${pupil && !hint ? this.#progress(pupil) : nothing}`;
  }

  #progress({ side, bot, share = 0 }: Training) {
    const { match } = this;
    return html`<span>${match.view.sides[side]?.name} plays as Easy while ${botName(match.rules, bot)} learns this game: ${wholePercent(share)}.</span>
      <button @click=${() => match.seat(side, "greedy")}>Stay on Easy</button>`;
  }

  #train(side: string, bot: string): Training {
    const training: Training = {
      rules: this.match.rules,
      side,
      bot,
      stopping: new AbortController(),
    };
    const { signal } = training.stopping;
    const onLearning = (share: number | undefined) => {
      training.share = share;
      this.requestUpdate();
    };
    this.failure = "";
    this.match.rules.learner
      .prepare(side, bot, { pool, signal, onLearning })
      .catch((error) => {
        if (!signal.aborted)
          this.failure = `A bot could not be trained, and plays as Easy: ${messageOf(error)}`;
      })
      .finally(() => onLearning(undefined));
    return training;
  }

  async #advise(): Promise<void> {
    const { rules, seed, line, view, asked = "" } = this.match;
    const say = (words: unknown) => {
      if (this.match.view === view) this.hint = { view, words };
    };
    this.#advised = { rules, side: asked };
    say("Thinking…");
    try {
      const bot = rules.learner.isReady(asked) ? "search" : "greedy";
      const played = { seed, actions: line.slice(0, view.step).map(({ action }) => action) };
      const action = await rules.learner.think(played, bot, { pool });
      const { label = action } = view.actions.find(({ text }) => text === action) ?? {};
      say(
        html`The ${botName(rules, bot)} bot's choice: <b>${label}</b>.${bot === "greedy" ? " Hard is still learning." : ""}`,
      );
    } catch (error) {
      say(messageOf(error));
    }
  }
}
