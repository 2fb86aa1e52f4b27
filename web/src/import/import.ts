import {
  exportSheet,
  importSheet,
  type SheetImport,
  type SheetMapping,
  sheetMapping,
} from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import base from "../shared/base.css";
import { download } from "../shared/download";
import { draftOf } from "../shared/draft";
import { element, entered } from "../shared/elements";
import { option } from "../shared/option";
import { messageOf } from "../shared/words";
import forms from "../site/forms.css";
import { navigation } from "../site/navigation";
import { ProjectElement } from "../site/project-element";
import { withImport } from "./apply";
import { cardsPanel, coverageSentence, inPageWords } from "./coverage";
import styles from "./import.css";
import { type Choices, mappingPanel } from "./mapping";
import { type Source, sourcesIn } from "./source";

const example = `Name\tCopies\tCost\tText
Jab\t6\t1\tDeal 3 damage.
Brace\t4\t1\tGain 3 armor. Draw a card.
Sidestep\t3\t1\tDeal 2 damage. Swap places with an ally.
Flurry\t2\tX\tDeal X damage twice. Exhaust.`;

/** Where the cards go, other than to one actor. No id can be spelt like these. */
const newGame = "+new";
const cardsOnly = "+cards";

interface Reading {
  mapping?: SheetMapping;
  result?: SheetImport;
  problem?: string;
}

/** From a spreadsheet to a game, and back. */
@element("attrition-import")
export default class Import extends ProjectElement {
  static override styles = [base, forms, styles];

  @state() private pasted = "";
  @state() private sources: Source[] = [];
  @state() private source: Source | undefined;
  @state() private choices: Choices = {};
  @state() private destination = newGame;
  @state() private failure = "";

  #read: { inputs: unknown[]; reading: Reading } | undefined;

  get #reading(): Reading {
    const { source, choices, destination } = this;
    const { engine, rules } = this.project;
    const into = destination === newGame ? engine : rules;
    const inputs = [source, choices, into];
    if (this.#read?.inputs.every((input, index) => input === inputs[index])) {
      return this.#read.reading;
    }
    const reading: Reading = {};
    try {
      if (source) {
        const sheet = source.read();
        const options = { columns: choices, file: source.name };
        reading.mapping = sheetMapping(engine, sheet, options);
        reading.result = importSheet(into, sheet, options);
      }
    } catch (error) {
      reading.problem = inPageWords(messageOf(error));
    }
    this.#read = { inputs, reading };
    return reading;
  }

  #show(source: Source | undefined, keepsColumns = false): void {
    this.source = source;
    this.failure = "";
    if (!keepsColumns) this.choices = {};
  }

  #paste(text: string): void {
    const firstLine = (sheet: string) => sheet.split("\n", 1)[0];
    const source = text.trim() ? { name: "pasted", read: () => text } : undefined;
    this.#show(source, firstLine(text) === firstLine(this.pasted));
    this.pasted = text;
    this.sources = [];
  }

  async #open(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    // So that the same file can be opened again after it has changed.
    input.value = "";
    if (!file) return;
    try {
      this.sources = await sourcesIn(file);
      this.pasted = "";
      this.#show(this.sources.find((source) => this.#hasCards(source)) ?? this.sources[0]);
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  #hasCards(source: Source): boolean {
    try {
      const fields = sheetMapping(this.project.engine, source.read()).columns.map((c) => c.field);
      return fields.includes("name") && new Set(fields.filter(Boolean)).size > 1;
    } catch {
      return false;
    }
  }

  #play(result: SheetImport): void {
    const { project, destination } = this;
    try {
      if (result.duel) {
        project.engine.ruleset(result.duel, { file: "the new game" });
        project.begin({ draft: draftOf(result.duel) });
      } else {
        const actor = destination === cardsOnly ? null : destination;
        const source = withImport(project.draft.source, result, actor);
        project.engine.ruleset(source, { file: "with these cards" });
        project.change({ source });
      }
      this.failure = "";
      navigation.go("Play");
    } catch (error) {
      this.failure = `Nothing was changed. ${messageOf(error)}`;
    }
  }

  #export(event: SubmitEvent): void {
    event.preventDefault();
    const deck = String(new FormData(event.target as HTMLFormElement).get("deck"));
    try {
      download("cards.csv", "text/csv", exportSheet(this.project.rules, { deck }));
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  protected override willUpdate(): void {
    const { actors } = this.project.description;
    const isActor = !this.destination.startsWith("+");
    if (isActor && !Object.hasOwn(actors, this.destination)) this.destination = newGame;
  }

  protected override render() {
    const { mapping, result, problem } = this.#reading;
    const choose = (choices: Choices) => {
      this.choices = choices;
    };
    return html`<div class="stack">
        ${this.#sourcePanel()}
        ${mapping ? mappingPanel(mapping, this.choices, choose) : nothing}
      </div>
      <div class="stack">
        ${[this.failure, problem].map((text) => (text ? html`<p class="problem" role="alert">${text}</p>` : nothing))}
        ${this.source ? this.#playPanel(result) : nothing}
        ${result ? cardsPanel(result) : nothing}
        ${this.#exportPanel()}
      </div>`;
  }

  #sourcePanel() {
    const { sources } = this;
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
        ${
          sources.length > 0
            ? html`<label class="field">Sheet
              <select @change=${(event: Event) => this.#show(sources[Number(entered(event))])}>${sources.map(
                (source, index) =>
                  html`<option value=${index} .selected=${live(source === this.source)}>${source.name}</option>`,
              )}</select>
            </label>`
            : nothing
        }
      </div>
    </section>`;
  }

  #playPanel(result: SheetImport | undefined) {
    const { actors, name } = this.project.description;
    const { destination } = this;
    const choose = (event: Event) => {
      this.destination = entered(event);
    };
    return html`<section class="panel" aria-label="Play these cards">
      <p class="summary" role="status">${result ? coverageSentence(result) : "No cards can be read yet."}</p>
      <div class="toolbar">
        <label class="field">Use as
          <select @change=${choose}>
            ${option(newGame, "a new two-player game", destination)}
            <optgroup label="In ${name || "this game"}">
              ${Object.entries(actors).map(([id, actor]) => option(id, `the deck of ${actor.name}`, destination))}
              ${option(cardsOnly, "its cards, leaving the decks", destination)}
            </optgroup>
          </select>
        </label>
        <button class="button primary" aria-disabled=${!result} @click=${() => result && this.#play(result)}>Import and play</button>
      </div>
    </section>`;
  }

  #exportPanel() {
    const { actors, name } = this.project.description;
    return html`<section class="panel" aria-labelledby="export">
      <h2 id="export">Export</h2>
      <p class="help">The cards of ${name || "this game"} as a sheet, with any columns that were kept. Change it and import it again.</p>
      <form class="toolbar" @submit=${this.#export}>
        <label class="field">Count the copies of
          <select name="deck"><option value="">the first deck</option>${Object.entries(actors).map(
            ([id, actor]) => html`<option value=${id}>${actor.name}</option>`,
          )}</select>
        </label>
        <button class="button">Export CSV</button>
      </form>
    </section>`;
  }
}
