import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import base from "../shared/base.css";
import { element } from "../shared/elements";
import forms from "../site/forms.css";
import "../site/play/controls";
import { ProjectElement } from "../site/project-element";
import lab from "./lab.css";
import { CompareQuestion } from "./questions/compare";
import { FindQuestion } from "./questions/find";
import { ReportQuestion } from "./questions/report";
import { StallQuestion } from "./questions/stall";
import { SweepQuestion } from "./questions/sweep";
import { TablesQuestion } from "./questions/tables";
import { TuneQuestion } from "./questions/tune";

/** By the name of the command that answers the same. */
const questions = {
  Simulate: ReportQuestion,
  Stall: StallQuestion,
  Compare: CompareQuestion,
  Sweep: SweepQuestion,
  Tune: TuneQuestion,
  Find: FindQuestion,
  Tables: TablesQuestion,
};

@element("attrition-lab")
export default class Lab extends ProjectElement {
  static override styles = [base, forms, lab];

  @state() private shown = "Simulate";

  /** Each keeps its form and its answer until another ruleset is opened. */
  #questions = new Map<string, ProjectElement & { heading: string }>();
  #opening: object | undefined;

  protected override willUpdate(): void {
    const { project } = this;
    if (project.opening === this.#opening) return;
    this.#opening = project.opening;
    this.#questions = new Map(
      Object.entries(questions).map(([name, Kind]) => [
        name,
        Object.assign(new Kind(), { project }),
      ]),
    );
  }

  protected override render() {
    const show = (name: string) => {
      this.shown = name;
    };
    return html`<nav aria-label="Questions">${[...this.#questions].map(
      ([name, { heading }]) =>
        html`<button aria-current=${name === this.shown ? "true" : nothing} @click=${() => show(name)}><b>${name}</b> <span>${heading}</span></button>`,
    )}</nav>
      <div class="question">${this.#questions.get(this.shown)}</div>
      <attrition-controls .project=${this.project} help="Move one, and the question is asked again."></attrition-controls>`;
  }
}
