import type { Json, Mean, Rate, Table } from "attrition-engine";
import { percent, title } from "../shared/words";

/** Some games of a run, and the change to the rules under which they were played. */
export interface Games {
  numbers: number[];
  variants?: string[];
  set?: Record<string, Json>;
  /** They were played under an earlier version of the ruleset. */
  earlier?: boolean;
  /** Where to start watching. */
  round?: number;
}

/** One row of a table, and one mark of its chart. */
export interface Datum {
  cells: Record<string, unknown>;
  games?: Games;
  /** Its bar, or its place along the chart. */
  at?: string | number;
  /** Its line, its row of a grid, or its name among scattered dots. */
  series?: string;
  value?: number;
  low?: number;
  high?: number;
  /** A narrower band within `low` and `high`. */
  inner?: [number, number];
  /** It is what a finding speaks of. */
  marked?: boolean;
}

/** A chart as plain data. Without a `kind`, it is only a table. */
export interface Figure {
  title: string;
  note?: string;
  kind?: "bars" | "columns" | "intervals" | "curves" | "grid" | "scatter";
  /** What `at` and `series` are. */
  across?: string;
  down?: string;
  /** The rows of a grid that has the same for its columns. */
  order?: string[];
  /** The ends of a numbered axis, where several charts share one. */
  span?: [number, number];
  /** The values are shares of 1. */
  shares?: boolean;
  /** A value that means "no difference". */
  level?: number;
  data: Datum[];
}

export function isEstimate(cell: unknown): cell is Rate | Mean {
  return cell instanceof Object && "low" in cell && ("rate" in cell || "mean" in cell);
}

/** As the place of a mark. */
export function spanOf(estimate: Rate | Mean) {
  const value = "rate" in estimate ? estimate.rate : estimate.mean;
  return { value, low: estimate.low ?? value, high: estimate.high ?? value };
}

export function cellText(cell: unknown): string {
  if (isEstimate(cell)) {
    const { value, low, high } = spanOf(cell);
    const figure = (number: number) => (number * ("rate" in cell ? 100 : 1)).toFixed(1);
    return `${"rate" in cell ? percent(value) : figure(value)} (${figure(low)} to ${figure(high)})`;
  }
  if (typeof cell === "number") return cell.toLocaleString("en", { maximumFractionDigits: 2 });
  if (typeof cell === "boolean") return cell ? "Yes" : "No";
  return Array.isArray(cell) ? cell.join(" ") : String(cell ?? "");
}

/** "Round: 12; Games: 40". */
export function datumText({ cells }: Datum): string {
  return Object.entries(cells)
    .filter(([, cell]) => cell !== null)
    .map(([name, cell]) => `${name}: ${cellText(cell)}`)
    .join("; ");
}

/** One of the engine's rows, with its keys as headings. */
export function rowDatum(row: object): Datum {
  const { examples, ...rest } = row as Record<string, unknown>;
  const shown = Object.entries(rest).filter(([key]) => key !== "id" || !("name" in rest));
  return {
    cells: Object.fromEntries(shown.map(([key, cell]) => [title(key), cell])),
    games: Array.isArray(examples) ? { numbers: examples } : undefined,
  };
}

/** Any of the engine's tables. One that counts something by a word or a number is also drawn. */
export function tableFigure({ title: heading, rows }: Table<object>): Figure {
  const data = rows.map(rowDatum);
  const [across = "", counted = ""] = Object.keys(data[0]?.cells ?? {});
  const first = data[0]?.cells ?? {};
  const shares = isEstimate(first.Share);
  const numbered = typeof first[across] === "number";
  if (!shares && !(numbered && Object.keys(first).length === 2)) return { title: heading, data };
  return {
    title: heading,
    kind: numbered ? "columns" : "bars",
    across,
    down: shares ? undefined : counted,
    shares,
    data: data.map((datum) => ({
      ...datum,
      at: numbered ? Number(datum.cells[across]) : title(String(datum.cells[across])),
      ...(shares ? spanOf(datum.cells.Share as Rate) : { value: Number(datum.cells[counted]) }),
    })),
  };
}
