import type { GameEvent } from "attrition-engine";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Match } from "../../match/match";
import type { Scene } from "../scene";
import { tile } from "./card";
import { sharedPiles } from "./piles";
import { clock } from "./seat";
import { tracks } from "./tracks";

const mostPlays = 4;
const stepsSearched = 24;

/** The latest cards to be played by one actor in one round, oldest first. */
function latestPlays({ log, view }: Match): GameEvent[] {
  const plays = log
    .slice(Math.max(0, view.step - stepsSearched), view.step + 1)
    .flat()
    .filter(({ type, card }) => type === "play" && card);
  const last = plays.at(-1);
  const first =
    plays.findLastIndex(({ actor, round }) => actor !== last?.actor || round !== last?.round) + 1;
  return plays.slice(first).slice(-mostPlays);
}

function played(scene: Scene) {
  const plays = latestPlays(scene.match);
  const actor = scene.view.actors[plays[0]?.actor ?? ""];
  if (!actor)
    return html`<p class="intro">${scene.view.round > 1 ? nothing : scene.description.description}</p>`;
  const caption = `${actor.name} played`;
  return html`<div class="row played" role="group" aria-label=${caption}>
    <span class="caption" aria-hidden="true">${caption}</span>
    ${plays.map(({ step, card }) => keyed(step, tile(scene, card ?? null, caption, null, true)))}
  </div>`;
}

/** What lies between the sides: the round, the game's own tracks and piles, and the latest plays. */
export function middle(scene: Scene) {
  const { view, match } = scene;
  const { meters, chips } = tracks(scene, view);
  return html`<div class="middle">
    <p class="round">Round <b>${view.round}</b></p>
    <div class="gauges">${meters}${chips}${clock("Time left", match.clocks.game)}</div>
    ${sharedPiles(scene, view)}
    ${played(scene)}
  </div>`;
}
