import type { Answer, Description, GamesReport, RoundRow } from "attrition-engine";
import { type Figure, rowDatum, spanOf, tableFigure } from "./figure";

const sideName = ({ sides }: Description, id: string | null) =>
  sides.find((side) => side.id === id)?.name ?? "The game";

/** By id, each table of a report but `cards` and `by_round`. */
export function countFigures({ tables }: Pick<Answer, "tables">): Map<string, Figure> {
  const figures = new Map<string, Figure>();
  for (const [id, table] of Object.entries(tables)) {
    if (table && id !== "cards" && id !== "by_round") figures.set(id, tableFigure(table));
  }
  return figures;
}

/** One for each side that has cards. */
export function cardFigures(report: GamesReport, description: Description): Figure[] {
  return description.sides.flatMap(({ id, name }): Figure[] => {
    const rows = (report.tables.cards?.rows ?? []).filter(({ side }) => side === id);
    if (rows.length === 0) return [];
    const data = rows.map(({ name: card, drawn, played, lost, plays, examples }) => ({
      ...rowDatum({ card, drawn, played, lost, plays, examples }),
      at: card,
      ...spanOf(plays),
    }));
    return [
      {
        title: `${name}: plays of a card in a game`,
        kind: "intervals",
        data: data.sort((a, b) => b.value - a.value),
      },
    ];
  });
}

/** One for each actor, side or game that has the measure with this id. */
export function roundFigures(report: GamesReport, description: Description, id: string): Figure[] {
  const holders = new Map<string, RoundRow[]>();
  for (const row of report.tables.by_round?.rows ?? []) {
    if (row.id !== id) continue;
    const side = sideName(description, row.side);
    const actor = row.actor && (description.actors[row.actor]?.name ?? row.actor);
    const holder = actor && actor !== side ? `${actor} (${side})` : side;
    holders.set(holder, [...(holders.get(holder) ?? []), row]);
  }
  const lengths = report.tables.lengths?.rows ?? [];
  return [...holders].map(([holder, rows]) => ({
    title: `${rows[0]?.name}: ${holder}`,
    kind: "curves",
    across: "Round",
    data: rows.map(({ round, samples, mean, p5, p25, median, p75, p95 }) => ({
      ...rowDatum({ round, samples, mean, p5, p25, median, p75, p95 }),
      at: round,
      value: median,
      low: p5,
      high: p95,
      inner: [p25, p75],
      games: { numbers: lengths.find((length) => length.round >= round)?.examples ?? [], round },
    })),
  }));
}
