import type { Comparison, Ruleset, RunOptions } from "attrition-engine";
import { html } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { type Figure, spanOf, tableFigure } from "../../charts/figure";
import { element } from "../../shared/elements";
import { choice, group } from "../../site/fields";
import "../invent";
import { outcomes, overviewCells, rounds } from "../overview";
import { type Asked, Question } from "../question";

/** With the variant behind each name; the base rules have none. */
type Compared = Comparison & { variants: Map<string, string[]> };

@element("attrition-compare")
export class CompareQuestion extends Question<Compared> {
  readonly heading = "Which rule is better?";
  protected readonly intro =
    "Every variant plays the same games, with the same shuffles and rolls, so a difference is the rule's and not luck's.";
  protected override readonly gamesLabel = "Games each";

  @state() private leftOut = new Set<string>();
  @state() private baseline = "";

  /** The variants are what is compared, so the one that is chosen above plays no part. */
  protected override subject() {
    return { ...this.project.loaded, variants: [] };
  }

  protected async ask(rules: Ruleset, { onProgress, ...options }: RunOptions<Compared>) {
    const all = this.#choices();
    const first = all.find(({ id }) => id === this.baseline) ?? all[0];
    const rivals = [
      first,
      ...all.filter((each) => each !== first && !this.leftOut.has(each.id)),
    ].map((each) => ({ name: each?.name, variants: each?.id ? [each.id] : [] }));
    const [baseline, ...variants] = rivals;
    if (variants.length === 0)
      throw new Error("There is nothing to compare: tick a variant, or invent one.");
    const named = (report: Comparison) => ({
      ...report,
      variants: new Map(
        report.tables.variants?.rows.map(({ variant }, index) => [
          variant,
          rivals[index]?.variants ?? [],
        ]),
      ),
    });
    return named(
      await rules.compare({
        ...options,
        baseline,
        variants,
        onProgress: (progress) => onProgress?.({ ...progress, report: named(progress.report) }),
      }),
    );
  }

  #choices() {
    return [{ id: "", name: "As written", description: "" }, ...this.project.description.variants];
  }

  protected override form() {
    const all = this.#choices();
    const toggle = (id: string) => {
      if (!this.leftOut.delete(id)) this.leftOut.add(id);
      this.changed();
    };
    const box = ({ id, name, description }: (typeof all)[number]) =>
      html`<label class="check" title=${description}><input type="checkbox" ?disabled=${id === this.baseline}
        .checked=${live(id === this.baseline || !this.leftOut.has(id))} @change=${() => toggle(id)}>${name}</label>`;
    return html`${group("Variants", all.map(box))}
      <attrition-invent .project=${this.project}></attrition-invent>
      <div>${choice(
        "Measure from",
        this.baseline,
        all.map(({ id, name }) => [id, name]),
        (id) => {
          this.baseline = id;
          this.changed();
        },
      )}</div>`;
  }

  protected results({ result, description }: Asked<Compared>) {
    const rows = result.tables.variants?.rows ?? [];
    const games = (variant: string, numbers: number[]) => ({
      numbers,
      variants: result.variants.get(variant),
    });
    const measures = outcomes(description, rows);
    const levels = [
      ...measures.slice(0, 1),
      ...measures.filter(({ name }) => name === "Unfinished"),
    ].map(
      (measure): Figure => ({
        title: measure.name,
        kind: "bars",
        shares: true,
        data: rows.map((row) => ({
          cells: { Variant: row.variant, [measure.name]: measure.of(row) },
          at: row.variant,
          games: games(row.variant, measure.examples(row)),
          ...spanOf(measure.of(row)),
        })),
      }),
    );
    const lengths: Figure = {
      title: "Rounds: the median, and nine games in ten",
      kind: "intervals",
      data: rows.map((row) => ({
        cells: { Variant: row.variant, P5: row.p5, Median: row.median, P95: row.p95 },
        at: row.variant,
        games: games(row.variant, rounds.examples(row)),
        value: row.median,
        low: row.p5,
        high: row.p95,
      })),
    };
    const differences = (id: string, title: string): Figure => ({
      title,
      kind: "intervals",
      shares: id !== "rounds",
      level: 0,
      data: (result.tables.differences?.rows ?? [])
        .filter((row) => row.id === id)
        .map(({ variant, difference, clear, examples }) => ({
          cells: { Variant: variant, Difference: difference, Clear: clear },
          at: variant,
          games: games(variant, examples),
          ...spanOf(difference),
        })),
    });
    const table: Figure = {
      title: "Side by side",
      data: rows.map((row) => ({
        cells: { Variant: row.variant, ...overviewCells(row, measures) },
        games: games(row.variant, rounds.examples(row).slice(0, 1)),
      })),
    };
    const ends = (result.tables.lengths?.rows ?? []).map(({ round }) => round);
    const span: Figure["span"] = [Math.min(...ends), Math.max(...ends)];
    const histograms = rows.map(({ variant: name }) => {
      const own = (result.tables.lengths?.rows ?? []).filter(({ variant }) => variant === name);
      const figure = tableFigure({ title: name, rows: own.map(({ variant: _, ...row }) => row) });
      for (const datum of figure.data) datum.games = games(name, datum.games?.numbers ?? []);
      return { ...figure, span };
    });
    const [side] = description.sides;
    return html`${this.figures([lengths, ...levels])}
      <h3>Differences from “${rows[0]?.variant}”</h3>
      <p class="help">Taken game by game. Where a line crosses the dashes, the difference may be luck.</p>
      ${this.figures([differences("rounds", "Change in rounds"), differences(`wins.${side?.id}`, `Change in wins for ${side?.name}`)])}
      ${this.figures([table], "wide")}
      <h3>When each ends</h3>
      ${this.figures(histograms, "small")}`;
  }
}
