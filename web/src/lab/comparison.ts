import type { Comparison } from "attrition-engine";
import { html } from "lit";
import { type Figure, type Games, spanOf, tableFigure } from "../charts/figure";
import { measureFigures } from "../charts/review-figures";
import type { Project } from "../site/project";
import { outcomes, overviewCells, rounds } from "./overview";

/** A comparison's charts. `rulesOf` says what the games of each of its rows were played under. */
export function comparisonFigures(
  result: Comparison,
  project: Project,
  rulesOf: (row: number) => Omit<Games, "numbers">,
  figures: (some: Figure[], size?: "small" | "wide") => unknown,
) {
  const rows = result.tables.variants?.rows ?? [];
  const games = (variant: string, numbers: number[]) => ({
    numbers,
    ...rulesOf(rows.findIndex((row) => row.variant === variant)),
  });
  const measures = outcomes(project, rows);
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
  const [side] = project.description.sides;
  return html`${figures([lengths, ...levels, ...measureFigures(result.measures, ({ variant }) => variant)])}
      <h3>Differences from “${rows[0]?.variant}”</h3>
      <p class="help">Taken game by game. Where a line crosses the dashes, the difference may be luck.</p>
      ${figures([differences("rounds", "Change in rounds"), differences(`wins.${side?.id}`, `Change in wins for ${side?.name}`)])}
      ${figures([table], "wide")}
      <h3>When each ends</h3>
      ${figures(histograms, "small")}`;
}
