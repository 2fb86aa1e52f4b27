import type { GameEvent } from "attrition-engine";
import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { courseOf } from "../../match/course";
import type { Match } from "../../match/match";
import { counted } from "../../shared/words";
import type { Scene } from "../scene";
import { courseCharts } from "./course";

const telling = ["play", "use", "sacrifice", "fatigue", "empty_draw", "damage", "out", "say"];
const mostReasons = 4;

/** The result as the person at the table would put it. */
function verdict({ view: { result, sides }, seats, description }: Match): [string, string] {
  const people = Object.keys(seats).filter((side) => seats[side] === null);
  const { winner = null, cause = "" } = result ?? {};
  if (["stalled", "runaway"].includes(cause)) return ["Unfinished", ""];
  const isContest = description.sides.filter(({ player }) => player).length > 1;
  if (winner === null && isContest) return ["A draw", ""];
  if (people.length !== 1) return [winner ? `Victory for ${sides[winner]?.name}` : "No winner", ""];
  if (winner === people[0]) return ["You win", "won"];
  return [/retreat/.test(cause) ? "You got away" : "You lose", "lost"];
}

/** The last action and what it did, which includes moving the track that is charted. */
function lastEvents({ log, view, line, description }: Match, charted: string | undefined) {
  const isTelling = ({ type, value = "", happening }: GameEvent) =>
    telling.includes(type) ||
    happening === "homecoming" ||
    (type === "change" && !view.expedition && description.tracks[value]?.name === (charted ?? ""));
  const first = line.findLastIndex(({ action }, step) => step < view.step && action !== "pass") + 1;
  return log
    .slice(first, view.step + 1)
    .flat()
    .filter(isTelling)
    .slice(-mostReasons);
}

function account(match: Match) {
  const course = courseOf(match);
  const events = lastEvents(match, course.measures[0]?.name);
  return html`<p class="why">${events.map(({ text }) => `${text} `)}</p>${courseCharts(course)}`;
}

/** `wait` is how long the last move takes to be shown. */
export function ending(scene: Scene, wait: number, again: () => void) {
  const { match, view } = scene;
  const [headline, look] = verdict(match);
  return html`<div class="overlay after-move" .style=${`--wait:${wait}ms`}>
    <div class="sheet ending ${look}" role="dialog" tabindex="-1" aria-label=${headline}>
      <b class="verdict">${headline}</b>
      <div class="contents" tabindex="0" role="group" aria-label="How it went">
        <p><b>${view.result?.text}</b> It took ${counted(view.round, "round")}.</p>
        ${guard([match, view.step], () => account(match))}
        <slot name="ending"></slot>
      </div>
      <div class="choices">
        <button class="button late" @click=${() => scene.showResult(false)}>See the table</button>
        <button class="button primary late" @click=${again}>Play again</button>
      </div>
    </div>
  </div>`;
}
