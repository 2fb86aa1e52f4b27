import {
  areaY,
  barX,
  cell,
  dot,
  gridX,
  gridY,
  lineY,
  type PlotOptions,
  plot,
  type RenderFunction,
  rectY,
  ruleX,
  ruleY,
  text,
} from "@observablehq/plot";
import { percent, wholePercent } from "../shared/words";
import { cellText, type Datum, datumText, type Figure } from "./figure";
import { placeLabels } from "./labels";

// Observable Plot is large, so this module is only ever loaded on demand.

const accent = "var(--accent)";
const letterWidth = 6.8;

/** Numbers a mark's shapes by their data, for the chart to know what is clicked. */
const numbered: RenderFunction = (index, scales, values, dimensions, context, next) => {
  const group = next?.(index, scales, values, dimensions, context) ?? null;
  for (const [place, shape] of [...(group?.children ?? [])].entries()) {
    shape.setAttribute("data-index", String(index[place]));
  }
  return group;
};

/** For a wide, unseen shape over a mark, which is easier to hit. */
const target = { title: datumText, render: numbered, fill: "currentColor", fillOpacity: 0 };

/** Where some data are marked, the others stand back. */
function tint({ data }: Figure) {
  const hasMarks = data.some(({ marked }) => marked);
  return ({ marked }: Datum) => (hasMarks && !marked ? "var(--muted)" : accent);
}

const valueText = ({ shares }: Figure, value = 0) => (shares ? percent(value) : cellText(value));
const tickText = ({ shares }: Figure) =>
  shares ? (value: number) => `${Math.round(value * 1000) / 10}%` : cellText;
const distinct = <Value>(values: Value[]) => [...new Set(values)];

function shortened(label: string, pixels: number): string {
  const room = Math.max(2, Math.floor(pixels / letterWidth));
  return label.length > room ? `${label.slice(0, room - 1)}…` : label;
}

function inTwoLines(label: string, pixels: number): string {
  const space = label.lastIndexOf(" ", pixels / letterWidth);
  if (space < 0 || letterWidth * label.length <= pixels) return shortened(label, pixels);
  return `${label.slice(0, space)}\n${shortened(label.slice(space + 1), pixels)}`;
}

/** A row for each datum, labelled on the left. */
function labelledRows({ data }: Figure, width: number) {
  const labels = data.map(({ at }) => String(at));
  const longest = Math.max(...labels.map(({ length }) => length));
  const marginLeft = Math.min(0.45 * width, 14 + letterWidth * longest);
  const tickFormat = (index: number) => shortened(labels[index] ?? "", marginLeft - 10);
  const layout: PlotOptions = {
    height: 27 * data.length + 26,
    marginTop: 2,
    marginBottom: 24,
    marginLeft,
    marginRight: 54,
    y: { type: "band", label: null, tickSize: 0, padding: 0.25, tickFormat },
  };
  return { layout, y: (_: Datum, index: number) => index };
}

function rowValues(figure: Figure, y: (datum: Datum, index: number) => number) {
  const label = ({ value }: Datum) => (value === undefined ? "" : valueText(figure, value));
  return [
    ruleY(figure.data, { y, x1: "low", x2: "high", strokeWidth: 1.5 }),
    text(figure.data, { y, text: label, frameAnchor: "right", dx: 52 }),
    cell(figure.data, { y, ...target }),
  ];
}

function bars(figure: Figure, width: number): PlotOptions {
  const { layout, y } = labelledRows(figure, width);
  return {
    ...layout,
    x: { label: null, domain: [0, 1], ticks: 2, tickSize: 0, tickFormat: tickText(figure) },
    marks: [
      gridX({ ticks: 4 }),
      barX(figure.data, { x: "value", y, fill: tint(figure) }),
      figure.level === undefined ? null : ruleX([figure.level], { strokeDasharray: "3 3" }),
      rowValues(figure, y),
    ],
  };
}

function intervals(figure: Figure, width: number): PlotOptions {
  const { layout, y } = labelledRows(figure, width);
  const ticks = Math.max(2, (width - (layout.marginLeft ?? 0)) / 110);
  return {
    ...layout,
    x: { label: null, inset: 8, nice: true, ticks, tickSize: 0, tickFormat: tickText(figure) },
    marks: [
      gridX({ ticks }),
      figure.level === undefined ? null : ruleX([figure.level], { strokeDasharray: "3 3" }),
      rowValues(figure, y),
      dot(figure.data, { x: "value", y, fill: tint(figure), r: 4.5, pointerEvents: "none" }),
    ],
  };
}

function extent({ span, data }: Figure): [number, number] {
  const places = data.map(({ at }) => Number(at));
  return span ?? [Math.min(...places), Math.max(...places)];
}

const heightAt = (width: number) => (width < 300 ? 160 : 220);

/** Whole numbers along the bottom, and values up the side. */
function numberedAxes(figure: Figure, width: number, reach: number): PlotOptions {
  const [low, high] = extent(figure);
  return {
    height: heightAt(width),
    marginTop: figure.down ? 24 : 12,
    marginBottom: 38,
    marginLeft: 48,
    marginRight: 14,
    x: {
      label: figure.across,
      labelAnchor: "center",
      labelArrow: "none",
      domain: [low - reach, high + reach],
      ticks: Math.min(high - low + 2 * reach, width / 45),
      tickFormat: (tick: number) => (Number.isInteger(tick) ? cellText(tick) : ""),
    },
    y: {
      label: figure.down ?? null,
      labelArrow: "none",
      nice: true,
      ticks: 4,
      tickSize: 0,
      tickFormat: tickText(figure),
    },
  };
}

/** With less room on its axis, a lone column would be a slab. */
const fewestColumns = 6;

function columns(given: Figure, width: number): PlotOptions {
  const [low, last] = extent(given);
  const high = Math.max(last, low + fewestColumns - 1);
  const figure: Figure = { ...given, span: [low, high] };
  // However long the axis, a column stays wide enough to see.
  const half = Math.max(0.44, (high - low) / width);
  const x1 = ({ at }: Datum) => Number(at) - half;
  const x2 = ({ at }: Datum) => Number(at) + half;
  return {
    ...numberedAxes(figure, width, 2 * half),
    marks: [
      gridY({ ticks: 4 }),
      rectY(figure.data, { x1, x2, y1: 0, y2: "value", fill: accent }),
      ruleY([0]),
      ruleX(figure.data, { x: "at", ...wideRule(figure, width, 2 * half) }),
    ],
  };
}

/** A target as tall as the chart, and `units` wide. */
function wideRule(figure: Figure, width: number, units: number) {
  const [low, high] = extent(figure);
  const strokeWidth = Math.max(4, ((width - 62) * units) / (high - low + 2 * units));
  return { title: datumText, render: numbered, strokeOpacity: 0, strokeWidth };
}

function curves(figure: Figure, width: number): PlotOptions {
  const { data } = figure;
  const names = distinct(data.map(({ series }) => series));
  const colour = ({ series }: Datum) => `var(--series-${names.indexOf(series) % 6})`;
  const line = { x: "at", z: "series" };
  const band = { ...line, fill: colour, fillOpacity: 0.18 };
  const inner = data.filter((datum) => datum.inner);
  const layout = numberedAxes(figure, width, 0.3);
  const keyHeight = names.length > 1 ? 16 * names.length : 0;
  const key = (series: string | undefined, index: number) =>
    text([`${"●■▲◆✚★"[index % 6]} ${series}`], {
      frameAnchor: "top-left",
      dy: 16 * index - keyHeight - 8,
      fill: colour({ cells: {}, series }),
    });
  const symbol = ({ series }: Datum) =>
    ["circle", "square", "triangle", "diamond", "cross", "star"][names.indexOf(series) % 6];
  return {
    ...layout,
    height: heightAt(width) + keyHeight,
    marginTop: (layout.marginTop ?? 0) + keyHeight,
    y: { ...layout.y, zero: true },
    marks: [
      gridY({ ticks: 4 }),
      keyHeight > 0 ? names.map(key) : null,
      areaY(data, { ...band, y1: "low", y2: "high" }),
      areaY(inner, { ...band, y1: (datum) => datum.inner[0], y2: (datum) => datum.inner[1] }),
      lineY(data, { ...line, y: "value", stroke: colour, strokeWidth: 2 }),
      data.length > 40 * names.length || inner.length > 1
        ? null
        : dot(data, { x: "at", y: "value", fill: colour, symbol, r: 3.5 }),
      keyHeight > 0
        ? dot(data, { x: "at", y: "value", r: 12, sort: null, ...target })
        : ruleX(data, {
            x: "at",
            ...wideRule(figure, width, 1),
          }),
    ],
  };
}

function grid(figure: Figure, width: number): PlotOptions {
  const { data, level } = figure;
  const across = figure.order ?? distinct(data.map(({ at }) => at));
  const down = figure.order ?? distinct(data.map(({ series }) => series));
  const marginLeft = Math.min(
    width / 3,
    34 + letterWidth * Math.max(...down.map((name = "") => name.length)),
  );
  const cellWidth = Math.min(84, (width - marginLeft) / across.length);
  const label = ({ value = 0 }: Datum) =>
    figure.shares ? wholePercent(value) : cellText(Math.round(10 * value) / 10);
  const fits = data.every((datum) => letterWidth * label(datum).length + 2 < cellWidth);
  const [pale, warm, cool] = ["#f6efdf", "#e58a6b", "#7fb0d6"];
  const place = { x: "at", y: "series" };
  const axis = { type: "band", labelAnchor: "center", tickSize: 0, padding: 0.06 } as const;
  return {
    width: marginLeft + cellWidth * across.length,
    height: 52 + down.length * (down.length > 12 ? 20 : 32),
    marginTop: 2,
    marginRight: 0,
    marginBottom: 50,
    marginLeft,
    x: {
      ...axis,
      label: figure.across,
      domain: across,
      ticks: across.filter((_, index) => index % Math.ceil(22 / cellWidth) === 0),
      tickFormat: (at: string | number) =>
        typeof at === "string" ? inTwoLines(at, cellWidth - 4) : cellText(at),
    },
    y: {
      ...axis,
      label: figure.down ?? null,
      domain: down,
      tickFormat: (name: string) => shortened(name, marginLeft - 20),
    },
    color:
      level === undefined
        ? { type: "linear", range: [pale, warm] }
        : { type: "linear", domain: [0, level, 1], range: [cool, pale, warm] },
    marks: [
      cell(data, { ...place, fill: "value", rx: 4 }),
      fits ? text(data, { ...place, text: label, fill: "#28221b" }) : null,
      cell(data, { ...place, ...target }),
    ],
  };
}

const scatterHeight = 290;

/** Named dots with their intervals. Those at one place along the axis are fanned out. */
function scatter(figure: Figure, width: number): PlotOptions {
  const { data, level } = figure;
  const [first, last] = extent(figure);
  const layout = numberedAxes(figure, width, 0.6);
  const x = (datum: Datum) => {
    const fellows = data.filter(({ at }) => at === datum.at);
    return (
      Number(datum.at) +
      Math.min(0.12, 0.6 / fellows.length) * (fellows.indexOf(datum) - (fellows.length - 1) / 2)
    );
  };
  const ends = data.flatMap(({ low = 0, high = 0 }) => [low, high, level ?? low]);
  const [bottom, top] = [Math.min(...ends), Math.max(...ends)];
  const spots = data.map((datum) => ({
    datum,
    x: ((x(datum) - first + 0.6) / (last - first + 1.2)) * (width - 62),
    y: ((top - (datum.value ?? 0)) / (top - bottom || 1)) * (scatterHeight - 62),
    length: letterWidth * String(datum.series).length,
    first: datum.marked,
  }));
  const { left, right } = placeLabels(spots, width - 50);
  const fill = tint(figure);
  const label = (named: typeof spots, textAnchor: "start" | "end", dx: number) =>
    text(
      named.map(({ datum }) => datum),
      { x, y: "value", text: "series", fill, stroke: "var(--surface)", textAnchor, dx },
    );
  return {
    ...layout,
    height: scatterHeight,
    y: { ...layout.y, nice: false, domain: [bottom, top] },
    marks: [
      gridY({ ticks: 4 }),
      level === undefined ? null : ruleY([level], { strokeDasharray: "3 3" }),
      ruleX(data, { x, y1: "low", y2: "high", stroke: fill, strokeOpacity: 0.45 }),
      label(right, "start", 8),
      label(left, "end", -8),
      dot(data, { x, y: "value", fill, r: 4.5 }),
      dot(data, { x, y: "value", r: 10, sort: null, ...target }),
    ],
  };
}

const layouts = { bars, intervals, columns, curves, grid, scatter };

export function draw(figure: Figure, kind: keyof typeof layouts, width: number): SVGSVGElement {
  const drawing = plot({ width, ...layouts[kind](figure, width) }) as SVGSVGElement;
  // Plot's own style element would break a strict content policy, and its labels on bare groups
  // mean nothing to a screen reader, which has the table.
  drawing.querySelector("style")?.remove();
  drawing.setAttribute("aria-hidden", "true");
  drawing.setAttribute("font-size", "12");
  return drawing;
}
