import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import type { Match } from "../match/match";
import { swingOf } from "../match/swing";
import base from "../shared/base.css";
import { element } from "../shared/elements";
import { messageOf, wholePercent } from "../shared/words";
import forms from "./forms.css";
import { pool } from "./pool";

/** Asks the learner on which turn a finished game swung. It takes seconds to train, so it waits to be asked. */
@element("attrition-turning-point")
export class TurningPoint extends LitElement {
  static override styles = [base, forms];

  @property({ attribute: false }) match!: Match;

  @state() private answer: unknown;

  readonly #leaving = new AbortController();

  /** The side whose chances are told: the person's if there is one, and else the winner. */
  get #side(): string {
    const { seats, view } = this.match;
    const people = Object.keys(seats).filter((side) => seats[side] === null);
    return (people.length === 1 ? people[0] : view.result?.winner) ?? Object.keys(seats)[0] ?? "";
  }

  protected override firstUpdated(): void {
    if (this.match.rules.learner.isReady(this.#side)) void this.#ask();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leaving.abort();
  }

  protected override render() {
    return html`<p role="status">${this.answer ?? nothing}</p>
      ${this.answer ? nothing : html`<button class="link" @click=${this.#ask}>On which turn did it swing?</button>`}`;
  }

  async #ask(): Promise<void> {
    const { match } = this;
    const { rules, seed, line, log, view, seats } = match;
    const side = this.#side;
    const onLearning = (share: number) => {
      this.answer = `A bot is learning the game, to judge it: ${wholePercent(share)}.`;
    };
    try {
      const played = { seed, actions: line.slice(0, view.step).map(({ action }) => action) };
      const { signal } = this.#leaving;
      const chances = await rules.learner.prospects(played, side, { pool, signal, onLearning });
      const swing = swingOf(log, chances, view.result?.winner === side);
      if (!swing) {
        this.answer = "No one turn swung it.";
        return;
      }
      const { turn, before, after } = swing;
      const whose =
        match.viewer === side && seats[side] === null ? "your" : `${view.sides[side]?.name}'s`;
      this.answer = html`<b>It swung in round ${turn.round}, on ${view.actors[turn.actor ?? ""]?.name}'s turn.</b>
        By a trained bot's guess, ${whose} chances went from ${wholePercent(before)} to ${wholePercent(after)}.
        <button class="link" @click=${() => match.goTo(turn.step)}>Go to that turn</button>`;
    } catch (error) {
      this.answer = messageOf(error);
    }
  }
}
