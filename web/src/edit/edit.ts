import type { Diagnostic } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { cache } from "lit/directives/cache.js";
import base from "../shared/base.css";
import { element } from "../shared/elements";
import { counted, messageOf } from "../shared/words";
import forms from "../site/forms.css";
import { ProjectElement } from "../site/project-element";
import "../site/project-table";
import "./card-grid";
import "./cards-view";
import styles from "./edit.css";
import { isBlank, writtenTree } from "./editing";
import { historyOf } from "./history";
import "./rules-view";
import { withSettings } from "./settings";
import "./words-view";

const views = ["Cards", "Grid", "Words", "Rules", "Text"] as const;

/** Several views of one text, beside the game that it makes. */
@element("attrition-edit")
export default class Edit extends ProjectElement {
  static override styles = [base, forms, styles];

  @state() private view: (typeof views)[number] = "Cards";
  @state() private failure = "";

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("keydown", this.#undoByKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("keydown", this.#undoByKey);
  }

  /** A field that is being typed in has an undo of its own, and so has the table. */
  readonly #undoByKey = (event: KeyboardEvent) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    const keepsItsOwn = (part: EventTarget) =>
      part instanceof HTMLElement &&
      (part.matches("attrition-table, [contenteditable]") ||
        (part.matches("textarea, input[type=text]") && (part as HTMLInputElement).value !== ""));
    if (event.composedPath().some(keepsItsOwn)) return;
    event.preventDefault();
    historyOf(this.project)[key === "y" || event.shiftKey ? "redo" : "undo"]();
  };

  protected override render() {
    const { project } = this;
    const history = historyOf(project);
    const travel = (label: string, can: boolean, go: () => void) =>
      html`<button class="button" aria-disabled=${!can} aria-label="${label} edit" @click=${go}>${label}</button>`;
    this.toggleAttribute("wide", this.view === "Grid");
    return html`<section class="panel" aria-labelledby="title">
        <div class="toolbar">
          <h2 id="title" class="spoken">Edit ${project.description.name}</h2>
          <div class="views" role="group" aria-label="View">${views.map(
            (view) =>
              html`<button aria-pressed=${view === this.view} @click=${() => this.#show(view)}>${view}</button>`,
          )}</div>
          ${travel("Undo", history.canUndo, () => history.undo())}${travel("Redo", history.canRedo, () => history.redo())}
        </div>
        <div class="view">${this.#masks()}${cache(this.#view())}</div>
        ${this.#verdict()}
      </section>
      <attrition-project-table .project=${project}></attrition-project-table>`;
  }

  #view() {
    const { project, view } = this;
    if (view === "Text")
      return html`<attrition-text-view .project=${project}></attrition-text-view>`;
    if (!writtenTree(project)) {
      return html`<p class="notice">The text has a slip in it, so the forms cannot read it. Undo the last edit, or mend it under Text.</p>`;
    }
    if (view === "Grid")
      return html`<attrition-card-grid .project=${project}></attrition-card-grid>`;
    if (view === "Words")
      return html`<attrition-words-view .project=${project}></attrition-words-view>`;
    return view === "Cards"
      ? html`<attrition-cards-view .project=${project} @explain=${() => this.#show("Words")}></attrition-cards-view>`
      : html`<attrition-rules-view .project=${project}></attrition-rules-view>`;
  }

  /** What lies over the text, and might make an edit seem to do nothing. */
  #masks() {
    const { project } = this;
    const { variants, overrides } = project.draft;
    const variant = project.description.variants.find(({ id }) => variants.includes(id));
    const { length } = Object.keys(overrides);
    return [
      variant
        ? html`<p class="notice">The table is playing the variant “${variant.name}”, which lies over these rules.</p>`
        : nothing,
      length > 0 && writtenTree(project)
        ? html`<div class="notice"><p>Sliders have changed ${counted(length, "value")}.</p>
            <button class="button" @click=${this.#writeOverrides}>Write into ${variant ? "the variant" : "the rules"}</button>
            <button class="button" @click=${() => project.change({ overrides: {} })}>Put back</button></div>`
        : nothing,
    ];
  }

  #writeOverrides(): void {
    const { project } = this;
    try {
      project.change(withSettings(project.engine, project.draft, project.draft.overrides));
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  #verdict() {
    const { problem, errors, description, games } = this.project;
    const list = (found: Diagnostic[]) =>
      html`<ul>${found
        .slice(0, 20)
        .map(
          (each) =>
            html`<li>${each.message} ${each.line > 0 ? html`<button class="link" @click=${() => this.#point(each)}>Line ${each.line}</button>` : nothing}</li>`,
        )}</ul>`;
    const { warnings } = description;
    if (this.failure) return html`<p class="verdict problem" role="alert">${this.failure}</p>`;
    if (problem) {
      return html`<div class="verdict problem" role="alert"><b>The table keeps the last rules that worked.</b><attrition-help topic="rules"></attrition-help>${errors.length > 0 ? list(errors) : html`<p>${problem}</p>`}</div>`;
    }
    const cards = Object.values(description.cards);
    const short = cards.filter(({ simulated }) => simulated).length;
    const blank = cards.filter(isBlank).length;
    return html`<div class="verdict">
      <p role="status">${short + blank > 0 ? "The rules load." : html`<b>The rules work.</b>`}
        ${short > 0 ? html`<button class="link" @click=${() => this.#show("Words")}>Not fully simulated: ${counted(short, "card")}.</button>` : nothing}
        ${blank > 0 ? `With no effect: ${counted(blank, "card")}.` : nothing}
        ${games.own.match.notice}</p>
      ${warnings.length > 0 ? html`<details><summary>${counted(warnings.length, "thing")} to check</summary>${list(warnings)}<attrition-help topic="warnings"></attrition-help></details>` : nothing}
    </div>`;
  }

  async #show(view: Edit["view"]): Promise<void> {
    try {
      if (view === "Text") await import("./text-view");
      Object.assign(this, { view, failure: "" });
    } catch (error) {
      this.failure = `The text editor could not be loaded: ${messageOf(error)}`;
    }
  }

  async #point(diagnostic: Diagnostic): Promise<void> {
    await this.#show("Text");
    await this.updateComplete;
    await this.renderRoot
      .querySelector<import("./text-view").TextView>("attrition-text-view")
      ?.point(diagnostic);
  }
}
