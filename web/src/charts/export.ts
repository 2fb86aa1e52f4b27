import { type Figure, isEstimate, spanOf } from "./figure";
import { shape } from "./svg";

function csvCell(cell: unknown): string {
  if (typeof cell === "number") return String(cell);
  const plain = Array.isArray(cell) ? cell.join(" ") : String(cell ?? "");
  // A spreadsheet would run text that starts like a formula.
  const text = /^\s*[=+\-@]/.test(plain) ? `'${plain}` : plain;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** An estimate takes three columns. */
export function figureCsv({ data }: Figure): string {
  const names = Object.keys(data[0]?.cells ?? {});
  const wide = new Set(names.filter((name) => data.some(({ cells }) => isEstimate(cells[name]))));
  const hasGames = data.some(({ games }) => games);
  const header = names.flatMap((name) =>
    wide.has(name) ? [name, `${name} low`, `${name} high`] : [name],
  );
  const rows = data.map(({ cells, games }) => [
    ...names.flatMap((name) => {
      const cell = cells[name];
      if (isEstimate(cell)) return Object.values(spanOf(cell));
      return wide.has(name) ? [null, null, null] : [cell];
    }),
    ...(hasGames ? [games?.numbers] : []),
  ]);
  return [hasGames ? [...header, "Example games"] : header, ...rows]
    .map((row) => `${row.map(csvCell).join(",")}\n`)
    .join("");
}

/** The drawing as it looks now, on its own background, under its title and over its basis. */
export function figureSvg(
  drawing: SVGSVGElement,
  heading: string,
  basis: string,
  background: string,
): string {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  for (const [index, part] of drawing.querySelectorAll("*").entries()) {
    for (const paint of ["fill", "stroke"] as const) {
      if (part.hasAttribute(paint))
        copies[index]?.setAttribute(paint, getComputedStyle(part)[paint]);
    }
  }
  const [margin, top, lineHeight] = [12, 40, 15];
  const width = drawing.viewBox.baseVal.width + 2 * margin;
  const foot = drawing.viewBox.baseVal.height + lineHeight;
  const lines =
    basis.match(new RegExp(`\\S.{0,${Math.floor(width / 6.5)}}(?=\\s|$)|\\S+`, "g")) ?? [];
  const height = top + foot + lineHeight * (lines.length - 1) + margin;
  const words = (text: string, y: number, size: number) =>
    shape("text", { y, "text-anchor": "start", "font-size": size }, text);
  copy.prepend(
    shape("rect", { x: -margin, y: -top, width, height, fill: background }),
    words(heading, -14, 16),
  );
  copy.append(...lines.map((line, index) => words(line, foot + lineHeight * index, 11)));
  copy.removeAttribute("aria-hidden");
  const { color } = getComputedStyle(drawing);
  const frame = { width, height, color, viewBox: `${-margin} ${-top} ${width} ${height}` };
  for (const [name, value] of Object.entries(frame)) copy.setAttribute(name, String(value));
  return new XMLSerializer().serializeToString(copy);
}
