export type Span = [from: number, to: number];

/** The least and the most. */
export function extentOf(values: (number | undefined)[]): Span {
  const known = values.filter((value): value is number => Number.isFinite(value));
  return [Math.min(...known), Math.max(...known)];
}

/** The step of 1, 2 or 5 times a power of ten that cuts a span most nearly into `count` parts. */
function stepFor([low, high]: Span, count: number): number {
  const exact = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(exact));
  const miss = (factor: number) => Math.abs(Math.log((factor * power) / exact));
  return power * [1, 2, 5, 10].reduce((best, each) => (miss(each) < miss(best) ? each : best));
}

/** In floating point, 0.3 is not quite three steps of 0.1. */
const slack = 1e-9;

/** About `count` round values within a span. */
export function ticksIn([low, high]: Span, count: number): number[] {
  if (!(low < high)) return low === high ? [low] : [];
  const step = stepFor([low, high], count);
  const first = Math.ceil(low / step - slack);
  const length = Math.floor(high / step + slack) - first + 1;
  if (length < 1) return ticksIn([low, high], 2 * count);
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/** The span, widened to round ends. */
export function roundedOut([low, high]: Span): Span {
  if (!(low < high)) return [low, high];
  const step = stepFor([low, high], 10);
  return [step * Math.floor(low / step + slack), step * Math.ceil(high / step - slack)];
}

/** Gives a value's place, or NaN for no value. */
export type Scale = (value: number | undefined) => number;

/** If the values are all one, they go in the middle. */
export function linear([low, high]: Span, [from, to]: Span): Scale {
  return (value) => {
    if (value === undefined || !Number.isFinite(value)) return Number.NaN;
    return from + (to - from) * (low === high ? 0.5 : (value - low) / (high - low));
  };
}

/** Equal rows or columns. `gap` is the share of each that is left empty. */
export function bands(count: number, [from, to]: Span, gap: number) {
  const step = (to - from) / (count + gap);
  const start = (index: number) => from + step * (gap + index);
  const size = step * (1 - gap);
  return { size, start, middle: (index: number) => start(index) + size / 2 };
}
