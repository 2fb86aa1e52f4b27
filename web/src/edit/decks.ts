// An actor's `cards` is a list of ids or a table of counts. These keep to whichever it is.
import type { Description, Json } from "attrition-engine";
import type { Change } from "./patch";
import { at } from "./tree";

/** The ids of the cards that a card with `ranks` makes, lowest first. */
export function ranksOf({ cards }: Description, family: string): string[] {
  const rank = (id: string) => Number(id.slice(family.length + 1));
  return Object.keys(cards)
    .filter((id) => id === `${family}_${rank(id)}` && cards[id]?.tags.includes(family))
    .sort((a, b) => rank(a) - rank(b));
}

export function copiesIn(deck: Json | undefined, card: string): number {
  if (Array.isArray(deck)) return deck.filter((id) => id === card).length;
  const copies = at(deck, [card]);
  return typeof copies === "number" ? copies : 0;
}

export function withCopies(
  tree: Json | undefined,
  actor: string,
  card: string,
  copies: number,
): Change[] {
  const path = ["actors", actor, "cards"];
  const deck = at(tree, path);
  const present = copiesIn(deck, card);
  if (present === copies) return [];
  if (!Array.isArray(deck)) return [{ path: [...path, card], value: copies || undefined }];
  let seen = 0;
  const kept = deck.filter((id) => id !== card || ++seen <= copies);
  return [{ path, value: [...kept, ...Array(Math.max(0, copies - present)).fill(card)] }];
}
