import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import "../playtest/left-to-do";
import type { LeftToDo } from "../playtest/left-to-do";
import base from "../shared/base.css";
import { element, Watching } from "../shared/elements";
import { counted } from "../shared/words";
import "../table/table";
import "./coach";
import { ProjectElement } from "./project-element";
import table from "./project-table.css";
import "./turning-point";

/** The project's game, on whichever screen shows it. */
@element("attrition-project-table")
export class ProjectTable extends ProjectElement {
  static override styles = [base, table];

  constructor() {
    super();
    new Watching(this, () => this.project.games.table);
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>("attrition-table")?.focus();
  }

  protected override render() {
    const { games } = this.project;
    const { match } = games.table;
    const swing = html`<attrition-turning-point slot="ending" .match=${match}></attrition-turning-point>`;
    return html`<attrition-table .match=${match} @again=${() => games.deal()}>
      ${this.#displaced()}${this.#byHand()} <attrition-coach .match=${match}></attrition-coach>${match.view.result ? keyed(match, swing) : nothing}
      <attrition-left-to-do slot="beside" .playtest=${games.table}></attrition-left-to-do>
    </attrition-table>`;
  }

  #byHand() {
    const { view, description } = this.project.games.table.match;
    if (view.result || !Object.values(description.cards).some(({ simulated }) => simulated))
      return nothing;
    const open = () => this.renderRoot.querySelector<LeftToDo>("attrition-left-to-do")?.open();
    return html` <button @click=${open}>Do something by hand</button>`;
  }

  #displaced() {
    const { games } = this.project;
    const line = games.table.displaced;
    if (!line) return nothing;
    const notes = line.notes.length > 0 ? `, with ${counted(line.notes.length, "note")}` : "";
    return html`<span role="status">The game that was here is kept${notes}.
      <button @click=${() => games.reopen(line)}>Go back to it</button></span>`;
  }
}
