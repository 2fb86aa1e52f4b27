import type { GameEvent, View } from "attrition-engine";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Match } from "../../match/match";
import { title } from "../../shared/words";
import type { Scene } from "../scene";
import { tile } from "./card";
import { sharedPiles } from "./piles";
import { clock } from "./seat";
import { tracks } from "./tracks";

const mostPlays = 4;
const stepsSearched = 24;

/** The latest cards to be played by one actor in one round, oldest first. Units are on show already. */
function latestPlays({ log, view, description }: Match): GameEvent[] {
  const plays = log
    .slice(Math.max(0, view.step - stepsSearched), view.step + 1)
    .flat()
    .filter(({ type }) => type === "play" || type === "react");
  const last = plays.at(-1);
  const first =
    plays.findLastIndex(({ actor, round }) => actor !== last?.actor || round !== last?.round) + 1;
  return plays
    .slice(first)
    .filter(({ card }) => !description.cards[card ?? ""]?.unit)
    .slice(-mostPlays);
}

function cardRow(caption: string, cards: unknown) {
  return html`<div class="row played" role="group" aria-label=${caption}>
    <span class="caption" aria-hidden="true">${caption}</span>
    ${cards}
  </div>`;
}

/** The card that the viewer is asked about: null if it lies face down. */
function cardInQuestion({ pending }: View): string | null | undefined {
  const answersPlay = pending?.kind === "react" && pending.source && pending.amount === undefined;
  return answersPlay ? (pending.card ?? null) : pending?.about;
}

function phases({ turn }: View) {
  if (!turn?.phases) return nothing;
  return html`<ol class="phases" aria-label="Phases">${turn.phases.map(
    (id) =>
      html`<li class="chip ${id === turn.phase ? "turn" : ""}" aria-current=${id === turn.phase ? "step" : nothing}>${title(id)}</li>`,
  )}</ol>`;
}

function played(scene: Scene) {
  const id = cardInQuestion(scene.view);
  if (id !== undefined) return cardRow("In question", tile(scene, { id }, "In question", true));
  const plays = latestPlays(scene.match);
  const actor = scene.view.actors[plays[0]?.actor ?? ""];
  if (!actor)
    return html`<p class="intro">${scene.view.round > 1 ? nothing : scene.description.description}</p>`;
  const caption = `${actor.name} played`;
  return cardRow(
    caption,
    plays.map(({ step, card }) => keyed(step, tile(scene, { id: card ?? null }, caption, true))),
  );
}

/** What lies between the sides: the round, the game's own tracks and piles, and the latest plays. */
export function middle(scene: Scene) {
  const { view, match } = scene;
  const { meters, chips } = tracks(scene, view);
  return html`<div class="middle">
    <p class="round">Round <b>${view.round}</b></p>
    ${phases(view)}
    <div class="gauges">${meters}${chips}${clock("Time left", match.clocks.game)}</div>
    ${sharedPiles(scene, view)}
    ${played(scene)}
  </div>`;
}
