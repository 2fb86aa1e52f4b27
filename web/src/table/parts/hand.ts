import type { Pile } from "attrition-engine";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Offer } from "../../match/offers";
import type { Scene } from "../scene";
import { cardFace, stacks } from "./card";
import { offerButton } from "./offer";

/** The cards to lay out: the holder's own, unless a question is about others. */
function cardsOnShow({ view, holder, offers }: Scene): Pile {
  const actor = view.actors[holder ?? ""];
  if (!actor) return [];
  const { pending } = view;
  if (!pending || offers.length === 0)
    return actor.committed.length > 0 ? actor.committed : actor.hand;
  if (pending.kind === "redraw" && pending.card) return [pending.card];

  const answers = offers.flatMap(({ action }) => action.card ?? []);
  const inHand =
    (pending.from ?? "hand") === "hand" && answers.every((card) => actor.hand.includes(card));
  return inHand || answers.length === 0 ? actor.hand : answers;
}

/** Whether an offer is taken by clicking its card; any other gets a button. */
export function isOnCard(scene: Scene, { action }: Offer): boolean {
  const ownButton = ["sacrifice", "accept", "redraw"].includes(action.verb);
  return !ownButton && action.card !== undefined && cardsOnShow(scene).includes(action.card);
}

export function hand(scene: Scene) {
  const actor = scene.view.actors[scene.holder ?? ""];
  if (!actor) return nothing;
  const cards = stacks(cardsOnShow(scene));
  if (cards.length === 0) return html`<p class="hand bare">${actor.name} holds no cards.</p>`;

  const offers = scene.offers.filter((offer) => isOnCard(scene, offer));
  return html`<ul class="hand" tabindex=${offers.length > 0 ? nothing : 0} aria-label="${actor.name}'s cards" .style=${`--count:${cards.length}`}>${repeat(
    cards,
    ([id]) => `${scene.holder} ${id}`,
    ([id, copies]) => {
      const face = cardFace(scene, id, copies, actor.prices);
      const offer = offers.find(({ action }) => action.card === id);
      return html`<li>${offer ? offerButton(scene, offer, "held", face) : face}</li>`;
    },
  )}</ul>`;
}
