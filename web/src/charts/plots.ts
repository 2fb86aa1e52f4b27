import { barX, gridY, plot, rectY, ruleX, ruleY, text } from "@observablehq/plot";
import { counted, percent } from "../shared/words";
import type { Row } from "./chart";

// Observable Plot is large, so this module is only ever loaded on demand.

const fill = "var(--accent)";
const share = (value: number) => `${Math.round(value * 1000) / 10}%`;
const tooltip = (row: Row) => `${row.label}: ${counted(row.games, "game")}, ${percent(row.share)}`;

/** Rows whose labels are whole numbers, as a histogram. */
export function columns(rows: Row[], width: number, unit: string) {
  const at = (row: Row) => Number(row.label);
  const [low, high] = [Math.min(...rows.map(at)), Math.max(...rows.map(at))];
  return plot({
    width,
    height: 230,
    marginBottom: 38,
    x: {
      label: unit,
      labelAnchor: "center",
      labelArrow: "none",
      domain: [low - 1, high + 1],
      ticks: Math.min(high - low + 2, width / 60),
      tickFormat: "d",
    },
    y: { label: null, ticks: 4, tickSize: 0, tickFormat: share },
    marks: [
      gridY({ ticks: 4 }),
      rectY(rows, {
        x1: (row) => at(row) - 0.44,
        x2: (row) => at(row) + 0.44,
        y: "share",
        fill,
        title: tooltip,
      }),
      ruleY([0]),
    ],
  });
}

export function bars(rows: Row[], width: number) {
  const longest = Math.max(...rows.map(({ label }) => label.length));
  return plot({
    width,
    height: 34 * rows.length + 12,
    marginLeft: Math.min(width / 2, 16 + 7 * longest),
    marginRight: 52,
    x: { axis: null, domain: [0, 1] },
    y: { label: null, tickSize: 0, padding: 0.3, domain: rows.map(({ label }) => label) },
    marks: [
      barX(rows, { x: "share", y: "label", fill, title: tooltip }),
      text(rows, {
        x: "share",
        y: "label",
        text: (row) => percent(row.share),
        textAnchor: "start",
        dx: 6,
      }),
      ruleX([0]),
    ],
  });
}
