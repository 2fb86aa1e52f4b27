import type { Action, Actor, CardInfo } from "attrition-engine";
import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Offer } from "../../match/offers";
import { own } from "../../shared/own";
import type { Scene } from "../scene";
import { cardFace, likeness, type Stack, stacks } from "./card";
import { offerButton } from "./offer";

/** On a phone a large hand may take two rows, and a larger one must. Beyond that it scrolls. */
function sizeOf(count: number): string {
  if (count < 5) return "";
  if (count > 10) return "scrolling";
  return count < 9 ? "large" : "large larger";
}

/** A line of numbers, or a mode's heading, takes the room of about this many letters. */
const lettersInLine = 22;

/** How much is written on a card, from which hand.css works out its width and its print. */
function wordiness(card: CardInfo | undefined): string {
  if (!card) return "";
  const { name, text, unit, modes, values, pay, type } = card;
  const lines = [unit, type, ...[values, pay, modes].flatMap(Object.keys)].filter(Boolean);
  const texts = [name, unit?.text ?? text, ...Object.values(modes).map((mode) => mode.text)];
  const letters = texts.join("").length + lettersInLine * lines.length;
  const longestWord = Math.max(...name.split(/[ -]/).map(({ length }) => length));
  return `--letters:${letters};--root:${Math.sqrt(letters)};--word:${longestWord}`;
}

function names({ card, changes }: Action, stack: Stack): boolean {
  return likeness(card, changes) === likeness(stack.id, stack.changes);
}

/** The cards to lay out: the holder's own, unless a question is about others. */
function cardsOnShow({ view, holder, offers }: Scene): Stack[] {
  const actor = view.actors[holder ?? ""];
  if (!actor) return [];
  const held = (pile: "hand" | "committed") => stacks(actor[pile], actor.copies[pile]);
  const { pending } = view;
  if (!pending || offers.length === 0)
    return held(actor.committed.length > 0 ? "committed" : "hand");
  if (pending.kind === "redraw" && pending.card) return stacks([pending.card]);
  if (pending.kind !== "choose" || (pending.from === "hand" && !pending.owner)) return held("hand");

  const answers = view.actions.flatMap(({ card, changes }) =>
    card ? [{ id: card, changes, count: 1 }] : [],
  );
  if (!pending.cards) return answers;
  // A look shows its cards in their order, those that cannot be chosen too.
  return stacks(pending.cards).flatMap((seen): Stack[] => {
    const ways = answers.filter(({ id }) => id === seen.id);
    return ways.length > 1 ? ways : [{ ...seen, changes: ways[0]?.changes }];
  });
}

/** Whether an offer is taken by clicking its card; any other gets a button. */
export function isOnCard(scene: Scene, { action, all }: Offer): boolean {
  const ownButton = all || ["sacrifice", "accept", "redraw"].includes(action.verb);
  return (
    !ownButton &&
    action.card !== undefined &&
    cardsOnShow(scene).some((stack) => names(action, stack))
  );
}

/** Copies that differ are numbered from the front: `wolf`, `wolf#2`. */
function pricesOf({ prices }: Actor, cards: Stack[], stack: Stack) {
  const number = cards.filter(({ id }) => id === stack.id).indexOf(stack) + 1;
  const name = number > 1 ? `${stack.id}#${number}` : `${stack.id}`;
  return (mode: string) => own(prices, mode ? `${name}:${mode}` : name);
}

export function hand(scene: Scene) {
  const actor = scene.view.actors[scene.holder ?? ""];
  if (Object.keys(scene.description.cards).length === 0) return undefined;
  if (!actor || actor.unit) return html`<p class="hand bare"></p>`;
  const cards = cardsOnShow(scene);
  if (cards.length === 0) return html`<p class="hand bare">${actor.name} holds no cards.</p>`;

  const { pending } = scene.view;
  const offers = scene.offers.filter((offer) => isOnCard(scene, offer));
  const isHeld = !pending?.from || (pending.from === "hand" && !pending.owner);
  const isPicking = scene.offers.length > 0 && ["choose", "react"].includes(pending?.kind ?? "");
  return html`<ul class="hand ${isPicking ? "picking" : ""} ${sizeOf(cards.length)}" aria-label=${isHeld ? `${actor.name}'s cards` : "Cards to choose from"} data-holder=${scene.holder} .style=${`--half:${Math.ceil(cards.length / 2)}`}>${repeat(
    cards,
    ({ id, changes }) => likeness(scene.holder, id, changes),
    (stack) => {
      const face = cardFace(scene, stack, isHeld ? pricesOf(actor, cards, stack) : undefined);
      const offer = offers.find(({ action }) => names(action, stack));
      const spread = () => ({ title: "In hand", cards: [stack.id], copies: [stack.copy] });
      const sizes = wordiness(scene.description.cards[stack.id ?? ""]);
      return html`<li .style=${sizes} data-held=${stack.id} data-spread .spread=${spread}>${offer ? offerButton(scene, offer, "held", face) : html`<button class="unplayed" @click=${() => scene.spread(spread())}>${face}</button>`}</li>`;
    },
  )}</ul>`;
}
