import { type Figure, isEstimate, spanOf } from "./figure";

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
  const set = (part: Element, attributes: Record<string, string | number>) => {
    for (const [name, value] of Object.entries(attributes)) part.setAttribute(name, String(value));
    return part;
  };
  const make = (tag: string) => document.createElementNS(drawing.namespaceURI, tag);
  const [margin, top, lineHeight] = [12, 40, 15];
  const width = drawing.viewBox.baseVal.width + 2 * margin;
  const foot = drawing.viewBox.baseVal.height + lineHeight;
  const lines =
    basis.match(new RegExp(`\\S.{0,${Math.floor(width / 6.5)}}(?=\\s|$)|\\S+`, "g")) ?? [];
  const height = top + foot + lineHeight * (lines.length - 1) + margin;
  for (const [index, line] of lines.entries()) {
    const small = set(make("text"), {
      y: foot + lineHeight * index,
      "text-anchor": "start",
      "font-size": 11,
    });
    small.textContent = line;
    copy.append(small);
  }
  const corner = { x: -margin, y: -top };
  const caption = set(make("text"), { y: -14, "text-anchor": "start", "font-size": 16 });
  caption.textContent = heading;
  copy.prepend(set(make("rect"), { ...corner, width, height, fill: background }), caption);
  copy.removeAttribute("aria-hidden");
  const { color } = getComputedStyle(drawing);
  set(copy, { width, height, color, viewBox: `${corner.x} ${corner.y} ${width} ${height}` });
  return new XMLSerializer().serializeToString(copy);
}
