import { html, nothing } from "lit";
import { query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { option } from "../../shared/option";
import { botOptions } from "../bot-menu";
import { choice } from "../fields";
import "../../lab/questions/report";
import type { ReportQuestion } from "../../lab/questions/report";
import { earlierGames } from "../../playtest/earlier-games";
import notes from "../../playtest/notes.css";
import base from "../../shared/base.css";
import { element, entered, Watching } from "../../shared/elements";
import { messageOf } from "../../shared/words";
import forms from "../forms.css";
import { ProjectElement } from "../project-element";
import "../project-table";
import "./controls";
import play from "./play.css";

/** Milliseconds between a bot's actions. */
const paces = [
  ["700", "Steady"],
  ["200", "Quick"],
  ["0", "Instant"],
] as const;

@element("attrition-play")
export default class Play extends ProjectElement {
  static override styles = [base, forms, notes, play];

  @state() private withTools = false;
  @state() private failure = "";
  @query("attrition-report") private simulation!: ReportQuestion;

  constructor() {
    super();
    new Watching(this, () => this.project.games.table);
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>("attrition-project-table")?.focus();
  }

  protected override render() {
    const { project, withTools } = this;
    const { games } = project;
    const { match } = games.table;
    return html`<div class="first">
        <div class="toolbar">
          ${match.description.sides.map(({ id, name }) => this.#seat(id, name))}
          ${choice("Pace", String(match.pace), paces, (pace) => Object.assign(project.games, { pace: Number(pace) }))}
          ${this.#seedOrVisit()}
          <button class="button" @click=${() => project.games.deal()}>New game</button>
          <button class="button" aria-pressed=${withTools} @click=${this.#toggleTools}>Playtest tools</button>
          <button class="button" @click=${this.#simulate}>Simulate</button>
          ${this.failure ? html`<p class="problem" role="alert">${this.failure}<attrition-help topic="loading"></attrition-help></p>` : nothing}
        </div>
        <div class="playing">
          <attrition-project-table .project=${project}></attrition-project-table>
          ${withTools ? html`<attrition-tools .project=${project}></attrition-tools>` : nothing}
        </div>
      </div>
      <div class="bench">
        <div class="column">${this.#about()}${games.visit ? nothing : html`<attrition-controls .project=${project}></attrition-controls>`}</div>
        ${keyed(project.opening, html`<attrition-report brief .project=${project}></attrition-report>`)}
      </div>`;
  }

  /** A recorded game has rules and a seed of its own, which cannot be changed. */
  #seedOrVisit() {
    const { project } = this;
    const { games } = project;
    if (games.visit)
      return html`<button class="button primary seed" @click=${() => games.endVisit()}>Back to my game</button>`;
    return html`<label class="field seed">Seed
        <input type="text" inputmode="numeric" .value=${project.draft.seed}
          @change=${(event: Event) => project.change({ seed: entered(event).trim() })}>
      </label>
      ${games.lastVisit ? html`<button class="button" @click=${() => games.resumeVisit()}>Recorded game</button>` : nothing}`;
  }

  #seat(side: string, name: string) {
    const { match } = this.project.games.table;
    const seated = match.seats[side] ?? "";
    const seat = (event: Event) => {
      match.seat(side, entered(event) || null);
      this.requestUpdate();
    };
    return html`<label class="field">${name}
      <select data-side=${side} @change=${seat}>${option("", "Person", seated)}${botOptions(this.project, match.rules, seated)}</select>
    </label>`;
  }

  #about() {
    const { description, variants } = this.project.games.table.match;
    const rules = description.rules.filter(({ text }) => text);
    return html`<section class="panel" aria-labelledby="about">
      <h2 id="about">${description.name}</h2>
      ${variants.map((variant) => html`<p><b>${variant.name}.</b> ${variant.description}</p>`)}
      <p>${variants.length > 0 ? html`<b>Without the variant:</b> ` : nothing}${description.description}</p>
      ${
        rules.length === 0
          ? nothing
          : html`<details><summary>Special rules</summary><ul>${rules.map(
              ({ name, text }) => html`<li>${name ? html`<b>${name}.</b> ` : nothing}${text}</li>`,
            )}</ul></details>`
      }
      ${earlierGames(this.project)}
    </section>`;
  }

  async #toggleTools(): Promise<void> {
    try {
      await import("../../playtest/tools");
      Object.assign(this, { withTools: !this.withTools, failure: "" });
    } catch (error) {
      this.failure = `The playtest tools could not be loaded: ${messageOf(error)}`;
    }
  }

  #simulate(): void {
    this.simulation.run();
    this.simulation.scrollIntoView();
  }
}
