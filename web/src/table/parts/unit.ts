import type { Actor } from "attrition-engine";
import { html, nothing } from "lit";
import { icon } from "../art/icons";
import type { Scene } from "../scene";
import { offerButton } from "./offer";
import { aimAt, armor, hpChange, isActing, traits } from "./standing";
import { chip, tracks } from "./tracks";

/** Its legal abilities; failing those, one that can say why it is not. */
function abilities(scene: Scene, id: string) {
  const own = scene.view.pending
    ? []
    : scene.offers.filter(({ action }) => action.actor === id && action.ability);
  const legal = own.filter(({ reason }) => reason === undefined);
  return (legal.length > 0 ? legal : own.slice(0, 1)).map((offer) =>
    offerButton(scene, offer, "button"),
  );
}

/** A unit in play. It stands for its card too, which a click on its name shows. */
export function unit(scene: Scene, id: string, actor: Actor) {
  const printed = scene.description.cards[actor.kind]?.unit;
  const raised = (now: number, usual = now) => (now > usual ? "help" : now < usual ? "harm" : "");
  const showCard = () =>
    scene.spread({ title: actor.name, cards: [actor.kind], keywords: actor.keywords ?? [] });
  // A unit has no room for a count that stands at nothing.
  const counts = Object.entries(actor.tracks).filter(([, value]) => value !== 0);
  const { meters, chips } = tracks(scene, { ...actor, tracks: Object.fromEntries(counts) });

  return html`<div class="unit ${isActing(scene, id) ? "acting" : ""} ${actor.unit?.waiting ? "waiting" : ""}" role="group" aria-label=${actor.name} data-actor=${id}>
    <button class="name" @click=${showCard}>${actor.name}</button>
    <div class="health">
      <span>${icon("sword")}<span class="spoken">Strength</span> <b class=${raised(actor.strength, printed?.strength)}>${actor.strength}</b></span>
      ${armor(actor)}
      <span>${icon("heart")}<span class="spoken">Hit points</span> <b class=${raised(actor.hp, actor.max_hp)}>${actor.hp}</b>/${actor.max_hp}</span>
      ${hpChange(scene, id, actor)}
    </div>
    <div class="gauges">
      ${actor.unit?.waiting ? chip("Acts next round", undefined, "forecast") : nothing}
      ${actor.spirit > 0 ? chip("Spirit", actor.spirit) : nothing}
      ${actor.speed !== 1 ? chip("Speed", actor.speed) : nothing}
      ${actor.skips > 0 ? chip("Turns to skip", actor.skips, "harm") : nothing}
      ${chips}${meters}${traits(scene, actor)}
    </div>
    ${abilities(scene, id)}
    ${aimAt(scene, id)}
  </div>`;
}
