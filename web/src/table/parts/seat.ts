import type { Actor } from "attrition-engine";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { own } from "../../shared/own";
import { title } from "../../shared/words";
import { seal, sideHue } from "../art/emblem";
import { icon } from "../art/icons";
import type { Scene } from "../scene";
import { actorCloseUp } from "./close-ups";
import { actorPiles, isTelegraphed, sharedPiles, topCards } from "./piles";
import { hasStatTracks, speedTracks, stats } from "./speed";
import { aimAt, armor, hpChange, isActing, partIn, traits } from "./standing";
import { tiles } from "./tiles";
import { chip, tracks } from "./tracks";
import { unit } from "./unit";

const mostCrystals = 10;
const mostOwnSeats = 4;
const mostNamedAsOut = 2;
const statIcons = { strength: "sword", spirit: "spark", speed: "bolt" } as const;

export function clock(name: string, left: number | null | undefined) {
  if (left === null || left === undefined) return nothing;
  const seconds = Math.ceil(left / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return html`<span class="chip ${seconds <= 10 ? "harm" : ""}" role="timer">${icon("hourglass")} ${name} <b>${time}</b></span>`;
}

/** In a game that never touches hp, they would only mislead. People may, where cards are played by hand. */
function hasHealth({ description }: Scene, { hp, max_hp, armor }: Actor): boolean {
  const { uses_hp, cards } = description;
  return (
    uses_hp || hp !== max_hp || armor > 0 || Object.values(cards).some((card) => card.simulated)
  );
}

function health(scene: Scene, id: string, actor: Actor) {
  if (!hasHealth(scene, actor)) return nothing;
  const fill = Math.max(0, (100 * actor.hp) / Math.max(1, actor.max_hp));
  return html`<div class="health">
    ${icon("heart")}<span class="hp"><span class="spoken">Hit points</span> <b>${actor.hp}</b>/${actor.max_hp}</span>
    <span class="bar" .style=${`--fill:${fill}%`}></span>
    ${armor(actor)}
    ${hpChange(scene, id, actor)}
  </div>`;
}

function mana(actor: Actor) {
  const crystals = Math.max(actor.mana, actor.income);
  if (!actor.mechanics.includes("mana") || crystals === 0) return nothing;
  return html`<div class="mana"><span>Mana <b>${actor.mana}</b>${actor.mana > actor.income ? "" : `/${actor.income}`}</span>${Array.from(
    { length: Math.min(crystals, mostCrystals) },
    (_, index) => html`<span class="crystal ${index < actor.mana ? "full" : ""}"></span>`,
  )}</div>`;
}

function conditions({ description }: Scene, actor: Actor) {
  const shownStats = hasStatTracks(description, actor)
    ? []
    : stats.filter((stat) =>
        stat === "speed" ? actor.marker || actor.speed !== 1 : actor[stat] > 0,
      );
  return [
    ...shownStats.map(
      (stat) =>
        html`<span class="chip" role="img" aria-label="${title(stat)} ${actor[stat]}">${icon(statIcons[stat])} <span class="stat-name">${title(stat)}</span> <b>${actor[stat]}</b></span>`,
    ),
    actor.bleeding > 0 ? chip("Bleeding", undefined, "harm") : nothing,
    actor.skips > 0 ? chip("Turns to skip", actor.skips, "harm") : nothing,
    actor.extra_turns > 0 ? chip("Bonus turns due", actor.extra_turns, "status") : nothing,
    ...actor.forecasts
      .filter(({ kind }) => kind !== "next_card")
      .map(({ label, value }) => chip(label, value, "forecast")),
  ];
}

/** What an opponent without cards can do. */
function abilities({ description, match }: Scene, actor: Actor) {
  if (actor.side === match.viewer) return nothing;
  return actor.abilities.map(({ id }) => {
    const { name = id, text = "" } = description.abilities[id] ?? {};
    return html`<p class="trait"><b>${name}.</b> ${text}</p>`;
  });
}

function cardsInPlay(scene: Scene, actor: Actor) {
  const laidOut = scene.view.actors[scene.holder ?? ""] === actor && !scene.view.pending;
  return [
    actor.forecasts
      .filter(({ kind }) => kind === "next_card")
      .map(({ label, value }) => tiles(scene, label, [String(value)], { pile: "next" })),
    isTelegraphed(scene, actor) ? tiles(scene, "In hand", actor.hand, { pile: "hand" }) : nothing,
    laidOut ? nothing : tiles(scene, "Committed", actor.committed, { pile: "committed" }),
    tiles(scene, "Karta", actor.equipped, {
      copies: actor.copies.equipped,
      slots: actor.slots,
      pile: "equipped",
    }),
    tiles(scene, "Active", actor.active, { copies: actor.copies.active, pile: "active" }),
    topCards(scene, actor),
  ];
}

function details(scene: Scene, actor: Actor) {
  const { meters, chips } = tracks(scene, actor);
  return html`${speedTracks(scene.description, actor)}
    <div class="gauges meters">${meters}</div>
    <div class="gauges">${chips}${conditions(scene, actor)}${traits(scene, actor)}${actor.deck.length + actor.discard.length + actor.hand.length === 0 ? abilities(scene, actor) : nothing}</div>
    ${cardsInPlay(scene, actor)}`;
}

function seat(scene: Scene, id: string, actor: Actor, team: unknown) {
  const { view } = scene;
  const acting = isActing(scene, id);
  const look = actor.out ? "out" : acting ? "acting" : "";
  const piles = actor.out && !view.result ? nothing : actorPiles(scene, actor);
  const turn = acting && view.turn?.bonus ? chip("Bonus turn", undefined, "turn") : nothing;
  const closeUp = () => actorCloseUp(scene, id, actor);
  const state = actor.out ? chip("Out:", title(actor.cause ?? ""), "harm") : turn;
  return html`<div class="seat ${look} ${partIn(scene, id)} ${piles === nothing ? "cardless" : ""}" role="group" aria-label=${actor.name} aria-current=${acting || nothing}
    data-actor=${id} data-spread .spread=${closeUp}>
    <div class="standing">
      <div class="who">
        ${seal(actor.kind, actor.name)}
        <div class="vitals">
          <div class="title"><button aria-label="About ${actor.name}" @click=${() => scene.spread(closeUp())}>${actor.name}</button> ${team} ${state}</div>
          ${health(scene, id, actor)}
          ${actor.out ? nothing : mana(actor)}
        </div>
      </div>
      ${actor.out ? nothing : details(scene, actor)}
    </div>
    ${piles}
    ${aimAt(scene, id)}
  </div>`;
}

/** One side of the table: its banner, what it shares, a seat for each of its actors, and its units. */
export function sideArea(scene: Scene, id: string) {
  const { match, view, description } = scene;
  const side = view.sides[id];
  if (!side) return nothing;
  const bot = match.seats[id];
  const { meters, chips } = tracks(scene, side);
  const members = Object.entries(view.actors).filter(
    ([, actor]) => actor.side === id && !actor.at_home,
  );
  const actors = members.filter(([, actor]) => !actor.unit);
  const units = members.filter(([, actor]) => actor.unit && !actor.out);
  // The fallen give up their seats, but for the viewer's own and the last of a side.
  const fallen = actors.filter(([, { out }]) => out);
  const keepsSeats = id === match.viewer && actors.length <= mostOwnSeats;
  const gone = keepsSeats ? [] : fallen.slice(0, actors.length - 1);
  const names = gone.map(([, { name }]) => name).join(", ");
  const seated = actors.filter((entry) => !gone.includes(entry));
  const hue = sideHue(description.sides.findIndex((each) => each.id === id));
  const player = bot ? "bot" : id === match.viewer ? "you" : "a person";
  const score = side.score === undefined ? nothing : chip("Score", side.score);
  const teamOf = ({ name }: Actor) => {
    const isSaid = [name.toLowerCase(), player].includes(side.name.toLowerCase());
    return html`<small>${isSaid ? player : `${side.name}, ${player}`}</small> ${score}`;
  };
  // The place for units is kept free, so that the table does not jump when the first arrives.
  const hasBoard =
    units.length > 0 ||
    (actors.length === 1 && Object.values(description.cards).some((card) => card.unit));
  return html`<div class="side ${hasBoard ? "with-units" : ""}" role="group" aria-label=${side.name} data-side=${id} .style=${`--side:${hue}`}>
    <div class="banner">
      ${seated.length === 1 ? nothing : html`<span class="team"><b>${side.name}</b> ${player}</span>${score}`}
      ${clock("Clock", own(match.clocks.sides, id))}
      ${side.mission === undefined ? nothing : chip("Mission:", side.mission?.text ?? "hidden", "mission")}
      ${chips}${meters}${sharedPiles(scene, side)}
      ${gone.length > 0 ? html`<span class="gone" title=${names}>Out: ${gone.length > mostNamedAsOut ? gone.length : names}</span>` : nothing}
    </div>
    <div class="seats">${repeat(
      seated,
      ([name]) => name,
      ([name, actor]) => seat(scene, name, actor, seated.length === 1 ? teamOf(actor) : ""),
    )}</div>
    ${
      hasBoard
        ? html`<div class="units">${repeat(
            units,
            ([name]) => name,
            ([name, actor]) => unit(scene, name, actor),
          )}</div>`
        : nothing
    }
  </div>`;
}
