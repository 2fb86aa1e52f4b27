import { html } from "lit";
import { element, Watching } from "../shared/elements";
import "../table/table";
import { ProjectElement } from "./project-element";
import table from "./project-table.css";

/** The project's game, on whichever screen shows it. */
@element("attrition-project-table")
export class ProjectTable extends ProjectElement {
  static override styles = table;

  constructor() {
    super();
    new Watching(this, () => this.project.games.table);
  }

  protected override render() {
    const { project } = this;
    return html`<attrition-table .match=${project.games.table.match} @again=${() => project.games.deal()}></attrition-table>`;
  }
}
