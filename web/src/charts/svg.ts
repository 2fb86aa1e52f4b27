export type Attributes = Record<string, string | number>;
/** Lists are flattened, and what is undefined or false is left out. */
export type Content = SVGElement | string | undefined | false | Content[];

function flat(content: Content): (SVGElement | string)[] {
  return Array.isArray(content) ? content.flatMap(flat) : content ? [content] : [];
}

export function shape<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...content: Content[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(name, String(typeof value === "number" ? rounded(value) : value));
  for (const part of flat(content)) element.append(part);
  return element;
}

const rounded = (pixels: number) => Math.round(100 * pixels) / 100;

/** A shape that stands for a datum. If that lacks a value, its place is NaN and it is not drawn. */
export function mark(
  tag: keyof SVGElementTagNameMap,
  attributes: Attributes,
  ...content: Content[]
): Content {
  return !Object.values(attributes).includes(Number.NaN) && shape(tag, attributes, content);
}

/** A crisp line is one whose middle is half way across a pixel. */
const crisp = (pixels: number) => Math.floor(pixels) + 0.5;

export function lineAcross(y: number, x1: number, x2: number, style: Attributes = {}): Content {
  return mark("line", { x1, x2, y1: crisp(y), y2: crisp(y), stroke: "currentColor", ...style });
}

export function lineDown(x: number, y1: number, y2: number, style: Attributes = {}): Content {
  return mark("line", { x1: crisp(x), x2: crisp(x), y1, y2, stroke: "currentColor", ...style });
}

/** `y` is the middle of its letters. */
export function label(words: string, x: number, y: number, style: Attributes = {}): Content {
  return mark("text", { x, y, dy: "0.32em", ...style }, words);
}

/** As `points` takes them, without any that has no place. */
export function pointsText(points: [x: number, y: number][]): string {
  return points
    .filter((point) => point.every(Number.isFinite))
    .map((point) => point.map(rounded))
    .join(" ");
}
