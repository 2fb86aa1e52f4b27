import type { Rate, Report } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import "../../charts/chart";
import base from "../../shared/base.css";
import type { Draft } from "../../shared/draft";
import { element, entered } from "../../shared/elements";
import { counted, percent, title } from "../../shared/words";
import { simulateInWorker } from "../../workers/simulate";
import forms from "../forms.css";
import { ProjectElement } from "../project-element";
import simulation from "./simulation.css";

const sizes = [1000, 10_000, 100_000, 1_000_000];

/** Has bots play many games. Once it has run, it runs again whenever the rules change. */
@element("attrition-simulation")
export class Simulation extends ProjectElement {
  static override styles = [base, forms, simulation];

  @state() private report: Report | null = null;
  @state() private error = "";
  /** Stops the run; set only while there is one. */
  @state() private stop: (() => void) | null = null;
  /** The report is an earlier run's, and is kept until this one has something to show. */
  @state() private stale = false;

  #games = 1000;
  #bot: string | undefined = "greedy";
  #ran: { draft: Draft; games: number } | undefined;

  run(): void {
    this.stop?.();
    const job = { draft: this.project.loaded, games: this.#games, bot: this.#bot };
    this.#ran = job;
    this.error = "";
    this.stale = true;
    this.stop = simulateInWorker(job, (reply) => {
      this.stale = false;
      this.report = "report" in reply ? reply.report : null;
      if ("error" in reply) this.error = reply.error;
      if ("error" in reply || reply.finished) this.stop = null;
    });
  }

  #cancel(): void {
    this.stop?.();
    this.stop = null;
    if (this.stale) this.report = null;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.stop) this.#cancel();
  }

  protected override willUpdate(): void {
    const was = this.#ran?.draft;
    const { loaded } = this.project;
    if (!was || was === loaded) return;
    if (was.shipped !== loaded.shipped) {
      this.#cancel();
      this.report = null;
      this.#ran = undefined;
    } else if (
      was.source !== loaded.source ||
      was.variants !== loaded.variants ||
      was.overrides !== loaded.overrides
    ) {
      this.run();
    }
  }

  protected override render() {
    const { report, stop } = this;
    const setGames = (event: Event) => {
      this.#games = Number(entered(event));
    };
    const setBot = (event: Event) => {
      this.#bot = entered(event) || undefined;
    };
    return html`<section class="panel" aria-labelledby="title">
      <div class="toolbar">
        <h2 id="title">How does it end?</h2>
        <label class="field">Games <select @change=${setGames}>${sizes.map(
          (size) => html`<option value=${size}>${size.toLocaleString("en")}</option>`,
        )}</select></label>
        <label class="field">Played by <select @change=${setBot}>
          <option value="">Each side's own bot</option>
          ${this.project.library.bots.map(({ id, name }) => html`<option value=${id} ?selected=${id === this.#bot}>${name} bots</option>`)}
        </select></label>
        <button class="button primary" @click=${stop ? this.#cancel : this.run}>${stop ? "Cancel" : "Run"}</button>
      </div>
      <div class="status">
        <p class="help" role="status">${this.#status()}</p>
        ${stop ? html`<progress aria-label="Games played" max=${this.#ran?.games ?? 1} value=${this.stale ? 0 : (report?.games ?? 0)}></progress>` : nothing}
      </div>
      ${this.error ? html`<p class="problem" role="alert">${this.error}</p>` : nothing}
      ${report ? this.#findings(report) : nothing}
    </section>`;
  }

  #status(): string {
    const { report } = this;
    if (this.stop) return "Playing…";
    if (!report)
      return "Bots play these rules many times, to show how long a game lasts and what ends it.";
    const bots = this.project.description.sides.map(
      ({ id, name }) => `${name} by the ${report.bots[id]} bot`,
    );
    const cut = report.games < (this.#ran?.games ?? 0) ? "Stopped after " : "";
    return `${cut}${counted(report.games, "game")} from seed ${report.seed}: ${bots.join(", ")}. Ranges are 95% intervals.`;
  }

  #findings(report: Report) {
    const { rates, rounds } = report;
    const figure = (name: string, value: string | number, note: string) =>
      html`<li>${name} <b>${value}</b> <small>${note}</small></li>`;
    const rate = (name: string, found: Rate | undefined) =>
      found
        ? figure(name, percent(found.rate), `${percent(found.low)} to ${percent(found.high)}`)
        : nothing;
    const rows = (counts: Record<string, number>) =>
      Object.entries(counts).map(([id, games]) => ({
        label: title(id),
        games,
        share: games / report.games,
      }));

    return html`<ul class="figures">
        ${this.project.description.sides.map(({ id, name }) => rate(`Won by ${name}`, rates.wins[id]))}
        ${report.ties > 0 ? rate("Tied", rates.ties) : nothing}
        ${report.losses > 0 ? rate("Lost", rates.losses) : nothing}
        ${rate("Unfinished", rates.unfinished)}
        ${figure("Median rounds", rounds.median, `nine in ten last ${rounds.p5} to ${rounds.p95}`)}
      </ul>
      ${report.overflows > 0 ? html`<p class="problem">Summons and new cards found no room ${counted(report.overflows, "time")}.</p>` : nothing}
      <div class="charts">
        <attrition-shares heading="Length of a game" unit="Rounds" kind="columns" .rows=${rows(rounds.histogram)}></attrition-shares>
        <attrition-shares heading="What ends it" unit="Cause" .rows=${rows(report.causes).sort((a, b) => b.games - a.games)}></attrition-shares>
      </div>`;
  }
}
