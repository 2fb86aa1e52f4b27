import { html, nothing } from "lit";
import { query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import "../../lab/questions/report";
import type { ReportQuestion } from "../../lab/questions/report";
import { Match } from "../../match/match";
import base from "../../shared/base.css";
import { element, entered } from "../../shared/elements";
import "../../table/table";
import type { Draft } from "../../shared/draft";
import forms from "../forms.css";
import type { Project } from "../project";
import { ProjectElement } from "../project-element";
import "./controls";
import play from "./play.css";

/** Milliseconds between a bot's actions. */
const paces = { Steady: 700, Quick: 200, Instant: 0 };

@element("attrition-play")
export default class Play extends ProjectElement {
  static override styles = [base, forms, play];

  @state() private match!: Match;
  @query("attrition-report") private simulation!: ReportQuestion;

  #playing: Draft | undefined;
  #shown: Project["shown"] = null;

  protected override willUpdate(): void {
    this.#followDraft();
    this.#followReplay();
  }

  #followReplay(): void {
    const { shown, engine } = this.project;
    if (!shown || shown === this.#shown) return;
    this.#shown = shown;
    const { replay, step } = shown;
    this.match = new Match(engine.replay(replay).rules, {
      seed: replay.seed,
      pace: this.match.pace,
      recorded: { actions: replay.actions, step },
    });
  }

  /** A changed number keeps the game going; any other change deals a new one. */
  #followDraft(): void {
    const was = this.#playing;
    const { loaded, rules } = this.project;
    if (loaded === was) return;
    this.#playing = loaded;
    const sameTable = loaded.shipped === was?.shipped;
    const sameVariants = sameTable && loaded.variants === was.variants;
    this.match = new Match(rules, {
      seed: loaded.seed,
      pace: this.match?.pace,
      seats: sameTable ? this.match.seats : undefined,
      continuing: sameVariants ? this.match : undefined,
    });
  }

  protected override render() {
    const { project, match } = this;
    return html`<div class="first">
        <div class="toolbar">
          ${match.description.sides.map(({ id, name }) => this.#seat(id, name))}
          <label class="field">Pace
            <select @change=${(event: Event) => Object.assign(match, { pace: Number(entered(event)) })}>${Object.entries(
              paces,
            ).map(([name, pace]) => html`<option value=${pace}>${name}</option>`)}</select>
          </label>
          <label class="field seed">Seed
            <input type="text" inputmode="numeric" .value=${project.draft.seed}
              @change=${(event: Event) => project.change({ seed: entered(event).trim() })}>
          </label>
          <button class="button" @click=${this.#deal}>New game</button>
          <button class="button" @click=${this.#simulate}>Simulate</button>
        </div>
        <attrition-table .match=${match} @again=${this.#deal}></attrition-table>
      </div>
      <div class="bench">
        <div class="column">${this.#about()}<attrition-controls .project=${project}></attrition-controls></div>
        ${keyed(project.loaded.shipped, html`<attrition-report brief .project=${project}></attrition-report>`)}
      </div>`;
  }

  #seat(side: string, name: string) {
    const players = [
      { id: "", name: "Person" },
      ...this.project.library.bots.map((bot) => ({ id: bot.id, name: `${bot.name} bot` })),
    ];
    const seat = (event: Event) => {
      this.match.seat(side, entered(event) || null);
      this.requestUpdate();
    };
    return html`<label class="field">${name}
      <select data-side=${side} @change=${seat}>${players.map(
        ({ id, name: player }) =>
          html`<option value=${id} .selected=${live(id === (this.match.seats[side] ?? ""))}>${player}</option>`,
      )}</select>
    </label>`;
  }

  #about() {
    const { description, loaded } = this.project;
    const variants = description.variants.filter(({ id }) => loaded.variants.includes(id));
    const rules = description.rules.filter(({ text }) => text);
    return html`<section class="panel" aria-labelledby="about">
      <h2 id="about">${description.name}</h2>
      <p>${description.description}</p>
      ${variants.map((variant) => html`<p><b>${variant.name}.</b> ${variant.description}</p>`)}
      ${
        rules.length === 0
          ? nothing
          : html`<details><summary>Special rules</summary><ul>${rules.map(
              ({ name, text }) => html`<li>${name ? html`<b>${name}.</b> ` : nothing}${text}</li>`,
            )}</ul></details>`
      }
    </section>`;
  }

  #deal(): void {
    const next = BigInt.asUintN(64, BigInt(this.project.loaded.seed) + 1n);
    this.project.change({ seed: String(next) });
  }

  #simulate(): void {
    void this.simulation.run();
    this.simulation.scrollIntoView();
  }
}
