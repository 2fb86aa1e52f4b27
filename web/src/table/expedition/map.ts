import type { Door, Expedition, Room } from "attrition-engine";
import { html, nothing, svg } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import type { Offer } from "../../match/offers";
import { offerButton } from "../parts/offer";
import type { Scene } from "../scene";
import { routeOf, span } from "./plan";
import { signs } from "./signs";

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function roleOf({ entrance, goal }: Expedition, { id, kind }: Room) {
  return id === entrance ? "entrance" : id === goal ? "goal" : kind;
}

function describe(expedition: Expedition, room: Room): string {
  const role = roleOf(expedition, room);
  const state =
    room.id === expedition.room ? "you are here" : room.visited ? "visited" : "unexplored";
  return [room.name, role, state, !room.visited && room.clue].filter(Boolean).join(", ");
}

function stepTo({ offers }: Scene, room: Room): Offer | undefined {
  return offers.find(({ action }) => action.room === room.id);
}

function tile(scene: Scene, expedition: Expedition, room: Room) {
  const role = roleOf(expedition, room);
  const words = describe(expedition, room);
  const face = html`${
    role
      ? html`<svg class="icon ${role}" viewBox="0 0 24 24" aria-hidden="true"><path d=${signs[role]} /></svg>`
      : html`<span class="query" aria-hidden="true">${room.clue ? "!" : "?"}</span>`
  }<span class="tag" aria-hidden="true">${room.name.replace(/^(Room|The) /, "")}</span><span class="spoken">${words}</span>`;
  const step = stepTo(scene, room);
  return html`<li class=${room.visited ? "visited" : "fog"} title=${words} .style=${`--x:${room.x};--y:${room.y}`}>
    ${step ? offerButton(scene, step, "chamber", face) : html`<span class="chamber">${face}</span>`}
    ${room.id === expedition.room ? keyed(room.id, html`<span class="party" ${ref(bringIntoView)}></span>`) : nothing}
  </li>`;
}

/** Scrolls the map alone: `scrollIntoView` would move the page as well. */
function bringIntoView(marker: Element | undefined): void {
  requestAnimationFrame(() => {
    const frame = marker?.closest(".map");
    if (!marker || !frame) return;
    const [inner, outer] = [marker.getBoundingClientRect(), frame.getBoundingClientRect()];
    frame.scrollBy(
      inner.x + inner.width / 2 - (outer.x + outer.width / 2),
      inner.y + inner.height / 2 - (outer.y + outer.height / 2),
    );
  });
}

function passage(rooms: Room[], door: Door) {
  const { line, mark } = routeOf(rooms, door);
  const barred = !door.clear && !door.secret;
  return svg`<g class=${door.secret ? "secret" : ""}><title>${door.name}</title>
    <path class="wall" d=${line} /><path class="floor" d=${line} />
    ${barred ? svg`<path class="barrier" transform="translate(${mark})" d="M-.09-.09.09.09M.09-.09-.09.09" />` : nothing}
  </g>`;
}

/** An arrow key takes the door that lies most nearly that way. */
function walk(scene: Scene, expedition: Expedition, event: KeyboardEvent): void {
  const arrow = arrows[event.key];
  const here = expedition.rooms.find(({ id }) => id === expedition.room);
  if (!arrow || !here) return;
  event.preventDefault();
  const alignment = ({ x, y }: Room) =>
    ((x - here.x) * arrow[0] + (y - here.y) * arrow[1]) / Math.hypot(x - here.x, y - here.y);
  const [step] = expedition.rooms
    .filter((room) => alignment(room) > 0)
    .sort((a, b) => alignment(b) - alignment(a))
    .flatMap((room) => stepTo(scene, room) ?? []);
  if (!step) return;
  // A room's button may be gone after the step, and the map will not.
  (event.currentTarget as HTMLElement).focus();
  scene.take(step);
}

/** The rooms that the party has seen. All else is fog. */
export function map(scene: Scene, expedition: Expedition) {
  const { rooms, doors } = expedition;
  const [left, columns] = span(rooms.map(({ x }) => x));
  const [top, rows] = span(rooms.map(({ y }) => y));
  return html`<div class="map" role="group" tabindex="0" aria-label="Map. The arrow keys walk."
    @keydown=${(event: KeyboardEvent) => walk(scene, expedition, event)}>
    <div class="plan" .style=${`--left:${left};--top:${top};--columns:${columns};--rows:${rows}`}>
      <svg class="passages" viewBox="${left - 0.5} ${top - 0.5} ${columns} ${rows}" aria-hidden="true">${doors.map((door) => passage(rooms, door))}</svg>
      <ul>${repeat(
        rooms,
        ({ id }) => id,
        (room) => tile(scene, expedition, room),
      )}</ul>
    </div>
  </div>`;
}
