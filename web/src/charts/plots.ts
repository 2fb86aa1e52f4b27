// Each kind of figure, as SVG.
import { wholePercent } from "../shared/words";
import {
  dashed,
  labelledRows,
  letterWidth,
  numberedAxes,
  placesOf,
  shortened,
  targets,
  toLeft,
  toRight,
} from "./axes";
import { cellText, type Datum, type Figure } from "./figure";
import { placeLabels } from "./labels";
import { bands, extentOf, linear, roundedOut, type Span, ticksIn } from "./scales";
import { type Content, label, lineAcross, lineDown, mark, pointsText, shape } from "./svg";

interface Drawing {
  /** If it takes less than it was given. */
  width?: number;
  height: number;
  content: Content;
}

const accent = "var(--accent)";
const distinct = <Value>(values: Value[]) => [...new Set(values)];
const numbersIn = ({ data }: Figure) => data.flatMap(({ value, low, high }) => [value, low, high]);

/** Where some data are marked, the others stand back. */
function tint({ data }: Figure) {
  const hasMarks = data.some(({ marked }) => marked);
  return ({ marked }: Datum) => (hasMarks && !marked ? "var(--muted)" : accent);
}

function bars(figure: Figure, width: number): Drawing {
  const { left, right, height, rows, around, rowTargets } = labelledRows(figure, width);
  const x = linear([0, 1], [left, right]);
  const fill = tint(figure);
  const marks = figure.data.map((datum, index) =>
    mark("rect", {
      x: left,
      y: rows.start(index),
      width: x(datum.value) - left,
      height: rows.size,
      fill: fill(datum),
    }),
  );
  return { height, content: [around(x, [0, 0.25, 0.5, 0.75, 1], [0, 0.5, 1], marks), rowTargets] };
}

function intervals(figure: Figure, width: number): Drawing {
  const { left, right, height, rows, around, rowTargets } = labelledRows(figure, width);
  const values = roundedOut(extentOf([...numbersIn(figure), figure.level]));
  const x = linear(values, [left + 8, right - 8]);
  const ticks = ticksIn(values, Math.max(2, (width - left) / 110));
  const fill = tint(figure);
  const dots = figure.data.map((datum, index) =>
    mark("circle", { cx: x(datum.value), cy: rows.middle(index), r: 4.5, fill: fill(datum) }),
  );
  return { height, content: [around(x, ticks, ticks, []), dots, rowTargets] };
}

const heightAt = (width: number) => (width < 300 ? 160 : 220);

/** An axis that takes in these values and 0. */
function withZero(values: (number | undefined)[]): Span {
  const [low, high] = extentOf([0, ...values]);
  return low < high ? roundedOut([low, high]) : [0, 1];
}

/** With less room on its axis, a lone column would be a slab. */
const fewestColumns = 6;

function columns(figure: Figure, width: number): Drawing {
  const [low, last] = placesOf(figure);
  const high = Math.max(last, low + fewestColumns - 1);
  // However long the axis, a column stays wide enough to see.
  const units = Math.max(0.88, (2 * (high - low)) / width);
  const height = heightAt(width);
  const { left, right, x, y, axes, strips } = numberedAxes(figure, {
    width,
    height,
    places: [low - units, high + units],
    values: withZero(figure.data.map(({ value }) => value)),
  });
  const marks = figure.data.map(({ at, value }) =>
    mark("rect", {
      x: x(Number(at) - units / 2),
      y: Math.min(y(value), y(0)),
      width: x(units) - x(0),
      height: Math.abs(y(value) - y(0)),
      fill: accent,
    }),
  );
  return { height, content: [axes, marks, lineAcross(y(0), left, right), strips(units)] };
}

/** For each line of a chart: its sign in the key, and that shape's outline about its middle. */
const symbols = [
  ["●", "m-3.5,0a3.5,3.5 0 0 0 7,0a3.5,3.5 0 0 0 -7,0"],
  ["■", "m-3,-3h6v6h-6z"],
  ["▲", "m0,-5.5l4.7,8.2h-9.4z"],
  ["◆", "m0,-5.8l3.4,5.8l-3.4,5.8l-3.4,-5.8z"],
  ["✚", "m-4.2,-1.4h2.8v-2.8h2.8v2.8h2.8v2.8h-2.8v2.8h-2.8v-2.8h-2.8z"],
  ["★", "m0,-6l3.5,10.9l-9.2,-6.8h11.4l-9.2,6.8z"],
];

function curves(figure: Figure, width: number): Drawing {
  const { data } = figure;
  const names = distinct(data.map(({ series }) => series));
  const hasKey = names.length > 1;
  const above = hasKey ? 16 * names.length : 0;
  const height = heightAt(width) + above;
  const [first, last] = placesOf(figure);
  const { left, top, x, y, axes, strips } = numberedAxes(figure, {
    width,
    height,
    above,
    places: [first - 0.3, last + 0.3],
    values: withZero(numbersIn(figure)),
  });
  const hasDots = data.length <= 40 * names.length && data.filter(({ inner }) => inner).length < 2;

  const lines = names.map((name, index) => {
    const own = data.filter(({ series }) => series === name);
    const fill = `var(--series-${index % symbols.length})`;
    const [sign, outline] = symbols[index % symbols.length] ?? [];
    const through = (heightOf: (datum: Datum) => number | undefined) =>
      own.map((datum): [number, number] => [x(Number(datum.at)), y(heightOf(datum))]);
    const band = (ends: (datum: Datum) => (number | undefined)[] | undefined) => {
      const edge = (end: number) => through((datum) => ends(datum)?.[end]);
      const points = pointsText([...edge(0), ...edge(1).reverse()]);
      return points && shape("polygon", { points, fill, "fill-opacity": 0.18 });
    };
    const middle = through(({ value }) => value);
    const stroke = { stroke: fill, "stroke-width": 2, "stroke-linejoin": "round" };
    return {
      key: label(`${sign} ${name}`, left, top - above - 3 + 16 * index, { ...toRight, fill }),
      bands: [band(({ low, high }) => [low, high]), band(({ inner }) => inner)],
      line: [
        shape("polyline", { points: pointsText(middle), fill: "none", ...stroke }),
        hasDots &&
          middle
            .map((point) => pointsText([point]))
            .map((point) => point && shape("path", { d: `M${point}${outline}`, fill })),
      ],
    };
  });
  return {
    height,
    content: [
      axes,
      lines.map(({ key, bands }) => [hasKey && key, bands]),
      lines.map(({ line }) => line),
      hasKey
        ? targets(figure, "circle", ({ at, value }) => ({ cx: x(Number(at)), cy: y(value), r: 12 }))
        : strips(1),
    ],
  };
}

function inTwoLines(words: string, pixels: number): string[] {
  const space = words.lastIndexOf(" ", pixels / letterWidth);
  if (space < 0 || letterWidth * words.length <= pixels) return [shortened(words, pixels)];
  return [words.slice(0, space), shortened(words.slice(space + 1), pixels)];
}

const [pale, warm, cool] = [
  [246, 239, 223],
  [229, 138, 107],
  [127, 176, 214],
];

/** A cell is pale at the figure's level, or else at its least value. */
function heat({ data, level }: Figure) {
  const all = extentOf(data.map(({ value }) => value));
  return (value: number) => {
    const isBelow = level !== undefined && value < level;
    const span: Span = level === undefined ? all : [level, isBelow ? 0 : 1];
    const mixed = (isBelow ? cool : warm).map((end, part) => linear(span, [pale[part] ?? 0, end]));
    return `rgb(${mixed.map((scale) => Math.round(scale(value)))})`;
  };
}

function grid(figure: Figure, room: number): Drawing {
  const { data } = figure;
  const across = figure.order ?? distinct(data.map(({ at }) => at));
  const down = figure.order ?? distinct(data.map(({ series = "" }) => series));
  const longest = Math.max(0, ...down.map(({ length }) => length));
  const left = Math.min(room / 3, 34 + letterWidth * longest);
  const cellWidth = Math.min(84, (room - left) / across.length);
  const width = left + cellWidth * across.length;
  const bottom = 2 + down.length * (down.length > 12 ? 20 : 32);
  const x = bands(across.length, [left, width], 0.06);
  const y = bands(down.length, [2, bottom], 0.06);
  const box = ({ at, series = "" }: Datum) => ({
    x: x.start((across as unknown[]).indexOf(at)),
    y: y.start(down.indexOf(series)),
    width: x.size,
    height: y.size,
  });
  const text = (value = 0) =>
    figure.shares ? wholePercent(value) : cellText(Math.round(10 * value) / 10);
  const fits = data.every(({ value }) => letterWidth * text(value).length + 2 < cellWidth);
  const fill = heat(figure);

  const cells = data.map((datum) => {
    const { value } = datum;
    if (value === undefined) return undefined;
    const place = box(datum);
    return [
      shape("rect", { ...place, rx: 4, fill: fill(value) }),
      fits && label(text(value), place.x + x.size / 2, place.y + y.size / 2, { fill: "#28221b" }),
    ];
  });
  const columnNames = across.map((at, index) => {
    if (index % Math.ceil(22 / cellWidth) !== 0) return undefined;
    const lines = typeof at === "string" ? inTwoLines(at, cellWidth - 4) : [cellText(at)];
    return lines.map((words, line) => label(words, x.middle(index), bottom + 14 + 12 * line));
  });
  const content = [
    cells,
    columnNames,
    down.map((name, index) => label(shortened(name, left - 20), left - 9, y.middle(index), toLeft)),
    figure.across && label(figure.across, (left + width) / 2, bottom + 44),
    figure.down && label(figure.down, -(2 + bottom) / 2, 8, { transform: "rotate(-90)" }),
    targets(figure, "rect", box),
  ];
  return { width, height: bottom + 50, content };
}

/** Named dots with their intervals. Those at one place along the axis are fanned out. */
function scatter(figure: Figure, width: number): Drawing {
  const { data, level } = figure;
  const height = 290;
  const [first, last] = placesOf(figure);
  const { left, right, x, y, axes } = numberedAxes(figure, {
    width,
    height,
    places: [first - 0.6, last + 0.6],
    values: extentOf([...numbersIn(figure), level]),
  });
  const centre = (datum: Datum) => {
    const fellows = data.filter(({ at }) => at === datum.at);
    const apart = Math.min(0.12, 0.6 / fellows.length);
    const shift = apart * (fellows.indexOf(datum) - (fellows.length - 1) / 2);
    return { cx: x(Number(datum.at) + shift), cy: y(datum.value) };
  };
  const fill = tint(figure);
  const spots = data.map((datum) => {
    const { cx, cy } = centre(datum);
    const length = letterWidth * String(datum.series).length;
    return { datum, x: cx - left, y: cy, length, first: datum.marked };
  });
  const named = placeLabels(spots, width - left - 2);
  const halo = {
    stroke: "var(--surface)",
    "stroke-width": 3,
    "stroke-linejoin": "round",
    "paint-order": "stroke",
  };
  const names = (some: typeof spots, gap: number) =>
    some.map(({ datum, ...spot }) =>
      label(String(datum.series), left + spot.x + gap, spot.y, {
        ...(gap > 0 ? toRight : toLeft),
        ...halo,
        fill: fill(datum),
      }),
    );
  const content = [
    axes,
    lineAcross(y(level), left, right, dashed),
    data.map((datum) =>
      lineDown(centre(datum).cx, y(datum.low), y(datum.high), {
        stroke: fill(datum),
        "stroke-opacity": 0.45,
      }),
    ),
    names(named.right, 8),
    names(named.left, -8),
    data.map((datum) => mark("circle", { ...centre(datum), r: 4.5, fill: fill(datum) })),
    targets(figure, "circle", (datum) => ({ ...centre(datum), r: 10 })),
  ];
  return { height, content };
}

const kinds = { bars, intervals, columns, curves, grid, scatter };

export function draw(figure: Figure, kind: keyof typeof kinds, room: number): SVGSVGElement {
  const { width = room, height, content } = kinds[kind](figure, room);
  return shape(
    "svg",
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      fill: "currentColor",
      "font-family": "system-ui, sans-serif",
      "font-size": 12,
      "text-anchor": "middle",
      "aria-hidden": "true", // A screen reader has the table.
    },
    content,
  );
}
