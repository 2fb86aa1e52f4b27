import type { Actor, Description } from "attrition-engine";
import { html, nothing } from "lit";
import { title } from "../../shared/words";
import { icon } from "../art/icons";
import { meter } from "./tracks";

type Marker = NonNullable<Actor["marker"]>;

export const stats = ["strength", "spirit", "speed"] as const;

/** Longer tracks would not fit on a piece of cardboard either, and are drawn as a meter. */
const mostSpaces = 14;

function spaces(first: number, last: number, look: (space: number) => string, finish: boolean) {
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const space = first + index;
    return html`<span class="space ${look(space)}">${finish && space === last ? icon("bolt") : space}</span>`;
  });
}

function legend({ act }: Actor, { end }: Marker) {
  return html`<p class="legend" aria-hidden="true"><span class="space act"></span><span>Act marker<span class="where"> on ${act}</span>. Bonus turn at ${end}.</span></p>`;
}

/** Strength, Spirit and Speed, with a cube on each and the Act marker on its way up the last. */
function statTracks(actor: Actor, marker: Marker) {
  return html`<div class="cardboard">${stats.map((stat) => {
    const runs = stat === "speed" ? marker : undefined;
    const cube = runs?.start ?? Math.min(actor[stat], marker.end);
    const look = (space: number) =>
      `${space === cube ? "cube" : ""} ${runs && space === actor.act ? "act" : ""} ${
        space >= actor[`base_${stat}`] && space < cube ? "raised" : ""
      }`;
    const act = runs ? `, Act marker on ${actor.act} of ${runs.end}` : "";
    return html`<div class="lane ${stat}" role="img" aria-label="${title(stat)} ${actor[stat]}${act}">
      <span class="stat">${title(stat)} <b>${actor[stat]}</b></span>${spaces(1, marker.end, look, runs !== undefined)}
    </div>`;
  })}${legend(actor, marker)}</div>`;
}

function racetrack(actor: Actor, lanes: number[], marker: Marker) {
  return html`<div class="cardboard" role="img" aria-label="Speed ${actor.speed}, Act marker on ${actor.act} of ${marker.end}">${lanes.map(
    (length, lane) => {
      const here = lane === marker.lane;
      const look = (space: number) => (here && space === Math.min(actor.act, length) ? "act" : "");
      return html`<div class="lane speed ${here ? "running" : "idle"}">
        <span class="stat">Speed <b>${lane + 1}${lane === lanes.length - 1 ? "+" : ""}</b></span>${spaces(0, length, look, true)}
      </div>`;
    },
  )}${legend(actor, marker)}</div>`;
}

/** Whether an actor's stats are drawn on tracks, and so need no chips. */
export function hasStatTracks({ speed }: Description, actor: Actor): boolean {
  return speed?.system === "marker" && speed.track <= mostSpaces && actor.marker !== undefined;
}

export function speedTracks(description: Description, actor: Actor) {
  const { speed } = description;
  const { marker } = actor;
  if (!speed || !marker) return nothing;
  if (hasStatTracks(description, actor)) return statTracks(actor, marker);
  if (speed.system === "lanes" && Math.max(...speed.lanes, speed.lanes.length) < mostSpaces) {
    return racetrack(actor, speed.lanes, marker);
  }
  const label =
    speed.system === "ticks"
      ? `+${Math.max(1, actor.speed)} a tick, acts at ${marker.end}`
      : undefined;
  return meter({ name: "Act", value: actor.act, min: 0, max: marker.end, label });
}
