import type { Actor, Description, Holdings, View } from "attrition-engine";
import { html, nothing } from "lit";
import { title } from "../shared/words";

interface Track {
  name: string;
  start: number;
  min: number;
  max: number;
  /** What happens at a value, or what it is called. */
  notes?: [number, string][];
}

interface Monster {
  name: string;
  hp: number;
  /** How many can be in one fight. */
  most: number;
}

/** A longer track is printed as a row of tens and a row of ones, with a cube on each. */
const mostSpaces = 61;

/** How far a track that has no end is printed. */
const openEnd = 14;

function spaces(values: number[], start: number, notes: Track["notes"] = []) {
  const look = (value: number) =>
    `${value === start ? "start" : ""} ${notes.some(([at]) => at === value) ? "noted" : ""}`;
  return html`<div class="spaces">${values.map((value) => html`<span class=${look(value)}>${value}</span>`)}</div>`;
}

function steps(from: number, to: number, step = 1): number[] {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, at) => from + at * step);
}

function rows({ start, min, max, notes }: Track) {
  if (max - min < mostSpaces) return spaces(steps(min, max), start, notes);
  const result = [];
  let left = start;
  let unit = 10;
  while ((max - min) / unit > 30) unit *= 10;
  for (let [from, to] = [Math.floor(min / unit) * unit, max]; unit >= 1; unit /= 10) {
    const here = Math.floor(left / unit) * unit;
    result.push(spaces(steps(from, to, unit), here, to === max ? notes : []));
    [left, from, to] = [left - here, 0, unit - 1];
  }
  return result;
}

function lane(track: Track) {
  const notes = (track.notes ?? [])
    .filter(([, text]) => text)
    .map(([at, text]) => `${at}: ${text}`);
  if (track.max - track.min >= mostSpaces) notes.unshift("A cube on each row: add them");
  return html`<div class="lane">
    <p><b>${track.name}</b> ${notes.join(" · ")}</p>${rows(track)}
  </div>`;
}

function ownTracks({ tracks }: Description, owner: Holdings): Track[] {
  return Object.entries(owner.tracks).flatMap(([id, start]) => {
    const [track, range] = [tracks[id], owner.ranges[id]];
    // A real table has its own dice and counters.
    if (
      !track ||
      !range ||
      track.show === "never" ||
      (track.show === "status" && (id === "die" || id === "counters"))
    )
      return [];
    const notes: [number, string][] = [
      ...track.labels.map(({ from, text }): [number, string] => [from, text]),
      ...range.marks.map(({ at, name }): [number, string] => [at, name]),
    ].sort(([a], [b]) => a - b);
    const min = range.min > -1_000_000 ? range.min : Math.min(0, start);
    const max = range.max ?? Math.max(openEnd, start, ...notes.map(([at]) => at));
    return [{ name: track.name, start, min, max, notes }];
  });
}

function speedTracks({ speed }: Description, actor: Actor): Track[] {
  if (!speed || !actor.marker) return [];
  if (speed.system === "ticks") {
    const notes: Track["notes"] = [[speed.threshold, "Take a turn"]];
    return [{ name: "Act", start: actor.act, min: 0, max: speed.threshold + actor.speed, notes }];
  }
  if (speed.system === "lanes") {
    return speed.lanes.map((max, index, all) => ({
      name: `Act at speed ${index + 1}${index + 1 === all.length ? " or more" : ""}`,
      start: index === actor.marker?.lane ? actor.act : -1,
      min: 0,
      max,
      notes: [[max, "Bonus turn"]],
    }));
  }
  return (["strength", "spirit", "speed"] as const).map((stat) => ({
    name: stat === "speed" ? "Speed and Act" : title(stat),
    start: actor[stat],
    min: 1,
    max: speed.track,
    notes: stat === "speed" ? [[speed.track, "Bonus turn"]] : [],
  }));
}

function actorTracks(description: Description, actor: Actor): Track[] {
  const open = (name: string, start: number) => ({
    name,
    start,
    min: 0,
    max: Math.max(openEnd, start),
  });
  const plays = [...Object.values(description.cards), ...Object.values(description.abilities)];
  const armors = actor.armor > 0 || plays.some(({ text }) => /armor|block/i.test(text));
  return [
    { name: "Hit points", start: actor.hp, min: 0, max: actor.max_hp },
    ...(armors ? [open("Armor", actor.armor)] : []),
    ...(actor.mechanics.includes("mana") ? [open("Mana", 0)] : []),
    ...(actor.mechanics.includes("fatigue") ? [open("Fatigue", 0)] : []),
    ...speedTracks(description, actor),
    ...ownTracks(description, actor),
  ];
}

function board(name: string, tracks: Track[]) {
  if (tracks.length === 0) return nothing;
  return html`<div class="board"><h3>${name}</h3>${tracks.map(lane)}</div>`;
}

function monsterBoard({ name, hp, most }: Monster) {
  const lanes = steps(1, most).map((number) => ({
    name: most > 1 ? `Hit points of number ${number}` : "Hit points",
    start: hp,
    min: 0,
    max: hp,
  }));
  return board(name, hp > 0 ? lanes : []);
}

/** A board for the game, each side, each actor and each kind of monster that is still to come. The ringed spaces are where the cubes start. */
export function trackPages(description: Description, start: View, monsters: Monster[]) {
  return html`<div class="page tracks" role="group" aria-label="Tracks">
    ${board("Everyone", ownTracks(description, start))}
    ${Object.values(start.sides).map((side) => board(side.name, ownTracks(description, side)))}
    ${Object.values(start.actors).map((actor) => board(actor.name, actorTracks(description, actor)))}
    ${monsters.map(monsterBoard)}
  </div>`;
}
