import { type Description, type Printout, printout, type Ruleset } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import base from "../shared/base.css";
import { element, Watching } from "../shared/elements";
import { counted } from "../shared/words";
import { choice } from "../site/fields";
import forms from "../site/forms.css";
import { ProjectElement } from "../site/project-element";
import { pictures } from "../table/art/pictures";
import emblem from "../table/styles/emblem.css";
import { type Copy, cardPages, cardsOnPage } from "./cards";
import paper from "./paper.css";
import styles from "./print.css";
import { trackPages } from "./tracks";

const papers = { A4: "210mm 297mm", Letter: "8.5in 11in" };
type Paper = keyof typeof papers;

const parts = ["Cards", "Tracks", "Rules", "Pictures"] as const;
type Part = (typeof parts)[number];

/** More would make the page too slow to lay out; a deck at a time is always fewer. */
const mostCards = 2000;

function copiesIn(decks: Printout["decks"], oneOfEach: boolean): Copy[] {
  const copies: Copy[] = [];
  const seen = new Set<string>();
  for (const { name, cards } of decks) {
    for (const [id, count] of Object.entries(cards)) {
      if (oneOfEach && seen.has(id)) continue;
      seen.add(id);
      copies.push(...Array(oneOfEach ? 1 : count).fill({ id, deck: oneOfEach ? "" : name }));
      if (copies.length > mostCards) return copies;
    }
  }
  return copies;
}

function rulesPages({ name, description }: Description, chapters: Printout["rules"]) {
  return html`<article class="page rules">
    <h2>${name || "Rules"}</h2>
    <p class="pitch">${description}</p>
    <div class="chapters">${chapters.map(
      ({ title, paragraphs }) =>
        html`<h3>${title}</h3>${paragraphs.map((text) => html`<p>${text}</p>`)}`,
    )}</div>
  </article>`;
}

/** The game on paper: cards to cut out, tracks for cubes, and the rules. */
@element("attrition-print")
export default class Print extends ProjectElement {
  static override styles = [base, forms, styles, emblem, paper];

  @state() private paper: Paper = /-(US|CA|MX)$/.test(navigator.language) ? "Letter" : "A4";
  @state() private leftOut: Part[] = [];
  /** "all", "each", or the position of one deck. */
  @state() private selection = "all";

  /** The size of a page can be set only by the document. */
  readonly #pageRule = new CSSStyleSheet();
  #made: { rules: Ruleset; printout: Printout } | undefined;

  constructor() {
    super();
    new Watching(this, () => pictures);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#pageRule];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
      (sheet) => sheet !== this.#pageRule,
    );
  }

  get #printout(): Printout {
    const { rules } = this.project;
    if (this.#made?.rules !== rules) this.#made = { rules, printout: printout(rules) };
    return this.#made.printout;
  }

  protected override updated(): void {
    this.#pageRule.replaceSync(`@page { size: ${papers[this.paper]}; margin: 12mm }
      @page cards { margin: 0 }
      @media print { :root { color-scheme: light } body { background: none } }`);
  }

  #toggle(part: Part): void {
    const others = this.leftOut.filter((other) => other !== part);
    this.leftOut = others.length < this.leftOut.length ? others : [...others, part];
  }

  protected override render() {
    const { description, rules, loaded } = this.project;
    const { decks, rules: chapters } = this.#printout;
    const has = (part: Part) => !this.leftOut.includes(part);
    const deck = decks[Number(this.selection)];
    const copies = has("Cards") ? copiesIn(deck ? [deck] : decks, this.selection === "each") : [];
    const fits = copies.length <= mostCards;
    return html`${this.#settings(fits ? copies.length : 0)}
      ${fits ? nothing : html`<p class="problem" role="alert">That is more than ${counted(mostCards, "card")}. Print one deck at a time.</p>`}
      <section class="sheets ${this.paper} ${has("Pictures") ? "" : "bare"}" aria-label="Pages" tabindex="0">
        ${fits ? cardPages(description, copies) : nothing}
        ${has("Tracks") ? trackPages(description, rules.start({ seed: loaded.seed }).view()) : nothing}
        ${has("Rules") ? rulesPages(description, chapters) : nothing}
      </section>`;
  }

  #settings(cards: number) {
    const choosePaper = (id: string) => {
      this.paper = id as Paper;
    };
    const chooseCards = (id: string) => {
      this.selection = id;
    };
    const sizes = Object.keys(papers).map((id) => [id, id] as const);
    const decks = this.#printout.decks.map(({ name }, index) => [`${index}`, name] as const);
    return html`<section class="panel" aria-labelledby="print">
      <h2 id="print">Print and play</h2>
      ${choice("Paper", this.paper, sizes, choosePaper)}
      ${choice("Which cards", this.selection, [["all", "Every deck"], ["each", "One of each"], ...decks], chooseCards)}
      <div class="toolbar">${parts.map(
        (part) =>
          html`<label class="check"><input type="checkbox" .checked=${!this.leftOut.includes(part)} @change=${() => this.#toggle(part)}>${part}</label>`,
      )}</div>
      ${this.leftOut.includes("Pictures") ? nothing : pictures.question(this.project.description)}
      <p role="status">${counted(cards, "card")} on ${counted(Math.ceil(cards / cardsOnPage), "page")}.</p>
      <button class="button primary" @click=${() => print()}>Print, or save as PDF</button>
      <p class="help">Print at 100%, not “fit to page”: a card is then 63 × 88 mm, and fits a standard sleeve. Cut along the marks.</p>
    </section>`;
  }
}
