import type { GameEvent, View } from "attrition-engine";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Match } from "../../match/match";
import { momentsOf, playsOfCards } from "../../match/moments";
import { title } from "../../shared/words";
import { icon } from "../art/icons";
import type { Scene } from "../scene";
import { gameCloseUp } from "./close-ups";
import { sharedPiles } from "./piles";
import { clock } from "./seat";
import { tile } from "./tiles";
import { tracks } from "./tracks";

const mostPlays = 4;
const mostMoments = 2;
const stepsSearched = 24;
const outcomes = ["damage", "heal", "out", "cancel", "say"];

const isPlay = ({ type }: GameEvent) => type === "use" || playsOfCards.includes(type);

/** The latest plays of one side, in this round or the last, oldest first. */
function latestPlays({ log, view }: Match): GameEvent[] {
  const plays = log
    .slice(Math.max(0, view.step - stepsSearched), view.step + 1)
    .flat()
    .filter((event) => isPlay(event) && event.round >= view.round - 1);
  const turnOf = (play: GameEvent | undefined) =>
    `${view.actors[play?.actor ?? ""]?.side} ${play?.round}`;
  const first = plays.findLastIndex((play) => turnOf(play) !== turnOf(plays.at(-1))) + 1;
  return plays.slice(first).slice(-mostPlays);
}

/** The card that the viewer is asked about: null if it lies face down. */
function cardInQuestion({ pending }: View): string | null | undefined {
  const answersPlay = pending?.kind === "react" && pending.source && pending.amount === undefined;
  return answersPlay ? (pending.card ?? null) : pending?.about;
}

function phases({ turn }: View) {
  if (!turn?.phases) return nothing;
  return html`<ol class="phases" aria-label="Phases">${turn.phases.map(
    (id) => html`<li aria-current=${id === turn.phase ? "step" : nothing}>${title(id)}</li>`,
  )}</ol>`;
}

function playTile(
  scene: Scene,
  { type, actor = "", other = "", card = null, ability = "", text, step }: GameEvent,
) {
  const { view, description, match } = scene;
  const [by, on] = [actor, other].map((id) => view.actors[id]?.name);
  const mode = type === "play" ? /:(\S+)/.exec(match.line[step - 1]?.action ?? "")?.[1] : "";
  if (type !== "use") return tile(scene, { id: card }, text, { art: true, mode });
  return html`<p class="tile deed"><span class="name">${description.abilities[ability]?.name}</span><span class="text">${by}${on ? ` → ${on}` : ""}</span></p>`;
}

/** The latest plays: as cards where there is room, and otherwise as sentences. */
function played(scene: Scene) {
  const { match, view, description } = scene;
  const id = cardInQuestion(view);
  if (id !== undefined)
    return html`<div class="played asked" role="group" aria-label="In question">${tile(scene, { id }, "In question", { art: true })}</div>`;
  const plays = latestPlays(match);
  if (plays.length === 0) {
    const variants = match.variants.map(({ name, description: text }) => `${name}: ${text}`);
    const intro = view.round > 1 ? "" : variants.join(" ") || description.description;
    return html`<div class="played">${intro ? html`<button class="intro" @click=${() => scene.spread(gameCloseUp(scene))}><span>${intro}</span></button>` : nothing}</div>`;
  }
  const sentence = (play: GameEvent) =>
    (match.log[play.step] ?? [])
      .filter((event) => event === play || outcomes.includes(event.type))
      .map(({ text }) => text)
      .join(" ");
  const side = view.sides[view.actors[plays[0]?.actor ?? ""]?.side ?? ""]?.name;
  return html`<div class="played" role="group" aria-label="Last played">
    <span class="caption">${side} played</span>
    ${plays.map((play) => keyed(play, playTile(scene, play)))}
    <p class="told" aria-hidden="true">${plays.toReversed().map((play) => html`<span>${sentence(play)}</span>`)}</p>
  </div>`;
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
