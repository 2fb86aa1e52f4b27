import type { Door, Expedition, Room } from "attrition-engine";
import { html, nothing, svg } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import type { Offer } from "../../match/offers";
import { glyphs } from "../art/icons";
import { offerButton } from "../parts/offer";
import type { Scene } from "../scene";

/** On the same 24 by 24 grid as the table's icons. */
const signs = {
  monster: "M2 1l6 6h8l6-6v14l-10 8-10-8Zm4 10v4h5Zm12 0-5 4h5Z",
  treasure: "M6 3h12l6 7-12 13L0 10Z",
  guarded: `${glyphs.shield}M9 7l-3 4 6 7 6-7-3-4Z`,
  trap: "M0 21 4 6l4 11 4-16 4 16 4-11 4 15Z",
  entrance: "M3 23V10a9 9 0 0 1 18 0v13h-4V10a5 5 0 0 0-10 0v13Z",
  goal: glyphs.banner,
  empty: "",
};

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
  const [from, to] = [door.from, door.to].map((id) => rooms.find((room) => room.id === id));
  if (!from || !to) return nothing;
  const line = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  const barred = !door.clear && !door.secret;
  return svg`<g class=${door.secret ? "secret" : ""}><title>${door.name}</title>
    <path class="wall" d=${line} /><path class="floor" d=${line} />
    ${barred ? svg`<path class="barrier" transform="translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2})" d="M-.09-.09.09.09M.09-.09-.09.09" />` : nothing}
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
  const span = (values: number[]) =>
    [Math.min(...values), Math.max(...values) - Math.min(...values) + 1] as const;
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
