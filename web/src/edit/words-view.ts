import type { Ruleset, UnknownWords } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { readCards } from "../../../wasm/src/sheets";
import base from "../shared/base.css";
import { element } from "../shared/elements";
import { own } from "../shared/own";
import { counted, messageOf } from "../shared/words";
import forms from "../site/forms.css";
import { ProjectElement } from "../site/project-element";
import { emphasised } from "../table/parts/emphasis";
import form from "./form.css";
import { glossaryOf } from "./glossary";
import { type Lesson, lessonFor, lessonForm, lessonOf } from "./lesson";
import type { Change } from "./patch";
import menus from "./sentences/menus.css";
import { teach } from "./teach";
import styles from "./words-view.css";

const pageSize = 20;
const mostCardsNamed = 3;

/** The words on the cards that are not understood yet, each to be explained once, and those that have been. */
@element("attrition-words-view")
export class WordsView extends ProjectElement {
  static override styles = [base, forms, form, menus, styles];

  /** The one that is being written. It joins the ruleset only when it works. */
  @state() private lesson: Lesson | undefined;
  @state() private limit = pageSize;
  @state() private outcome = "";
  @state() private failure = "";

  #read: { rules: Ruleset; unknown: UnknownWords[]; stale: number } | undefined;

  get #reading() {
    const { rules } = this.project;
    if (this.#read?.rules !== rules) {
      const { unknown, cards } = readCards(rules);
      this.#read = { rules, unknown, stale: Object.keys(cards).length };
    }
    return this.#read;
  }

  get #short(): number {
    return Object.values(this.project.description.cards).filter(({ simulated }) => simulated)
      .length;
  }

  #teach(changes: () => Change[]): void {
    const before = this.#short;
    try {
      teach(this.project, changes());
      const gained = before - this.#short;
      const outcome =
        gained > 0
          ? `That completed ${counted(gained, "card")}.`
          : "The cards have been read again.";
      Object.assign(this, { lesson: undefined, outcome, failure: "" });
      void this.updateComplete.then(() =>
        this.renderRoot.querySelector<HTMLElement>("h3")?.focus(),
      );
    } catch (error) {
      this.failure = `Nothing was changed: ${messageOf(error)}`;
    }
  }

  protected override render() {
    const { unknown, stale } = this.#reading;
    const total = Object.keys(this.project.description.cards).length;
    const glossary = glossaryOf(this.project);
    return html`<h3 tabindex="-1">${total - this.#short} of ${counted(total, "card")} are fully simulated. ${this.outcome}</h3>
      ${stale > 0 ? html`<div class="notice"><p>The rules have changed since ${counted(stale, "card")} had their text read.</p><button class="button" @click=${() => this.#teach(() => [])}>Read them again</button></div>` : nothing}
      ${this.failure && !this.lesson ? html`<p class="problem" role="alert">${this.failure}<attrition-help topic="words"></attrition-help></p>` : nothing}
      <p class="help">${unknown.length > 0 ? "Say once what your words mean, and every card that uses them follows. Those that complete the most cards come first." : "No card has words that are waiting to be explained."}</p>
      <ul>${repeat(
        unknown.slice(0, this.limit),
        ({ kind, words }) => kind + words,
        (each) =>
          this.#row(each.words, this.#uses(each), "Explain", () => lessonFor(each), each.cards[0]),
      )}</ul>
      ${unknown.length > this.limit ? html`<button class="button" @click=${() => Object.assign(this, { limit: this.limit + pageSize })}>Show more of the ${unknown.length}</button>` : nothing}
      ${glossary.length > 0 ? html`<h3>Your phrases</h3>` : nothing}
      <ul>${glossary.map(({ words, taught, meaning }) => this.#row(words, meaning, "Change", () => lessonOf(words, taught)))}</ul>`;
  }

  #uses({ kind, cards, completes }: UnknownWords): string {
    const names = cards
      .slice(0, mostCardsNamed)
      .map((id) => this.project.description.cards[id]?.name ?? id);
    const others = cards.length - names.length;
    return `A ${kind} on ${names.join(", ")}${others > 0 ? ` and ${others} more` : ""}.${completes > 0 ? ` Completes\u00a0${completes}.` : ""}`;
  }

  #row(words: string, about: string, verb: string, start: () => Lesson, card?: string) {
    const lesson = this.lesson?.was === words ? this.lesson : undefined;
    const open = (next: Lesson | undefined) =>
      Object.assign(this, { lesson: next, failure: "", outcome: "" });
    const { name, text } = own(this.project.description.cards, card ?? "") ?? {};
    const example = text ? html`<p class="help">${name}: <q>${emphasised(text)}</q></p>` : nothing;
    return html`<li>
      <p><b>${words}</b> <small>${about}</small></p>
      <button class="button" aria-label="${lesson ? "Close" : verb} ${words}" aria-expanded=${Boolean(lesson)} @click=${() => open(lesson ? undefined : start())}>${lesson ? "Close" : verb}</button>
      ${
        lesson
          ? html`<div class="keys">${example}${lessonForm(this.project, lesson, open, (changes) => this.#teach(changes))}
        ${this.failure ? html`<p class="problem" role="alert">${this.failure}<attrition-help topic="words"></attrition-help></p>` : nothing}</div>`
          : nothing
      }
    </li>`;
  }
}
