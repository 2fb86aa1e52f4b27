import type { Actor, Holdings, Pile } from "attrition-engine";
import { html, nothing } from "lit";
import { own } from "../../shared/own";
import { counted, title } from "../../shared/words";
import { hueOf } from "../art/emblem";
import type { Scene, Spread } from "../scene";
import { tiles } from "./tiles";

/** A shared pile of up to this many open cards is laid out, as a market would be. */
const longestRow = 8;
/** So is a supply of up to this many kinds. */
const largestSupply = 24;

/** "From the top: Jab, ?, Kick.", where only some cards of a pile are known. */
function knownCards({ description }: Scene, cards: Pile): string {
  const known = cards.slice(0, cards.findLastIndex(Boolean) + 1);
  if (known.length === 0 || !cards.includes(null)) return "";
  return ` From the top: ${known.map((id) => (id ? description.cards[id]?.name : "?")).join(", ")}.`;
}

function opened(scene: Scene, owner: Holdings, id: string, name: string, cards: Pile): Spread {
  const contents = own(owner.contents, id);
  const note = `${counted(cards.length, "card")}${contents ? ", not in their order" : ""}.${knownCards(scene, cards)}`;
  return {
    title: name,
    note,
    cards: contents ?? cards,
    copies: contents ? [] : own(owner.copies, id),
  };
}

function pile(
  scene: Scene,
  owner: Holdings & { name?: string },
  id: string,
  name: string,
  cards: Pile,
) {
  const last = cards.includes(null) ? null : cards.at(-1);
  const face = last ? scene.description.cards[last] : undefined;
  const look = cards.length === 0 ? "empty" : face ? "open" : "back";
  const fullName = owner.name ? `${owner.name}: ${name}` : name;
  return html`<button class="pile" data-pile=${id} aria-label="${cards.length} ${name}${owner.name ? `, ${owner.name}` : ""}"
    @click=${() => scene.spread(opened(scene, owner, id, fullName, cards))}>
    <span class="heap ${look} ${cards.length > 2 ? "thick" : ""}" .style=${last && face ? `--hue:${hueOf(last, face.role)}` : ""}><b>${cards.length}</b></span>
    <span class="label">${name}</span>
  </button>`;
}

function pileName({ description }: Scene, id: string): string {
  return description.piles[id]?.name ?? title(id);
}

/** The front card of each pile where that is what counts. */
export function topCards(scene: Scene, owner: Holdings) {
  return Object.entries(owner.piles).map(([id, [top]]) =>
    top && scene.description.piles[id]?.role === "stack"
      ? tiles(scene, `Top of ${pileName(scene, id)}`, [top], { copies: own(owner.copies, id) })
      : nothing,
  );
}

function isLaidOut({ description }: Scene, id: string, cards: Pile): boolean {
  const role = description.piles[id]?.role;
  if (cards.length === 0 || cards.includes(null)) return false;
  if (role === "supply") return new Set(cards).size <= largestSupply;
  return role === "other" && cards.length <= longestRow;
}

/** The ruleset's own piles, as a side or the game holds them. */
export function sharedPiles(scene: Scene, owner: Holdings) {
  const piles = Object.entries(owner.piles).map(([id, cards]) =>
    isLaidOut(scene, id, cards)
      ? tiles(scene, pileName(scene, id), cards, { copies: own(owner.copies, id), pile: id })
      : pile(scene, owner, id, pileName(scene, id), cards),
  );
  return [piles, topCards(scene, owner)];
}

/** An opponent's open hand is laid out on the table, in place of its pile. */
export function isTelegraphed({ match: { viewer } }: Scene, { side, hand }: Actor): boolean {
  return viewer !== undefined && side !== viewer && !hand.includes(null);
}

export function actorPiles(scene: Scene, actor: Actor) {
  const { deck, discard, lost } = actor;
  const hand = isTelegraphed(scene, actor) ? [] : actor.hand;
  const usual = Object.entries({ deck, hand, discard, lost });
  const shown = [
    ...(usual.some(([, cards]) => cards.length > 0) ? usual : []),
    ...Object.entries(actor.piles),
  ].filter(
    ([id, cards]) =>
      cards.length > 0 ||
      (actor.mechanics.includes("rest") ? ["discard", "lost"] : ["deck", "discard"]).includes(id),
  );
  if (shown.length === 0) return nothing;
  return html`<div class="piles">${shown.map(([id, cards]) => pile(scene, actor, id, pileName(scene, id), cards))}</div>`;
}
