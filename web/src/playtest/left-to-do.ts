import type { CardInfo } from "attrition-engine";
import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import base from "../shared/base.css";
import { element, Watching } from "../shared/elements";
import forms from "../site/forms.css";
import { emphasised } from "../table/parts/emphasis";
import "./by-hand";
import styles from "./left-to-do.css";
import type { Playtest } from "./playtest";

const mostShown = 3;

const withoutStop = (text: string) => text.replace(/\.$/, "");

function task({ name, text, unread = [], simulated }: CardInfo, by: string | undefined) {
  const left = withoutStop(unread.join(". "));
  const saysMore = simulated === "partial" && withoutStop(text) !== left;
  return html`<p><b>${by} played ${name}. Do this by hand:</b> ${emphasised(left)}.
    ${saysMore ? html`<span class="help">Its whole text: ${emphasised(text)}</span>` : nothing}</p>`;
}

/** What the cards just played leave for people to do, and the means to do it. */
@element("attrition-left-to-do")
export class LeftToDo extends LitElement {
  static override styles = [base, forms, styles];

  @property({ attribute: false }) playtest!: Playtest;

  /** Plays up to this step of this game have been dealt with. */
  @state() private done = { playtest: this.playtest, seed: "", step: 0 };
  @state() private isOpen = false;

  constructor() {
    super();
    new Watching(this, () => this.playtest.match);
    new Watching(this, () => this.playtest);
  }

  /** For what is done by hand with no card to ask for it. */
  open(): void {
    this.isOpen = true;
  }

  protected override willUpdate(): void {
    const { playtest, done } = this;
    const { view, seed } = playtest.match;
    // What was played before this table was opened is past, and an undone play is asked about again.
    const isAnother = done.playtest !== playtest || done.seed !== seed;
    if (isAnother || view.step < done.step) this.done = { playtest, seed, step: view.step };
  }

  protected override render() {
    const { view, log, description } = this.playtest.match;
    if (view.result) return nothing;
    const plays = log
      .slice(this.done.step + 1, view.step + 1)
      .flat()
      .flatMap(({ type, card, actor = "" }) => {
        const played = type === "play" && card ? description.cards[card] : undefined;
        return played?.simulated && played.unread ? [{ played, by: view.actors[actor]?.name }] : [];
      })
      .slice(-mostShown);
    if (plays.length === 0 && !this.isOpen) return nothing;
    const finish = () =>
      Object.assign(this, { isOpen: false, done: { ...this.done, step: view.step } });
    const keepFromTable = (event: Event) => event.stopPropagation();
    return html`<section class="panel" aria-label="To do by hand" @keydown=${keepFromTable}>
      <div class="work">
        <div role="status">${plays.map(({ played, by }) => task(played, by))}</div>
        <attrition-by-hand .playtest=${this.playtest}></attrition-by-hand>
      </div>
      <button class="button primary" @click=${finish}>Done</button>
    </section>`;
  }
}
