import type { Description, GamesReport, Replay } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import "../charts/chart";
import type { Figure } from "../charts/figure";
import { cardFigures, countFigures, roundFigures } from "../charts/report-figures";
import { openFiles } from "../keep/files";
import type { ReplayFile } from "../keep/settings";
import base from "../shared/base.css";
import { element } from "../shared/elements";
import { counted, messageOf } from "../shared/words";
import { fileButton } from "../site/file-button";
import forms from "../site/forms.css";
import { pool } from "../site/pool";
import { ProjectElement } from "../site/project-element";
import testers from "./testers.css";

const botGames = 1000;

interface Played {
  name: string;
  replay: Replay;
  /** Absent if it stops before the end. */
  result: string | undefined;
}

/** The games that were played under one set of rules. */
interface Batch {
  description: Description;
  games: Played[];
  people?: GamesReport;
  bots?: GamesReport;
}

/** The report of testers' games, next to the bots' on the same rules. */
@element("attrition-testers")
export class Testers extends ProjectElement {
  static override styles = [base, forms, testers];

  @state() private batches: Batch[] = [];
  @state() private faults: string[] = [];

  #read: readonly ReplayFile[] | undefined;
  #running: AbortController | undefined;

  protected override willUpdate(): void {
    const { engine } = this.project;
    const { replays } = this.project.games;
    if (replays === this.#read) return;
    this.#read = replays;
    this.#running?.abort();
    this.#running = new AbortController();
    this.faults = [];
    const byRules = new Map<string, Batch>();
    for (const { name, text } of replays) {
      try {
        const game = engine.replay(text);
        const replay = game.record();
        const rules = JSON.stringify(replay.ruleset);
        const batch = byRules.get(rules) ?? { description: game.rules.describe(), games: [] };
        batch.games.push({
          name,
          replay,
          result: game.view(null, { since: replay.actions.length + 1 }).result?.text,
        });
        byRules.set(rules, batch);
      } catch (error) {
        this.faults.push(
          `${name} is left out: ${messageOf(error).replace(/^replay[:\d]*: (error: )?/, "")}`,
        );
      }
    }
    this.batches = [...byRules.values()];
    for (const batch of this.batches) void this.#study(batch, this.#running.signal);
  }

  async #study(batch: Batch, signal: AbortSignal): Promise<void> {
    const { engine } = this.project;
    const finished = batch.games.filter(({ result }) => result).map(({ replay }) => replay);
    if (!finished[0]) return;
    try {
      batch.people = engine.report(finished);
      batch.bots = await engine
        .ruleset(finished[0].ruleset)
        .simulate({ games: botGames, bots: "greedy", signal, pool });
      this.requestUpdate();
    } catch (error) {
      if (!signal.aborted) this.faults = [...this.faults, messageOf(error)];
    }
  }

  protected override render() {
    const { project, batches, faults } = this;
    const add = async (files: File[]) => {
      const fault = await openFiles(project, files);
      await this.updateComplete;
      if (fault) this.faults = [...this.faults, fault];
    };
    return html`<section class="panel" aria-labelledby="title">
      <h2 id="title">How did it go for your testers?</h2>
      <p class="help">Drop their files anywhere on this page, all together. They get the same report as a simulation.</p>
      <div class="toolbar">
        ${fileButton("Add testers' games", ".json", add)}
        ${project.games.replays.length > 0 ? html`<button class="button" @click=${() => project.games.forgetReplays()}>Clear the list</button>` : nothing}
      </div>
      ${faults.map((fault) => html`<p class="problem" role="alert">${fault}<attrition-help topic="replays"></attrition-help></p>`)}
      ${batches.length > 1 ? html`<p class="notice">These games were played under ${batches.length} different sets of rules, so each has its own report.</p>` : nothing}
      ${batches.map((batch) => guard([batch, batch.bots], () => this.#batch(batch)))}
    </section>`;
  }

  #batch({ description, games, people, bots }: Batch) {
    return html`<h3>${description.name}: ${counted(games.length, "game")}</h3>
      <ul class="games">${games.map((game) => this.#game(game))}</ul>
      ${people ? this.#sideBySide(description, people, bots) : nothing}`;
  }

  #game({ name, replay, result }: Played) {
    const { project } = this;
    const byHand = replay.actions.some((action) => /^(set|move) /.test(action));
    return html`<li>
      <button class="link" @click=${() => project.games.show(replay)}>${name}</button>
      ${result ?? "It stops before the end, so it is not in the report."} ${byHand ? html`<b>Changed by hand.</b>` : nothing}
      ${replay.notes.map(
        ({ step, text }) =>
          html`<p class="note"><q>${text}</q> <button class="link" @click=${() => project.games.show(replay, step)}>at action ${step}</button></p>`,
      )}
    </li>`;
  }

  #sideBySide(description: Description, people: GamesReport, bots: GamesReport | undefined) {
    const figuresOf = (report: GamesReport) => {
      const counts = countFigures(report);
      counts.delete("notes");
      const rounds = roundFigures(report, description, "hp").map(
        (figure) => [figure.title, figure] as const,
      );
      return new Map<unknown, Figure>([
        ...counts,
        ...rounds,
        ...cardFigures(report, description).entries(),
      ]);
    };
    const [left, right] = [figuresOf(people), bots ? figuresOf(bots) : undefined];
    const words = (heading: string, report: GamesReport | undefined) =>
      html`<div><h4>${heading}</h4>${
        report
          ? html`<ul>${[...report.findings, ...report.caveats].map((sentence) => html`<li>${sentence}</li>`)}</ul>`
          : html`<p class="help">Playing…</p>`
      }</div>`;
    const chart = (who: string, figure: Figure | undefined) =>
      html`<div>${figure?.data.length ? html`<attrition-figure .figure=${plain(who, figure)}></attrition-figure>` : nothing}</div>`;
    return html`<div class="pairs">
      ${words(`Testers, ${counted(people.games, "game")}`, people)}${words(`Greedy bots, ${counted(botGames, "game")}`, bots)}
      ${[...left].map(([id, figure]) => (figure.data.length > 0 ? [chart("Testers", figure), chart("Bots", right?.get(id))] : nothing))}
    </div>`;
  }
}

/** Says whose it is. The games are listed above, so its marks open none. */
function plain(who: string, figure: Figure): Figure {
  return {
    ...figure,
    title: `${who}: ${figure.title}`,
    data: figure.data.map(({ games: _, ...datum }) => datum),
  };
}
