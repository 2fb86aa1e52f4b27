import type { Mean, Overview, Point, Rate } from "attrition-engine";
import { cellText } from "../charts/figure";
import { resolvedOf } from "../shared/resolved";
import type { Project } from "../site/project";

// Reading the rows that compare, sweep and tune give for each ruleset that they try.

export interface Measure {
  name: string;
  shares: boolean;
  of(row: Overview): Rate | Mean;
  examples(row: Overview): number[];
}

export const rounds: Measure = {
  name: "Mean rounds",
  shares: false,
  of: (row) => row.rounds,
  examples: (row) =>
    Object.values(row.examples)
      .flat()
      .sort((a, b) => a - b)
      .slice(0, 3),
};

/** Each side's wins, and the other outcomes that came up at all. */
export function outcomes(
  { description: { sides }, rules }: Pick<Project, "description" | "rules">,
  rows: Overview[],
): Measure[] {
  const outcome = (id: string, name: string, of: (row: Overview) => Rate) => ({
    name,
    shares: true,
    of,
    examples: (row: Overview) => row.examples[id] ?? [],
  });
  const others = [
    outcome("losses", "Losses", (row) => row.losses),
    outcome(
      "ties",
      resolvedOf(rules).dungeon ? "Retreats, or no winner" : "Ties",
      (row) => row.ties,
    ),
    outcome("unfinished", "Unfinished", (row) => row.unfinished),
  ];
  return [
    ...sides.map(({ id, name }) =>
      outcome(`wins.${id}`, `Wins for ${name}`, (row) => row.wins[id] as Rate),
    ),
    ...others.filter(({ of }) => rows.some((row) => of(row).rate > 0)),
  ];
}

export function overviewCells(row: Overview, measures: Measure[]) {
  return {
    ...Object.fromEntries([...measures, rounds].map(({ name, of }) => [name, of(row)])),
    "Nine in ten": `${row.p5} to ${row.p95}`,
    "Main cause": row.main_cause,
  };
}

/** A point's values, under their labels. */
export function valueCells({ values }: Point, label: (path: string) => string) {
  return Object.fromEntries(
    Object.entries(values).map(([path, value]) => [
      label(path),
      typeof value === "number" ? value : cellText(value),
    ]),
  );
}
