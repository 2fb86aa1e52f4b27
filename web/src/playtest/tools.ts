import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { saveReplay } from "../keep/files";
import base from "../shared/base.css";
import { element, Watching } from "../shared/elements";
import forms from "../site/forms.css";
import { ProjectElement } from "../site/project-element";
import { submitted } from "../site/submitted";
import { branches } from "./branches";
import "./by-hand";
import tools from "./tools.css";

/** What a designer does at a real table: looks under the cards, cheats, takes notes, tries it again. */
@element("attrition-tools")
export class Tools extends ProjectElement {
  static override styles = [base, forms, tools];

  constructor() {
    super();
    new Watching(this, () => this.project.games.table);
  }

  protected override render() {
    const { project } = this;
    const { match } = project.games.table;
    const reveal = () => {
      match.reveal(!match.revealed);
      this.requestUpdate();
    };
    return html`<section class="panel" aria-labelledby="title">
      <h2 id="title">Playtest tools</h2>
      <label class="tick"><input type="checkbox" .checked=${live(match.revealed)} @change=${reveal}> Reveal every card</label>
      <attrition-by-hand .playtest=${project.games.table}></attrition-by-hand>
      <h3>Notes</h3>
      ${project.games.visit ? html`<p class="help">This recorded game is not part of your project. To keep notes on it, save it as a file.</p>` : nothing}
      ${this.#notes()}
      <h3>Branches</h3>
      ${branches(project)}
      <button class="button" @click=${() => saveReplay(project)}>Save this game as a file</button>
    </section>`;
  }

  #notes() {
    const { table } = this.project.games;
    const { match, kept } = table;
    return html`<form class="entry" @submit=${submitted(({ note = "" }) => note && table.addNote(note))}>
        <input type="text" name="note" aria-label="Note" placeholder="A note on this moment" autocomplete="off">
        <button class="button">Add note</button>
      </form>
      ${
        kept.notes.length === 0
          ? nothing
          : html`<ul class="notes">${kept.notes.map(
              (note) => html`<li>
                <button class="link" @click=${() => match.goTo(note.step)}>Round ${match.log[note.step]?.at(-1)?.round ?? match.view.round}, action ${note.step}</button>
                <span>${note.text}</span>
                <button class="remove" aria-label="Remove the note: ${note.text}" @click=${() => table.removeNote(note)}>×</button>
              </li>`,
            )}</ul>`
      }`;
  }
}
