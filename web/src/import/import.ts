import { exportSheet, type GameKind } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { writtenTree } from "../edit/editing";
import { historyOf } from "../edit/history";
import { patch } from "../edit/patch";
import { at } from "../edit/tree";
import base from "../shared/base.css";
import { download, fileName } from "../shared/download";
import { draftOf } from "../shared/draft";
import { element, entered, Watching } from "../shared/elements";
import { option } from "../shared/option";
import { messageOf, shown } from "../shared/words";
import forms from "../site/forms.css";
import { navigation } from "../site/navigation";
import { ProjectElement } from "../site/project-element";
import { submitted } from "../site/submitted";
import { changesPanel } from "./changes";
import { cardsPanel, coverageSentence } from "./coverage";
import { droppedSheet } from "./dropped";
import styles from "./import.css";
import { type Choices, mappingPanel } from "./mapping";
import { type Destination, isFromSheet, newGame, type Reading, read } from "./reading";
import { type Source, sourceAt, sourceIn } from "./source";

const example = `Name\tCopies\tCost\tText
Jab\t6\t1\tDeal 3 damage.
Brace\t4\t1\tGain 3 armor. Draw a card.
Sidestep\t3\t1\tDeal 2 damage. Swap places with an ally.
Flurry\t2\tX\tDeal X damage twice. Exhaust.`;

const games: [GameKind, string][] = [
  ["duel", "a duel, with creatures if there are any"],
  ["creatures", "a duel with creatures"],
  ["deckbuilder", "a deckbuilder"],
  ["coop", "a co-op against a monster"],
  ["sandbox", "a sandbox with no rules"],
];

// Values of the menu besides an actor's id, which cannot be spelt like these.
const wholeGame = "+update";
const newPrefix = "+new ";

/** From a spreadsheet to a game, and back. */
@element("attrition-import")
export default class Import extends ProjectElement {
  static override styles = [base, forms, styles];

  @state() private pasted = "";
  @state() private source: Source | undefined;
  @state() private columns: Choices = {};
  @state() private tabs: string[] = [];
  /** Empty until the designer chooses. */
  @state() private chosen = "";
  @state() private failure = "";
  @state() private isFetching = false;
  /** The text that the last import into the open game gave it. */
  @state() private imported = "";

  #read: { inputs: unknown[]; reading: Reading } | undefined;

  constructor() {
    super();
    new Watching(this, () => droppedSheet);
  }

  get #use(): string {
    const { chosen, project } = this;
    const exists = chosen.startsWith("+") || Object.hasOwn(project.description.actors, chosen);
    return exists ? chosen : isFromSheet(project) ? wholeGame : `${newPrefix}duel`;
  }

  get #reading(): Reading {
    const { source, columns, tabs, project } = this;
    const use = this.#use;
    const isNew = use.startsWith(newPrefix);
    const inputs = [source, columns, tabs, use, isNew || project.rules];
    if (!this.#read?.inputs.every((input, index) => input === inputs[index])) {
      const destination: Destination = isNew
        ? { game: use.slice(newPrefix.length) as GameKind }
        : { actor: use === wholeGame ? undefined : use };
      const reading = source ? read(project, { source, columns, tabs, destination }) : {};
      this.#read = { inputs, reading };
    }
    return this.#read.reading;
  }

  #paste(text: string): void {
    const firstLine = (sheet: string) => sheet.split("\n", 1)[0];
    if (firstLine(text) !== firstLine(this.pasted)) this.columns = {};
    const source = text.trim() ? { name: "pasted", sheet: text } : undefined;
    Object.assign(this, { source, pasted: text, tabs: [], failure: "" });
  }

  /** A failure leaves the sheet that was there. */
  async #take(coming: Promise<Source>): Promise<void> {
    try {
      Object.assign(this, { source: await coming, pasted: "", columns: {}, tabs: [], failure: "" });
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  #open(event: Event): void {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    // So that the same file can be opened again after it has changed.
    input.value = "";
    if (file) void this.#take(sourceIn(file));
  }

  async #fetch(address: string): Promise<void> {
    if (this.isFetching) return;
    this.isFetching = true;
    await this.#take(sourceAt(address.trim()));
    this.isFetching = false;
  }

  #play({ result, update }: Reading): void {
    const { project, source } = this;
    if (!result || !source) return;
    if (update && project.draft.source !== project.loaded.source) {
      this.failure =
        "Nothing was changed, since the open game has a slip in it. Mend that in Edit first.";
      return;
    }
    if (update) {
      historyOf(project);
      this.imported = patch(project.draft.source, update.changes);
      project.change({ source: this.imported });
    } else {
      project.begin({ draft: draftOf(newGame(result, source)) });
    }
    Object.assign(this, { failure: "", chosen: "" });
    navigation.go("Play");
  }

  #export(deck: string): void {
    const { rules, description } = this.project;
    try {
      download(fileName(description.name, "csv"), "text/csv", exportSheet(rules, { deck }));
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  protected override willUpdate(): void {
    const file = droppedSheet.take();
    if (file) void this.#take(sourceIn(file));
  }

  protected override render() {
    const reading = this.#reading;
    const { mapping, result, understood = {}, update, problem } = reading;
    const choose = (columns: Choices) => {
      this.columns = columns;
    };
    return html`<div class="stack">
        ${this.#sourcePanel(mapping?.tabs ?? this.tabs)}
        ${mapping ? mappingPanel(mapping, this.columns, choose) : nothing}
      </div>
      <div class="stack">
        ${[this.failure, problem].map((text) => (text ? html`<p class="problem" role="alert">${text}<attrition-help topic="sheet"></attrition-help></p>` : nothing))}
        ${this.#undo()}
        ${this.source ? this.#playPanel(reading) : nothing}
        ${update ? changesPanel(update.changes, update.before, update.after) : nothing}
        ${result ? cardsPanel(result, understood) : nothing}
        ${this.#exportPanel()}
      </div>`;
  }

  #undo() {
    const { project } = this;
    if (this.imported !== project.draft.source || !historyOf(project).canUndo) return nothing;
    return html`<div class="notice"><p>The last change to this game was an import.</p>
      <button class="button" @click=${() => historyOf(project).undo()}>Undo the import</button></div>`;
  }

  #sourcePanel(tabsRead: string[]) {
    const kept = shown(at(writtenTree(this.project) ?? {}, ["sheet", "address"]));
    const tabs = Array.isArray(this.source?.sheet) ? this.source.sheet : [];
    const toggle = (name: string) => {
      const others = tabsRead.filter((other) => other !== name);
      this.tabs = others.length < tabsRead.length ? others : [...others, name];
    };
    return html`<section class="panel" aria-labelledby="sheet">
      <h2 id="sheet">Your card sheet</h2>
      <label class="block">Paste cells, with their header row
        <textarea spellcheck="false" placeholder=${example} .value=${live(this.pasted)}
          @input=${(event: Event) => this.#paste(entered(event))}></textarea>
      </label>
      <div class="toolbar">
        <label class="button">Open CSV, TSV or xlsx
          <input class="spoken" type="file" accept=".csv,.tsv,.txt,.xlsx" @change=${this.#open}>
        </label>
        ${this.source ? nothing : html`<button class="button" @click=${() => this.#paste(example)}>Try an example</button>`}
      </div>
      <form class="entry" @submit=${(event: SubmitEvent) => {
        event.preventDefault();
        void this.#fetch(String(new FormData(event.target as HTMLFormElement).get("address")));
      }}>
        <input type="text" name="address" inputmode="url" required aria-label="Address of a published sheet" placeholder="Or the address of a published sheet" .value=${kept}>
        <button class="button" aria-disabled=${this.isFetching}>${this.isFetching ? "Fetching…" : kept ? "Refresh" : "Fetch"}</button>
      </form>
      ${
        tabs.length > 1
          ? html`<div class="toolbar" role="group" aria-label="Tabs to read">${tabs.map(
              ({ name }) =>
                html`<label class="check"><input type="checkbox" .checked=${live(tabsRead.includes(name))} @change=${() => toggle(name)}>${name}</label>`,
            )}</div>`
          : nothing
      }
    </section>`;
  }

  /** Units are actors too, but hold no cards. */
  get #players() {
    const { actors, cards } = this.project.description;
    return Object.entries(actors).filter(([id]) => !cards[id]?.unit);
  }

  #playPanel(reading: Reading) {
    const { name } = this.project.description;
    const { result, update } = reading;
    const use = this.#use;
    const mayBeCoop =
      use === `${newPrefix}duel` &&
      Object.keys(result?.decks ?? {}).some((id) => /^(monsters?|enem(y|ies)|boss)$/.test(id));
    const choose = (event: Event) => {
      this.chosen = entered(event);
    };
    return html`<section class="panel" aria-label="Play these cards">
      <p class="summary" role="status">${result ? coverageSentence(result) : "No cards can be read yet."}</p>
      <div class="toolbar">
        <label class="field">Use as
          <select @change=${choose}>
            <optgroup label="A new game">${games.map(([id, label]) => option(newPrefix + id, label, use))}</optgroup>
            <optgroup label="In ${name || "this game"}">
              ${option(wholeGame, "an update of its cards and decks", use)}
              ${this.#players.map(([id, actor]) => option(id, `the deck of ${actor.name}`, use))}
            </optgroup>
          </select>
        </label>
        <button class="button primary" aria-disabled=${!result} @click=${() => this.#play(reading)}>${update ? "Update and play" : "Import and play"}</button>
      </div>
      ${mayBeCoop ? html`<p class="help">One deck seems to be the monsters'. If the players fight it together, use the sheet as a co-op.</p>` : nothing}
    </section>`;
  }

  #exportPanel() {
    const { name } = this.project.description;
    return html`<section class="panel" aria-labelledby="export">
      <h2 id="export">Export</h2>
      <p class="help">The cards of ${name || "this game"} as a sheet, with any columns that were kept. Change it and import it again. Pictures of the cards are under Print.</p>
      <form class="toolbar" @submit=${submitted(({ deck = "" }) => this.#export(deck))}>
        <label class="field">Count the copies of
          <select name="deck"><option value="">every deck</option>${this.#players.map(
            ([id, actor]) => html`<option value=${id}>${actor.name}</option>`,
          )}</select>
        </label>
        <button class="button">Export CSV</button>
      </form>
    </section>`;
  }
}
