// What the table's map and the printed one share. A unit is the step from one room to the next.
import type { Door, Room } from "attrition-engine";

/** The first column or row that these lie in, and how many they cover. */
export function span(places: number[]) {
  return [Math.min(...places), Math.max(...places) - Math.min(...places) + 1] as const;
}

/** A passage that comes this near the middle of a room would seem to open into it. */
const clearance = 0.4;
/** How far a passage bows out, which takes it between two rows of rooms. */
const bow = 0.45;

/** A door's passage as an SVG path, and a point on it for a mark. It bows round a room in its way. */
export function routeOf(rooms: Room[], door: Door) {
  const [from, to] = [door.from, door.to].map((id) => rooms.find((room) => room.id === id));
  if (!from || !to) return { line: "", mark: "0 0" };
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const inTheWay = rooms
    .filter((room) => room !== from && room !== to)
    .map(({ x, y }) => ({
      along: (x - from.x) * dx + (y - from.y) * dy,
      across: (x - from.x) * dy - (y - from.y) * dx,
    }))
    .find(({ along, across }) => along > 0 && along < length && Math.abs(across) < clearance);
  const out = !inTheWay ? 0 : inTheWay.across + (inTheWay.across > 0 ? -bow : bow);
  const point = (along: number, across: number) =>
    `${from.x + along * dx + across * dy} ${from.y + along * dy - across * dx}`;
  const bends = inTheWay ? [point(0.7, out), point(length - 0.7, out)] : [];
  return {
    line: `M${[point(0, 0), ...bends, point(length, 0)].join("L")}`,
    mark: bends[0] ?? point(length / 2, 0),
  };
}
