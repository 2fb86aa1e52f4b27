import type { Actor } from "attrition-engine";
import { html, nothing } from "lit";
import { unitHue } from "../art/emblem";
import { icon } from "../art/icons";
import { pictures } from "../art/pictures";
import type { Scene } from "../scene";
import { actorCloseUp } from "./close-ups";
import { offerButton } from "./offer";
import { aimAt, hpChange, partIn } from "./standing";
import { labelAt } from "./tracks";

/** Its keywords and whatever else is not as printed, in a word or two each. */
function marks({ description }: Scene, actor: Actor): string[] {
  const { keywords = [], temporary = [], spirit, speed, skips, silenced } = actor;
  const counts = Object.entries(actor.tracks).flatMap(([id, value]) => {
    const track = description.tracks[id];
    if (!track || track.show === "never" || value === 0) return [];
    return (
      labelAt(track, value) ?? (actor.ranges[id]?.max === 1 ? track.name : `${track.name} ${value}`)
    );
  });
  return [
    description.cards[actor.kind]?.simulated && "By hand",
    ...counts,
    ...keywords.map(({ name }) => name),
    silenced && "Silenced",
    spirit > 0 && `Spirit ${spirit}`,
    speed !== 1 && `Speed ${speed}`,
    skips > 0 && `Skips ${skips}`,
    temporary.length > 0 && "Boosted",
  ].filter((mark) => typeof mark === "string");
}

function face(scene: Scene, actor: Actor) {
  const card = scene.description.cards[actor.kind];
  const { strength, hp, max_hp, armor } = actor;
  const look = (now: number, printed = now) =>
    now > printed ? "help" : now < printed ? "harm" : "";
  const hasRules = !actor.silenced && scene.description.actors[actor.kind]?.rules.length;
  return html`<span class="art">${card && pictures.art(actor.kind, card)}</span>
    <span class="name">${actor.name}</span>
    <span class="marks">${marks(scene, actor).map((mark) => html`<span>${mark}</span> `)}</span>
    ${actor.unit?.waiting ? html`<span class="asleep">${icon("hourglass")}<span class="spoken">Acts next round</span></span>` : nothing}
    <span class="badges">
      <b class="strength ${look(strength, card?.unit?.strength)}"><span class="spoken">Strength </span>${strength}</b>
      ${armor > 0 ? html`<b class="plating"><span class="spoken">Armor </span>${armor}</b>` : hasRules ? icon("bolt") : nothing}
      <b class="life ${hp < max_hp ? "harm" : look(hp, card?.unit?.hp)}"><span class="spoken">Hit points </span>${hp}</b>
    </span>`;
}

/** A unit in play, as a card. A click acts with it if it is ready, and otherwise enlarges it. */
export function unit(scene: Scene, id: string, actor: Actor) {
  const { view, match, offers } = scene;
  const closeUp = () => actorCloseUp(scene, id, actor);
  const offer = view.pending
    ? undefined
    : offers.find(({ action, reason }) => action.actor === id && action.ability && !reason);
  const isItsTurn = match.awaitsViewer && !view.pending && actor.side === match.viewer;
  const look =
    view.pending?.actor === id
      ? "acting"
      : actor.unit?.waiting || (isItsTurn && !offer)
        ? "idle"
        : "";
  const traits = [
    ...(actor.keywords ?? []).map((keyword) => keyword.id),
    ...Object.keys(actor.tracks).filter((track) => actor.tracks[track]),
  ];
  return html`<div class="unit ${look} ${partIn(scene, id)}" role="group" aria-label=${actor.name} data-actor=${id} data-traits=${traits.join(" ")}
    data-spread .spread=${closeUp} .style=${`--hue:${unitHue(actor.kind)}`}>
    ${
      offer
        ? offerButton(
            scene,
            offer,
            "face",
            html`<span class="spoken">${offer.label}:</span>${face(scene, actor)}`,
          )
        : html`<button class="face" @click=${() => scene.spread(closeUp())}>${face(scene, actor)}</button>`
    }
    ${hpChange(scene, id, actor)}
    ${aimAt(scene, id)}
  </div>`;
}
