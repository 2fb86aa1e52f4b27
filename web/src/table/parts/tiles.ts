import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Offer } from "../../match/offers";
import { own } from "../../shared/own";
import { counted } from "../../shared/words";
import { hueOf } from "../art/emblem";
import { icon } from "../art/icons";
import type { Scene } from "../scene";
import {
  byHandMark,
  type Copy,
  faceText,
  gem,
  numbers,
  picture,
  type Stack,
  stacks,
  unitNumbers,
} from "./card";
import { emphasised } from "./emphasis";
import { offerButton } from "./offer";

function wear(copy: Copy) {
  if (!copy) return nothing;
  return html`${
    copy.shield > 0
      ? html`<span class="left">${icon("shield")}<span class="spoken">Shield</span> ${copy.shield - copy.wear}/${copy.shield}</span>`
      : nothing
  }${copy.charges > 0 ? html`<span class="left">${counted(copy.charges, "charge")}</span>` : nothing}${copy.paid === undefined ? nothing : html`<span class="left">face down</span>`}`;
}

/** A card lying on the table, small, as played in `mode`. A click shows all of it, or takes the `offer`. */
export function tile(
  scene: Scene,
  { id, copy, count = 1 }: Pick<Stack, "id"> & Partial<Stack>,
  caption: string,
  { art = false, mode = "", offer }: { art?: boolean; mode?: string; offer?: Offer } = {},
) {
  const card = id === null ? undefined : scene.description.cards[id];
  if (id === null || !card) {
    const paid = copy?.paid ? `, for which ${copy.paid} mana was paid` : "";
    return html`<span class="tile back" role="img" aria-label="${caption}: a hidden card${paid}">${gem(copy?.paid || undefined)}</span>`;
  }
  const played = own(card.modes, mode);
  const text = played
    ? html`<b>${played.name}:</b> ${emphasised(played.text)}`
    : faceText(card) ||
      Object.values(card.modes)
        .map(({ name }) => name)
        .join(" / ");
  const spread = () => ({ title: caption, cards: [id], copies: [copy] });
  const face = html`${art ? picture(id, card) : nothing}
    <span class="name">${card.name} ${count > 1 ? html`<span class="left">×${count}</span>` : nothing} ${wear(copy)}</span>
    <span class="text">${text}</span>
    ${art ? nothing : numbers(card, copy?.changes)}
    ${unitNumbers(card)}
    ${byHandMark(card)}`;
  return html`<span class="tile" data-spread .spread=${spread} .style=${`--hue:${hueOf(id, card.role)}`}>${
    offer
      ? offerButton(scene, offer, "pick", face)
      : html`<button @click=${() => scene.spread(spread())}>${face}</button>`
  }</span>`;
}

/** The offer that picks a card of a shared pile: an answer to the question, or a purchase. */
function offerFor({ view, offers, description }: Scene, pile = "", card: string | null) {
  if (!Object.hasOwn(view.piles, pile)) return undefined;
  if (pile === view.pending?.from) return offers.find(({ action }) => action.card === card);
  const ways = offers.filter(({ answer }) => answer?.card === card);
  return description.piles[pile]?.role === "supply" && ways.length === 1 ? ways[0] : undefined;
}

/** A row of cards under a caption; nothing if there are none. A unit in play stands for its own card. */
export function tiles(
  scene: Scene,
  caption: string,
  cards: (string | null)[],
  { copies = [], slots = 0, pile }: { copies?: Copy[]; slots?: number; pile?: string } = {},
) {
  // Alike cards share a tile, unless each takes a slot.
  const shown = stacks(cards, copies, (copy, index) => (slots === 0 ? copy : index)).filter(
    ({ copy }) => !copy?.unit,
  );
  if (shown.length === 0 && slots === 0) return nothing;
  const free = Math.max(0, Math.min(slots, 6) - cards.length);
  return html`<div data-pile=${pile ?? nothing} class="row" role="group" aria-label=${caption}>
    <span class="caption" aria-hidden="true">${caption}</span>
    ${repeat(
      shown,
      ({ id, copy }, index) => (copy || slots > 0 ? index : id),
      (stack) => tile(scene, stack, caption, { offer: offerFor(scene, pile, stack.id) }),
    )}
    ${Array.from({ length: free }, () => html`<span class="slot" role="img" aria-label="Free slot"></span>`)}
  </div>`;
}
