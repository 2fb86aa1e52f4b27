import type { Door, Expedition, Room } from "attrition-engine";
import { html, nothing, svg } from "lit";
import { routeOf, span } from "../table/expedition/plan";
import { signs } from "../table/expedition/signs";

/** The most millimetres from one room to the next, and the most that a page has for the whole map. */
const widestStep = 38;
const frame = { width: 176, height: 170 };
const longestLabel = 18;

/** The kinds of door other than open ones, each with its letter. */
export function lettered({ doors }: Expedition) {
  const names = new Map(doors.map(({ kind, name }) => [kind, name]));
  names.delete("open");
  return [...names].map(([kind, name], index) => ({
    kind,
    name,
    letter: String.fromCharCode(65 + (index % 26)).repeat(1 + index / 26),
  }));
}

/** A generated room has no name but its number. */
export const ownName = ({ name }: Room, index: number) =>
  name === `Room ${index + 1}` ? "" : name;

function passage({ rooms }: Expedition, door: Door, letter: string | undefined) {
  const { line, mark } = routeOf(rooms, door);
  return svg`${door.secret ? svg`<path class="secret" d=${line} />` : svg`<path class="wall" d=${line} /><path class="floor" d=${line} />`}
    ${letter ? svg`<g transform="translate(${mark}) scale(0.01)"><circle r="9" /><text y="4.5">${letter}</text></g>` : nothing}`;
}

function chamber({ entrance, goal }: Expedition, room: Room, index: number) {
  const role = room.id === entrance ? "entrance" : room.id === goal ? "goal" : undefined;
  const letters = [...ownName(room, index)];
  const label =
    letters.length > longestLabel
      ? `${letters.slice(0, longestLabel - 1).join("")}…`
      : letters.join("");
  return svg`<g transform="translate(${room.x} ${room.y}) scale(0.01)">
    <rect class=${role ? "end" : ""} x="-28" y="-28" width="56" height="56" rx="5" />
    <text y="-10">${index + 1}</text>
    <path transform="translate(-12 -3)" d=${signs[role ?? room.kind ?? "empty"]} />
    <text class="label" y="39">${label}</text>
  </g>`;
}

/** Rooms are numbered in their order. */
export function printedMap(map: Expedition) {
  const [left, columns] = span(map.rooms.map(({ x }) => x));
  const [top, rows] = span(map.rooms.map(({ y }) => y));
  const step = Math.min(widestStep, frame.width / columns, frame.height / rows);
  const letters = new Map(lettered(map).map(({ kind, letter }) => [kind, letter]));
  return html`<svg class="map" role="img" aria-label="Map" width="${step * columns}mm" height="${step * rows}mm"
    viewBox="${left - 0.5} ${top - 0.5} ${columns} ${rows}">
    ${map.doors.map((door) => passage(map, door, letters.get(door.kind)))}
    ${map.rooms.map((room, index) => chamber(map, room, index))}
  </svg>`;
}
