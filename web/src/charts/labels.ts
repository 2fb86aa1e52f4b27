/** A dot, and the length of its name, in pixels. */
interface Spot {
  x: number;
  y: number;
  length: number;
  /** It gets its name before the others do. */
  first?: boolean | undefined;
}

const lineHeight = 12;
const gap = 8;
const radius = 4;

/** The side on which each dot's name covers nothing. One with no room on either goes unnamed. */
export function placeLabels<Dot extends Spot>(spots: Dot[], width: number) {
  const taken = spots.map(({ x, y }) => ({
    from: x - radius,
    to: x + radius,
    y,
    reach: lineHeight / 2 + radius / 2,
  }));
  const sides = { right: [] as Dot[], left: [] as Dot[] };
  for (const spot of spots.toSorted(
    (a, b) => Number(b.first ?? false) - Number(a.first ?? false),
  )) {
    const { x, y, length } = spot;
    const boxes = [
      { side: sides.right, from: x + gap, to: x + gap + length },
      { side: sides.left, from: x - gap - length, to: x - gap },
    ].filter(({ from, to }) => from >= 0 && to <= width);
    const isFree = ({ from, to }: (typeof boxes)[number]) =>
      taken.every(
        (other) => other.to < from || other.from > to || Math.abs(other.y - y) >= other.reach,
      );
    const box = boxes.find(isFree) ?? (spot.first ? boxes[0] : undefined);
    box?.side.push(spot);
    if (box) taken.push({ ...box, y, reach: lineHeight });
  }
  return sides;
}
