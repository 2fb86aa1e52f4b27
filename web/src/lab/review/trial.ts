import type { Comparison } from "attrition-engine";
import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { type Figure, spanOf } from "../../charts/figure";
import type { Settings } from "../../edit/settings";
import base from "../../shared/base.css";
import { element, Watching } from "../../shared/elements";
import forms from "../../site/forms.css";
import { ProjectElement } from "../../site/project-element";
import { apply, settingsText } from "../applying";
import { outcomes } from "../overview";
import type { Bots } from "../players";
import question from "../question.css";
import { Run } from "../run";
import trial from "./trial.css";

/** The least change in the share of wins that is worth a warning. */
const noticeable = 0.03;

/** A finding's change: tried beside the present rules on the same luck, and then applied. */
@element("attrition-trial")
export class Trial extends ProjectElement {
  static override styles = [base, forms, question, trial];

  @property({ attribute: false }) change: Settings = {};
  @property({ attribute: false }) bots: Bots = {};
  @property({ attribute: false }) games: number | undefined;

  /** The review may go on to suggest another value, but this is the one that is applied. */
  @state() private tried: { change: Settings; run: Run<Comparison> } | undefined;

  constructor() {
    super();
    new Watching(this, () => this.tried?.run);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // The findings are put in a new order as they come, which moves this without ending it.
    queueMicrotask(
      () => !this.isConnected && this.tried?.run.state === "running" && this.#cancel(),
    );
  }

  protected override render() {
    const { change = this.change, run } = this.tried ?? {};
    const isRunning = run?.state === "running";
    const result = run?.said?.result;
    return html`<p><b>${isRunning ? "Trying" : run?.state === "done" ? "Tried" : "To try"}:</b> ${settingsText(this.project.rules, change)}.</p>
      ${run?.error ? html`<p class="problem" role="alert">${run.error}<attrition-help topic="lab"></attrition-help></p>` : nothing}
      <div class="toolbar running">
        ${run?.state === "done" ? nothing : html`<button class="button" @click=${isRunning ? this.#cancel : this.#try}>${isRunning ? "Stop trying" : "Try it on the same luck"}</button>`}
        ${isRunning ? run.progress() : nothing}
      </div>
      ${result ? html`<attrition-figure .figure=${this.#figure(result)} .basis=${`${this.project.description.name}. ${settingsText(this.project.rules, change)}. Bots: ${Object.values(result.bots).join(", ")}.`}></attrition-figure>` : nothing}
      <p role="status">${run?.state === "done" ? result?.findings.join(" ") : nothing}</p>
      ${run?.state === "done" && result ? this.#offer(change, result) : nothing}`;
  }

  #offer(change: Settings, result: Comparison) {
    const { data, level } = this.#figure(result);
    const [before = 0, after = 0] = data.map(({ value = 0 }) => Math.abs(value - (level ?? value)));
    const isWorse = after > before + noticeable;
    return html`${isWorse ? html`<p class="notice">This leaves the wins further from even than they are now. A smaller change may do better.</p>` : nothing}
      <div><button class="button ${isWorse ? "" : "primary"}" @click=${() => apply(this, change)}>Apply this change</button></div>`;
  }

  #try(): void {
    const { change, bots, games } = this;
    const { rules, loaded } = this.project;
    const rivals = {
      baseline: { name: "As it is" },
      variants: [{ name: "With the change", set: change }],
    };
    const run = new Run<Comparison>((options) => rules.compare({ ...options, ...rivals }), {
      games,
      bots,
      seed: loaded.seed,
    });
    this.tried = { change, run };
  }

  #cancel(): void {
    this.tried?.run.stop();
    this.tried = undefined;
  }

  #figure({ tables }: Comparison): Figure {
    const { description } = this.project;
    const rows = tables.variants?.rows ?? [];
    const players = description.sides.filter(({ player }) => player).length;
    const wins = outcomes(this.project, rows)[
      Math.max(
        0,
        description.sides.findIndex(({ player }) => player),
      )
    ];
    return {
      title: wins?.name ?? "",
      kind: "bars",
      shares: true,
      level: players > 1 ? 1 / players : undefined,
      data: rows.flatMap((row) =>
        wins
          ? {
              cells: { Rules: row.variant, Wins: wins.of(row) },
              at: row.variant,
              ...spanOf(wins.of(row)),
            }
          : [],
      ),
    };
  }
}
