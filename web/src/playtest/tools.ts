import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { gameJustLeft, saveReplay } from "../keep/files";
import "../lab/tests/maker";
import base from "../shared/base.css";
import { element, Watching } from "../shared/elements";
import forms from "../site/forms.css";
import { ProjectElement } from "../site/project-element";
import { branches } from "./branches";
import "./by-hand";
import { notes } from "./notes";
import notesStyles from "./notes.css";
import tools from "./tools.css";

/** What a designer does at a real table: looks under the cards, cheats, takes notes, tries it again. */
@element("attrition-tools")
export class Tools extends ProjectElement {
  static override styles = [base, forms, notesStyles, tools];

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
      <h3>By hand</h3>
      <attrition-by-hand .playtest=${project.games.table}></attrition-by-hand>
      <h3>Notes</h3>
      ${project.games.visit ? html`<p class="help">This recorded game is not part of your project. To keep notes on it, save it as a file.</p>` : nothing}
      ${notes(project.games.table)}
      <h3>This should always happen</h3>
      <details><summary>Make a test of this game</summary><attrition-test-maker .project=${project}></attrition-test-maker></details>
      <h3>Branches</h3>
      ${branches(project)}
      <button class="button" @click=${() => saveReplay(project)}>Save ${gameJustLeft(project) ? "the last" : "this"} game as a file</button>
    </section>`;
  }
}
