import { printout } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { saveGames } from "../keep/files";
import { earlierGames } from "../playtest/earlier-games";
import { notes } from "../playtest/notes";
import notesStyles from "../playtest/notes.css";
import base from "../shared/base.css";
import { element, Watching } from "../shared/elements";
import { counted } from "../shared/words";
import forms from "../site/forms.css";
import { navigation } from "../site/navigation";
import { ProjectElement } from "../site/project-element";
import "../site/project-table";
import { pictures } from "../table/art/pictures";
import emblem from "../table/styles/emblem.css";
import tester from "./tester.css";

/** Where a tester's link lands: how to play, the game, notes, and the way back to the designer. */
@element("attrition-tester")
export default class Tester extends ProjectElement {
  static override styles = [base, forms, notesStyles, emblem, tester];

  @state() private saved = "";

  constructor() {
    super();
    new Watching(this, () => this.project.games.own);
    new Watching(this, () => pictures);
  }

  protected override render() {
    const { project } = this;
    const { description, rules, games } = project;
    const { match, played } = games.own;
    const written = played.flatMap((line) => line.notes).length;
    const send = () => {
      // A note that is still in its box goes too.
      this.renderRoot.querySelector("form")?.requestSubmit();
      this.saved =
        games.own.played.length === 0
          ? "Play a card or write a note first."
          : `Saved as ${saveGames(project)}. Send that file to whoever gave you the link.`;
    };
    return html`<section class="panel about" aria-labelledby="title">
        <p class="help">You have been asked to test</p>
        <h2 id="title">${description.name}</h2>
        ${match.variants.map(({ name, description: text }) => html`<p><b>${name}.</b> ${text}</p>`)}
        <p>${match.variants.length > 0 ? html`<b>Without the variant:</b> ` : nothing}${description.description}</p>
        <p class="help">Click or tap a card to play it. To look closer at anything, right-click it or hold a finger on it.
          Note what you think as you go, and send your games back when you have had enough.</p>
        ${pictures.question(description)}
        <details>
          <summary>All the rules</summary>
          ${guard([rules], () =>
            printout(rules).rules.map(
              ({ title, paragraphs }) =>
                html`<h3>${title}</h3>${paragraphs.map((text) => html`<p>${text}</p>`)}`,
            ),
          )}
        </details>
        <button class="button primary start" @click=${this.#start}>Start playing</button>
      </section>
      <attrition-project-table .project=${project}></attrition-project-table>
      <section class="panel answer" aria-labelledby="notes">
        <h2 id="notes">Your notes</h2>
        ${notes(games.own)}
        <button class="button primary" @click=${send}>Send back my games</button>
        <p class="help" role="status">${this.saved || `It saves one file: ${counted(played.length, "game")} and ${counted(written, "note")} so far.`}</p>
        ${earlierGames(project)}
        <div class="toolbar">
          <button class="link" @click=${() => games.deal()}>New game</button>
          <button class="link" @click=${() => navigation.go("Play")}>Open in the workbench</button>
        </div>
      </section>`;
  }

  #start(): void {
    const table = this.renderRoot.querySelector<HTMLElement>("attrition-project-table");
    table?.scrollIntoView();
    table?.focus();
  }
}
