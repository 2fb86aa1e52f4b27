import type { GameEvent, View } from "attrition-engine";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Match } from "../../match/match";
import { playsOfCards } from "../../match/moments";
import type { Scene } from "../scene";
import { gameCloseUp } from "./close-ups";
import { tile } from "./tiles";

/** How far back the middle of the table looks. */
export const stepsSearched = 24;
const mostPlays = 4;
const outcomes = ["damage", "heal", "out", "cancel", "say"];

/** A card that was played or an ability that was used, `count` times running. */
interface Play {
  event: GameEvent;
  count: number;
  /** It and what came of it. */
  sentence: string;
  /** The card that it took from a market. */
  bought: string | null | undefined;
}

const isPlay = ({ type }: GameEvent) => type === "use" || playsOfCards.includes(type);

function playOf({ log, view, description }: Match, event: GameEvent): Play {
  const [answer] = log[event.step + 1] ?? [];
  const isBought =
    answer?.type === "move" && description.piles[answer.from ?? ""]?.role === "supply";
  const told = [
    ...(log[event.step] ?? []).filter((each) => each === event || outcomes.includes(each.type)),
    ...(isBought && answer.step <= view.step ? [answer] : []),
  ];
  return {
    event,
    count: 1,
    sentence: told.map(({ text }) => text).join(" "),
    bought: told.find((each) => each === answer)?.card,
  };
}

/** The latest plays of one side, in this room and in this round or the last, oldest first. */
function latestPlays(match: Match): Play[] {
  const { log, view } = match;
  const recent = log.slice(Math.max(0, view.step - stepsSearched), view.step + 1).flat();
  const events = recent
    .slice(recent.findLastIndex(({ happening }) => happening === "enter") + 1)
    .filter((event) => isPlay(event) && event.round >= view.round - 1);
  const turnOf = (event: GameEvent | undefined) =>
    `${view.actors[event?.actor ?? ""]?.side} ${event?.round}`;
  const first = events.findLastIndex((event) => turnOf(event) !== turnOf(events.at(-1))) + 1;
  const plays: Play[] = [];
  for (const event of events.slice(first)) {
    const play = playOf(match, event);
    const last = plays.at(-1);
    if (last?.sentence === play.sentence) last.count++;
    else plays.push(play);
  }
  return plays.slice(-mostPlays);
}

/** The card that the viewer is asked about: null if it lies face down. */
function cardInQuestion({ pending }: View): string | null | undefined {
  const answersPlay = pending?.kind === "react" && pending.source && pending.amount === undefined;
  return answersPlay ? (pending.card ?? null) : pending?.about;
}

function playTile(scene: Scene, { event, count, bought }: Play) {
  const { view, description, match } = scene;
  const { type, actor = "", other = "", card = null, ability = "", text, step } = event;
  if (type !== "use") {
    const [, mode] = /^play \S+:(\S+)/.exec(match.line[step - 1]?.action ?? "") ?? [];
    return tile(scene, { id: card, count }, text, { art: true, mode: type === "play" ? mode : "" });
  }
  const [by, on] = [actor, other].map((id) => view.actors[id]?.name);
  const detail = description.cards[bought ?? ""]?.name ?? (on ? `${by} → ${on}` : by);
  return html`<p class="tile deed"><span class="name">${description.abilities[ability]?.name} ${times(count)}</span><span class="text">${detail}</span></p>`;
}

const times = (count: number) => (count > 1 ? `×${count}` : "");

/** What the game is about, until something has been played. */
function introduction(scene: Scene) {
  const { match, view, description } = scene;
  const variants = match.variants.map(({ name, description: text }) => `${name}: ${text}`);
  const text = variants.join(" ") || description.description;
  if (view.round > 1 || !text) return nothing;
  return html`<button class="intro" @click=${() => scene.spread(gameCloseUp(scene))}><span>${text}</span></button>`;
}

/** The latest plays: as cards where there is room, and otherwise as sentences. */
export function played(scene: Scene) {
  const { match, view } = scene;
  const id = cardInQuestion(view);
  if (id !== undefined)
    return html`<div class="played asked" role="group" aria-label="In question">${tile(scene, { id }, "In question", { art: true })}</div>`;
  const plays = latestPlays(match);
  if (plays.length === 0) return html`<div class="played">${introduction(scene)}</div>`;
  const side = view.sides[view.actors[plays[0]?.event.actor ?? ""]?.side ?? ""]?.name;
  return html`<div class="played" role="group" aria-label="Last played">
    <span class="caption">${side} played</span>
    ${plays.map((play) => keyed(play.event, playTile(scene, play)))}
    <p class="told" aria-hidden="true">${plays.toReversed().map(({ sentence, count }) => html`<span>${sentence} ${times(count)}</span>`)}</p>
  </div>`;
}
