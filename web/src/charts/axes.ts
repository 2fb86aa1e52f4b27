// The two frames that most charts are drawn in: labelled rows, and numbers along both sides.
import { percent } from "../shared/words";
import { cellText, type Datum, datumText, type Figure } from "./figure";
import { bands, extentOf, linear, type Scale, type Span, ticksIn } from "./scales";
import { type Attributes, type Content, label, lineAcross, lineDown, mark, shape } from "./svg";

export const letterWidth = 6.8;
export const dashed = { "stroke-dasharray": "3 3" };
export const toRight = { "text-anchor": "start" };
export const toLeft = { "text-anchor": "end" };
const faint = { "stroke-opacity": 0.1 };

export function shortened(words: string, pixels: number): string {
  const room = Math.max(2, Math.floor(pixels / letterWidth));
  return words.length > room ? `${words.slice(0, room - 1)}…` : words;
}

const valueText = ({ shares }: Figure, value: number) =>
  shares ? percent(value) : cellText(value);
const tickText = ({ shares }: Figure, value: number) =>
  shares ? `${Math.round(value * 1000) / 10}%` : cellText(value);

/** A wide, unseen shape over each datum, which is easier to hit. Its number tells what was clicked. */
export function targets(
  { data }: Figure,
  tag: "rect" | "circle",
  place: (datum: Datum, index: number) => Attributes,
): Content {
  return data.map((datum, index) =>
    mark(
      tag,
      { ...place(datum, index), "fill-opacity": 0, "data-index": index },
      shape("title", {}, datumText(datum)),
    ),
  );
}

/** A row for each datum, with its name on the left and its value on the right. */
export function labelledRows(figure: Figure, width: number) {
  const { data, level } = figure;
  const longest = Math.max(0, ...data.map(({ at }) => String(at).length));
  const [left, right] = [Math.min(0.45 * width, 14 + letterWidth * longest), width - 54];
  const [top, bottom] = [2, 27 * data.length + 2];
  const rows = bands(data.length, [top, bottom], 0.25);
  const height = bottom + 24;

  /** `marks` go between the grid and the intervals. */
  const around = (x: Scale, lines: number[], numbered: number[], marks: Content): Content => [
    lines.map((tick) => lineDown(x(tick), top, bottom, faint)),
    numbered.map((tick) => label(tickText(figure, tick), x(tick), bottom + 14)),
    marks,
    lineDown(x(level), top, bottom, dashed),
    data.map(({ at, value, low, high }, index) => {
      const y = rows.middle(index);
      return [
        label(shortened(String(at), left - 10), left - 9, y, toLeft),
        lineAcross(y, x(low), x(high), { "stroke-width": 1.5 }),
        value !== undefined && label(valueText(figure, value), width - 2, y, toLeft),
      ];
    }),
  ];
  const rowTargets = targets(figure, "rect", (_, index) => ({
    x: left,
    y: rows.start(index),
    width: right - left,
    height: rows.size,
  }));
  return { left, right, height, rows, around, rowTargets };
}

/** The ends of the axis along the bottom. */
export function placesOf({ span, data }: Figure): Span {
  return span ?? extentOf(data.map(({ at }) => Number(at)));
}

interface Frame {
  width: number;
  height: number;
  /** Room that is left above it. */
  above?: number;
  places: Span;
  values: Span;
}

/** Whole numbers along the bottom, and values up the side. */
export function numberedAxes(figure: Figure, { width, height, above = 0, places, values }: Frame) {
  const [left, right] = [48, width - 14];
  const [top, bottom] = [above + (figure.down ? 24 : 12), height - 38];
  const x = linear(places, [left, right]);
  const y = linear(values, [bottom, top]);
  const axes: Content = [
    ticksIn(values, 4).map((tick) => [
      lineAcross(y(tick), left, right, faint),
      label(tickText(figure, tick), left - 9, y(tick), toLeft),
    ]),
    ticksIn(places, Math.min(places[1] - places[0], width / 45)).map((tick) => [
      lineDown(x(tick), bottom, bottom + 6),
      Number.isInteger(tick) && label(cellText(tick), x(tick), bottom + 14),
    ]),
    figure.across && label(figure.across, (left + right) / 2, height - 6),
    figure.down && label(figure.down, 3, 8, toRight),
  ];

  /** Targets as tall as the chart, and `units` wide. */
  const strips = (units: number) => {
    const size = Math.max(4, x(units) - x(0));
    return targets(figure, "rect", ({ at }) => ({
      x: x(Number(at)) - size / 2,
      y: top,
      width: size,
      height: bottom - top,
    }));
  };
  return { left, right, top, x, y, axes, strips };
}
