import type { Description, Printout, Ruleset } from "attrition-engine";
import { html, nothing } from "lit";
import { query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { glossaryOf } from "../edit/glossary";
import base from "../shared/base.css";
import { download, fileName } from "../shared/download";
import { element, entered, Watching } from "../shared/elements";
import { counted, messageOf } from "../shared/words";
import { choice } from "../site/fields";
import forms from "../site/forms.css";
import { ProjectElement } from "../site/project-element";
import { pictures } from "../table/art/pictures";
import cardStyles from "../table/styles/cards.css";
import emblem from "../table/styles/emblem.css";
import { type Copy, cardPages, cardsOnPage } from "./cards";
import { printoutOf } from "./decks";
import { dungeonPages, waitingMonsters } from "./dungeon";
import { fittedSizes, legiblePoints, type Printed, type TextSizes } from "./faces";
import faceStyles from "./faces.css";
import paper from "./paper.css";
import styles from "./print.css";
import { trackPages } from "./tracks";

const papers = { A4: "210mm 297mm", Letter: "8.5in 11in" };
type Paper = keyof typeof papers;

const parts = ["Cards", "Tracks", "Rules", "Dungeon", "Pictures"] as const;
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

function rulesPages(
  { name, description, cards }: Description,
  { rules: chapters, decks }: Printout,
  glossary: ReturnType<typeof glossaryOf>,
) {
  return html`<article class="page rules">
    <h2>${name || "Rules"}</h2>
    <p class="pitch">${description}</p>
    <div class="chapters">${chapters.map(
      ({ title, paragraphs }) =>
        html`<h3>${title}</h3>${paragraphs.map((text) => html`<p>${text}</p>`)}`,
    )}
      ${glossary.length > 0 ? html`<h3>Words on the cards</h3>` : nothing}
      ${glossary.map(({ words, meaning }) => html`<p><b>${words}:</b> ${meaning}</p>`)}
      ${decks.length > 0 ? html`<h3>The decks</h3>` : nothing}
      ${decks.map(
        (deck) =>
          html`<p class="list">${deck.name}: ${Object.entries(deck.cards)
            .map(([id, count]) => `${count} ${cards[id]?.name}`)
            .join(", ")}.</p>`,
      )}
    </div>
  </article>`;
}

/** The game on paper: cards to cut out, tracks for cubes, the rules and the dungeon. */
@element("attrition-print")
export default class Print extends ProjectElement {
  static override styles = [base, forms, styles, emblem, cardStyles, faceStyles, paper];

  @state() private paper: Paper = /-(US|CA|MX)$/.test(navigator.language) ? "Letter" : "A4";
  @state() private leftOut: Part[] = [];
  /** "all", "each", or the position of one deck. */
  @state() private selection = "all";

  @state() private sizes: TextSizes = new Map();
  /** Where the pictures for Tabletop Simulator will be put. */
  @state() private folder = "";
  @state() private progress = "";
  @state() private failure = "";
  @query(".stage") private stage!: HTMLElement;

  #fitted: Ruleset | undefined;
  #exporting: AbortController | undefined;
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
    const { rules, engine, loaded } = this.project;
    if (this.#made?.rules !== rules) this.#made = { rules, printout: printoutOf(engine, loaded) };
    return this.#made.printout;
  }

  get #printed(): Printed {
    return { description: this.project.description, smallPrint: this.#printout.small_print };
  }

  protected override updated(): void {
    const { rules, description } = this.project;
    if (this.#fitted !== rules && !this.#exporting) {
      this.#fitted = rules;
      this.sizes = fittedSizes(this.#printed, Object.keys(description.cards), this.stage);
    }
    this.#pageRule.replaceSync(`@page { size: ${papers[this.paper]}; margin: 12mm }
      @page cards { margin: 0 }
      @media print { :root { color-scheme: light } body { background: none } }`);
  }

  #toggle(part: Part): void {
    const others = this.leftOut.filter((other) => other !== part);
    this.leftOut = others.length < this.leftOut.length ? others : [...others, part];
  }

  async #export(forTabletop: boolean): Promise<void> {
    if (this.#exporting) return;
    this.#exporting = new AbortController();
    const { signal } = this.#exporting;
    const { sizes, stage, folder } = this;
    const { decks: all } = this.#printout;
    const chosen = all[Number(this.selection)];
    const decks = chosen ? [chosen] : all;
    const onProgress = (done: number, of: number) => {
      this.progress = `Drawn ${done} of ${counted(of, "card")}.`;
    };
    const studio = { printed: this.#printed, sizes, stage, signal, onProgress };
    try {
      this.failure = "";
      const { singlePictures, tabletopPictures } = await import("./pictures");
      const zip = await (forTabletop
        ? tabletopPictures(studio, decks, folder)
        : singlePictures(studio, decks));
      download(
        fileName(`${studio.printed.description.name} ${forTabletop ? "tabletop" : "cards"}`, "zip"),
        "application/zip",
        zip,
      );
    } catch (error) {
      if (!signal.aborted) this.failure = `The pictures could not be made: ${messageOf(error)}`;
    }
    this.#exporting = undefined;
    this.progress = "";
  }

  #tooSmall() {
    const { cards } = this.project.description;
    const names = [...this.sizes]
      .filter(([, points]) => points < legiblePoints)
      .map(([id]) => cards[id]?.name);
    if (names.length === 0) return nothing;
    return html`<p class="problem" role="alert">The text is too small to read, under ${legiblePoints} points, on: ${names.join("; ")}.<attrition-help topic="printing"></attrition-help></p>`;
  }

  protected override render() {
    const { description, rules, loaded } = this.project;
    const { decks } = this.#printout;
    const has = (part: Part) => !this.leftOut.includes(part);
    const deck = decks[Number(this.selection)];
    const copies = has("Cards") ? copiesIn(deck ? [deck] : decks, this.selection === "each") : [];
    const fits = copies.length <= mostCards;
    const start = rules.start({ seed: loaded.seed }).view();
    const hasDungeon = start.expedition !== undefined;
    return html`${this.#settings(fits ? copies.length : 0, hasDungeon)}
      ${fits ? nothing : html`<p class="problem" role="alert">That is more than ${counted(mostCards, "card")}. Print one deck at a time.</p>`}
      ${this.#tooSmall()}
      <div class="stage ${has("Pictures") ? "" : "bare"}" aria-hidden="true"></div>
      <section class="sheets ${this.paper} ${has("Pictures") ? "" : "bare"}" aria-label="Pages" tabindex="0">
        ${fits ? cardPages(this.#printed, copies, this.sizes) : nothing}
        ${has("Tracks") ? trackPages(description, start, hasDungeon ? waitingMonsters(this.project) : []) : nothing}
        ${has("Rules") ? rulesPages(description, this.#printout, glossaryOf(this.project)) : nothing}
        ${has("Dungeon") && hasDungeon ? guard([loaded], () => dungeonPages(this.project)) : nothing}
      </section>`;
  }

  #settings(cards: number, hasDungeon: boolean) {
    const offered = parts.filter((part) => part !== "Dungeon" || hasDungeon);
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
      <div class="toolbar">${offered.map(
        (part) =>
          html`<label class="check"><input type="checkbox" .checked=${!this.leftOut.includes(part)} @change=${() => this.#toggle(part)}>${part}</label>`,
      )}</div>
      ${this.leftOut.includes("Pictures") ? nothing : pictures.question(this.project.description)}
      <p role="status">${counted(cards, "card")} on ${counted(Math.ceil(cards / cardsOnPage), "page")}.</p>
      <button class="button primary" @click=${() => print()}>Print, or save as PDF</button>
      <p class="help">Print at 100%, not “fit to page”: a card is then 63 × 88 mm, and fits a standard sleeve. Cut along the marks.</p>
      <h2>For a virtual table</h2>
      <button class="button" @click=${() => this.#export(false)}>Save a PNG of each card</button>
      <label class="folder">Address of the folder that will hold the pictures
        <input type="text" inputmode="url" placeholder="https://…" .value=${this.folder} @input=${(event: Event) => Object.assign(this, { folder: entered(event).trim() })}>
      </label>
      <button class="button" @click=${() => this.#export(true)}>Save for Tabletop Simulator</button>
      <p class="help">Put the pictures at that address, and decks.json among the game's Saved Objects. Other players see only pictures that are on the web.</p>
      ${this.progress ? html`<div class="notice"><p>${this.progress}</p><button class="button" @click=${() => this.#exporting?.abort()}>Cancel</button></div>` : nothing}
      ${this.failure ? html`<p class="problem" role="alert">${this.failure}<attrition-help topic="printing"></attrition-help></p>` : nothing}
    </section>`;
  }
}
