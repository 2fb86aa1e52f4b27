import type { Diagnostic } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { cache } from "lit/directives/cache.js";
import base from "../shared/base.css";
import { element } from "../shared/elements";
import { counted, messageOf } from "../shared/words";
import forms from "../site/forms.css";
import type { Project } from "../site/project";
import { ProjectElement } from "../site/project-element";
import "../site/project-table";
import "./cards-view";
import styles from "./edit.css";
import { writtenTree } from "./editing";
import { withSettings } from "./settings";
import "./rules-view";

const views = ["Cards", "Rules", "Text"] as const;
const mostUndos = 100;

/** Three views of one text, beside the game that it makes. */
@element("attrition-edit")
export default class Edit extends ProjectElement {
  static override styles = [base, forms, styles];

  @state() private view: (typeof views)[number] = "Cards";
  @state() private failure = "";

  /** The texts that the project has had since it was opened, and which of them it has now. */
  #history = { opening: undefined as Project["opening"] | undefined, sources: [""], now: 0 };

  protected override willUpdate(): void {
    const {
      opening,
      draft: { source },
    } = this.project;
    const { sources, now } = this.#history;
    const isSameProject = opening === this.#history.opening;
    if (isSameProject && source === sources[now]) return;
    const past = isSameProject ? sources.slice(0, now + 1).slice(-mostUndos) : [];
    this.#history = { opening, sources: [...past, source], now: past.length };
  }

  protected override render() {
    const { project } = this;
    const { sources, now } = this.#history;
    const travel = (label: string, to: number) => {
      const source = sources[to];
      const go = () => {
        if (source === undefined) return;
        this.#history.now = to;
        project.change({ source });
      };
      return html`<button class="button" aria-disabled=${source === undefined} aria-label="${label} edit" @click=${go}>${label}</button>`;
    };
    return html`<section class="panel" aria-labelledby="title">
        <div class="toolbar">
          <h2 id="title" class="spoken">Edit ${project.description.name}</h2>
          <div class="views" role="group" aria-label="View">${views.map(
            (view) =>
              html`<button aria-pressed=${view === this.view} @click=${() => this.#show(view)}>${view}</button>`,
          )}</div>
          ${travel("Undo", now - 1)}${travel("Redo", now + 1)}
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
    return view === "Cards"
      ? html`<attrition-cards-view .project=${project}></attrition-cards-view>`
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
      return html`<div class="verdict problem" role="alert"><b>The table keeps the last rules that worked.</b>${errors.length > 0 ? list(errors) : html`<p>${problem}</p>`}</div>`;
    }
    return html`<div class="verdict">
      <p role="status"><b>The rules work.</b> ${games.own.match.notice}</p>
      ${warnings.length > 0 ? html`<details><summary>${counted(warnings.length, "thing")} to check</summary>${list(warnings)}</details>` : nothing}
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
