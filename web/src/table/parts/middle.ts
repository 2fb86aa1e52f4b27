import type { View } from "attrition-engine";
import { html, nothing } from "lit";
import { momentsOf } from "../../match/moments";
import { title } from "../../shared/words";
import { icon } from "../art/icons";
import type { Scene } from "../scene";
import { gameCloseUp } from "./close-ups";
import { sharedPiles } from "./piles";
import { played, stepsSearched } from "./played";
import { clock } from "./seat";
import { tracks } from "./tracks";

const mostMoments = 2;

function phases({ turn }: View) {
  if (!turn?.phases) return nothing;
  return html`<ol class="phases" aria-label="Phases">${turn.phases.map(
    (id) => html`<li aria-current=${id === turn.phase ? "step" : nothing}>${title(id)}</li>`,
  )}</ol>`;
}

/** They stay until the next choice, for those who missed their headlines or have motion off. */
function moments({ match: { log, undoStep }, view, description }: Scene) {
  const events = log.slice(Math.max(undoStep + 1, view.step - stepsSearched), view.step + 1).flat();
  return momentsOf(events, view, description)
    .slice(-mostMoments)
    .map(
      ({ title, look, event }) => html`<p class="moment ${look}"><b>${title}</b> ${event.text}</p>`,
    );
}

/** The game's rules, and what the log offers where it is not beside the table. */
export function tools(scene: Scene) {
  const { match } = scene;
  const tool = (name: string, sign: Parameters<typeof icon>[0], act: () => void, off = false) =>
    html`<button class=${sign} title=${name} aria-label=${name} aria-disabled=${off} @click=${act}>${icon(sign)}</button>`;
  return html`<div class="tools">
    ${tool("Undo", "undo", () => match.goTo(match.undoStep), match.undoStep < 0)}
    ${tool("Log", "lines", scene.toggleLog)}
    ${tool("How to play", "query", () => scene.spread(gameCloseUp(scene)))}
  </div>`;
}

/** What lies between the sides: the round, the game's own tracks and piles, and the latest plays. */
export function middle(scene: Scene) {
  const { view, match } = scene;
  const { meters, chips } = tracks(scene, view);
  return html`<div class="middle">
    <div class="state">
      <p class="round">${view.round > 0 ? html`Round <b>${view.round}</b>` : html`<b>Set-up</b>`}</p>
      ${phases(view)}
      ${clock("Time left", match.clocks.game)}
    </div>
    ${tools(scene)}
    <div class="shared">${meters}${chips}${sharedPiles(scene, view)}</div>
    <div class="stage">${played(scene)}<div class="moments">${moments(scene)}</div></div>
  </div>`;
}
