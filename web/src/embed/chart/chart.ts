import type { Description, Report } from "attrition-engine";
import { html, nothing } from "lit";
import "../../charts/chart";
import type { Figure } from "../../charts/figure";
import { cardFigures, countFigures, roundFigures } from "../../charts/report-figures";
import { own } from "../../shared/own";
import { counted, wholePercent } from "../../shared/words";
import { botsIn, count } from "../attributes";
import type { ChartElement } from "../attrition";
import { type FigureView, sideBySide, type Version, type ViewContext } from "../figure-view";
import { borrowPool } from "../workers/pool";
import styles from "./chart.css";

interface Run extends Version {
  name: string;
  figures: Figure[];
  /** What the figures rest on. */
  basis: string;
  done: boolean;
}

export const chartView = (figure: ChartElement, context: ViewContext) =>
  new Charts(figure, context);

/** A simulation of each version of the rules, drawn as its games come in. */
class Charts implements FigureView {
  readonly styles = [styles];
  readonly #runs: Run[];
  readonly #closing = new AbortController();

  constructor(
    private readonly figure: ChartElement,
    private readonly context: ViewContext,
  ) {
    const games = count("games", figure.games);
    // The last charts stay up until there are new ones, so that a slider does not make them flash.
    const earlier = context.earlier instanceof Charts ? context.earlier.#runs : [];
    this.#runs = context.versions.map((version, index) => ({
      figures: [],
      basis: "Playing…",
      ...earlier[index],
      ...version,
      name: version.rules.describe().name,
      done: false,
    }));
    Promise.all(this.#runs.map((run) => this.#simulate(run, games))).catch((error) => {
      if (this.#closing.signal.aborted) return;
      this.close();
      context.fail(error);
    });
  }

  render() {
    if (this.#closing.signal.aborted) return nothing;
    return html`<div class="panel" part="charts">${sideBySide(
      this.#runs,
      ({ figures, name, basis, done }) =>
        html`<div class="charts" aria-busy=${!done}>${figures.map(
          (figure) =>
            html`<attrition-figure part="chart" .figure=${figure} .basis=${`${name}. ${basis}`}></attrition-figure>`,
        )}</div>
        <p class="basis">${basis}</p>`,
    )}</div>`;
  }

  close(): void {
    this.#closing.abort();
  }

  async #simulate(run: Run, games: number | undefined): Promise<void> {
    const { signal } = this.#closing;
    const { figure, context } = this;
    const description = run.rules.describe();
    const sides = description.sides.map(({ id }) => id);
    const report = await run.rules.simulate({
      games,
      seed: context.seed,
      bots: botsIn(figure.bots, sides),
      pool: await borrowPool(context.running, signal),
      signal,
      onProgress: (progress) => {
        if (progress.done > 0) {
          run.figures = figuresOf(progress.report, description, figure.show || "rounds");
          run.basis = basisOf(progress.report, description, progress.games);
        } else {
          run.basis = `The bot is learning this game: ${wholePercent(progress.learning ?? 0)}.`;
        }
        context.redraw();
      },
    });
    if (run.figures.length === 0) {
      // A report leaves out what never changes, which may be the very thing that a control shows.
      const name = figure.show === "hp" ? "Health" : own(description.tracks, figure.show)?.name;
      if (!name) throw cannotShow(figure.show, report);
      run.basis = `${name} is the same as every round begins. ${run.basis}`;
    }
    run.done = true;
    context.redraw();
    context.tell("attrition-report", { variant: run.variant, report });
  }
}

function figuresOf(report: Report, description: Description, show: string): Figure[] {
  const table = countFigures(report).get(show === "rounds" ? "lengths" : show);
  const found = table
    ? [table]
    : show === "cards"
      ? cardFigures(report, description)
      : roundFigures(report, description, show);
  // A chart has no table beside it on which to watch its games.
  return found.map((each) => ({ ...each, data: each.data.map(({ games: _, ...rest }) => rest) }));
}

function basisOf(report: Report, { sides }: Description, games: number): string {
  const played = `${report.games < games ? `${report.games.toLocaleString("en")} of ` : ""}${counted(games, "game")}`;
  const bots = sides.map(({ id, name }) => `${name}: ${report.bots[id]} bot`).join("; ");
  return [`${played}. ${bots}.`, ...report.caveats].join(" ");
}

function cannotShow(show: string, { tables }: Report): Error {
  const counts = Object.keys(tables).filter((id) => id !== "by_round" && id !== "lengths");
  const measures = new Set(tables.by_round?.rows.map(({ id }) => id));
  return new Error(
    `It cannot show “${show}”, only ${["rounds", ...counts, ...measures].join(", ")}.`,
  );
}
