import type { Json } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import base from "../shared/base.css";
import { element, entered, Watching } from "../shared/elements";
import { counted, title } from "../shared/words";
import forms from "../site/forms.css";
import { submitted } from "../site/submitted";
import { pictures } from "../table/art/pictures";
import { cardFace } from "../table/parts/card";
import cards from "../table/styles/cards.css";
import emblem from "../table/styles/emblem.css";
import cardsView from "./cards-view.css";
import { copiesIn, deckName, deckPaths, ranksOf, withCopies, withoutCard } from "./decks";
import { edit, freshId, isBlank } from "./editing";
import { FormElement } from "./form";
import form from "./form.css";
import { rulesetSchema, schemaAt } from "./schema";
import menus from "./sentences/menus.css";
import type { Path } from "./tree";

const pageSize = 60;
const mostCopies = 500;
/** Those that the reader of card text writes. */
const ruleKeys = ["effect", "target", "if", "stays", "keywords", "auras", "rules", "unit.rules"];

/** Every card as it looks on the table; one of them, with its form. */
@element("attrition-cards-view")
export class CardsView extends FormElement {
  static override styles = [base, forms, cards, emblem, form, menus, cardsView];

  @state() private picked = "";
  @state() private sought = "";
  @state() private limit = pageSize;

  constructor() {
    super();
    new Watching(this, () => pictures);
  }

  protected override render() {
    return this.valueAt(["cards", this.picked]) === undefined
      ? this.#grid()
      : this.#editor(this.picked);
  }

  /** A card that has never loaded has no face yet. A family shows its lowest rank. */
  #face(id: string) {
    const { description } = this.project;
    const shown = Object.hasOwn(description.cards, id) ? id : ranksOf(description, id)[0];
    return shown
      ? cardFace({ description }, { id: shown })
      : html`<span class="unloaded">${title(id)}</span>`;
  }

  #grid() {
    const { cards: known } = this.project.description;
    const sought = this.sought.trim().toLowerCase();
    const ids = Object.keys(this.valueAt(["cards"]) ?? {}).filter((id) =>
      `${id} ${known[id]?.name} ${known[id]?.text}`.toLowerCase().includes(sought),
    );
    const seek = (event: Event) => {
      this.sought = entered(event);
    };
    const showMore = () => {
      this.limit += pageSize;
    };
    return html`<div class="top">
        <form class="entry" @submit=${submitted(({ name = "" }) => this.#create(name, {}))}>
          <input type="text" name="name" required autocomplete="off" aria-label="Name of a new card" placeholder="Name of a new card">
          <button class="button primary">Add card</button>
        </form>
        <input type="text" aria-label="Find a card" placeholder="Find a card" .value=${this.sought} @input=${seek}>
      </div>
      <div class="grid">${repeat(
        ids.slice(0, this.limit),
        (id) => id,
        (id) =>
          html`<button data-card=${id} @click=${() => this.#pick(id, "h3")}>${this.#face(id)}${this.hasFault(["cards", id]) ? html`<b class="fault">Needs mending</b>` : known[id] && isBlank(known[id]) ? html`<b class="fault">Does nothing</b>` : nothing}</button>`,
      )}</div>
      ${ids.length === 0 ? html`<p class="help">There are no such cards.</p>` : nothing}
      ${ids.length > this.limit ? html`<button class="button" @click=${showMore}>Show more of the ${counted(ids.length, "card")}</button>` : nothing}`;
  }

  #editor(id: string) {
    const { project } = this;
    const path = ["cards", id];
    const name = project.description.cards[id]?.name ?? title(id);
    const decks = deckPaths(this.valueAt([]));
    const remove = () => {
      edit(project, [{ path }, ...withoutCard(this.valueAt([]), id)]);
      void this.#pick("", "input");
    };
    return html`<div class="top">
        <button class="button" @click=${() => this.#pick("", `[data-card="${CSS.escape(id)}"]`)}>‹ All cards</button>
        <h3 tabindex="-1">${name}</h3>
        <button class="button" @click=${() => this.#create(`${name} copy`, this.valueAt(path) ?? {})}>Duplicate</button>
        <button class="button" @click=${remove}>Remove</button>
      </div>
      <div class="editor">
        <div class="preview">
          ${this.#face(id)}
          <fieldset><legend>Copies in each deck</legend>${decks.map((deck) => this.#copies(deck, id))}</fieldset>
        </div>
        <div class="keys">${this.#shortfall(id)}${this.keys(schemaAt(rulesetSchema(project.engine), path) ?? {}, path)}</div>
      </div>`;
  }

  /** What of the card is not in force, and the ways to settle that. */
  #shortfall(id: string) {
    const { project } = this;
    const card = project.description.cards[id];
    if (!card?.simulated) return nothing;
    const drop = (label: string, keys: string[]) =>
      html`<button class="button" @click=${() =>
        edit(
          project,
          keys.map((key) => ({ path: ["cards", id, ...key.split(".")] })),
        )}>${label}</button>`;
    const hasDrifted = card.unread?.some((entry) => entry.startsWith("The text and the effect"));
    return html`<div class="notice shortfall">
      <p><b>Not simulated:</b> ${card.unread?.join("; ") || "it does nothing yet"}.</p>
      ${hasDrifted ? [drop("Make the effect follow the text", ruleKeys), drop("Write the text from the effect", ["text"])] : nothing}
      ${hasDrifted ? nothing : html`<button class="button" @click=${() => this.dispatchEvent(new Event("explain"))}>Explain its words</button>`}
      ${drop("It does all that it says", ["simulated", "unread"])}
    </div>`;
  }

  #copies(deck: Path, card: string) {
    const { project } = this;
    const change = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.reportValidity())
        edit(project, withCopies(this.valueAt([]), deck, card, Number(input.value)));
    };
    return html`<label>${deckName(project.description, this.valueAt([]), deck)}
      <input type="number" min="0" max=${mostCopies} .value=${String(copiesIn(this.valueAt(deck), card))} @change=${change}>
    </label>`;
  }

  #create(name: string, model: Json): void {
    const id = freshId(name, this.valueAt(["cards"]));
    edit(this.project, [
      { path: ["cards", id], value: model },
      { path: ["cards", id, "name"], value: name === title(id) ? undefined : name },
    ]);
    void this.#pick(id, "h3");
  }

  async #pick(id: string, focus: string): Promise<void> {
    this.picked = id;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(focus)?.focus();
  }
}
