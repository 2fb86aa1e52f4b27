// An actor's `cards`, like one of the `decks`, is a list of ids or a table of counts. These keep to whichever it is.
import type { Description, Json } from "attrition-engine";
import { title } from "../shared/words";
import type { Change } from "./patch";
import { at, type Path } from "./tree";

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

/** Whether the keys of the table at `path` are the ids of cards. */
export function isDeckAt(path: Path): boolean {
  const inner = path[0] === "variants" ? path.slice(2) : path;
  return inner[0] === "decks" ? inner.length === 2 : inner.length > 1 && inner.at(-1) === "cards";
}

/** Where the ruleset has a deck that is one list or table: under an actor or a pile, or among its `decks`. */
export function deckPaths(tree: Json | undefined): Path[] {
  const ids = (table: string) => Object.keys(at(tree, [table]) ?? {});
  const hasOwnCards = (actor: string) =>
    !at(tree, ["actors", actor, "tiers"]) &&
    typeof at(tree, ["actors", actor, "deck"]) !== "string";
  const named = at(tree, ["mechanics", "decks"]) ? [] : ids("decks");
  return [
    ...ids("actors")
      .filter(hasOwnCards)
      .map((actor) => ["actors", actor, "cards"]),
    ...named.map((deck) => ["decks", deck]),
    ...ids("piles")
      .map((pile) => ["piles", pile, "cards"])
      .filter((path) => at(tree, path)),
  ];
}

export function deckName(
  { actors, piles }: Description,
  tree: Json | undefined,
  deck: Path,
): string {
  const id = String(deck[1]);
  const name =
    deck[0] === "decks"
      ? at(tree, [...deck, "name"])
      : (deck[0] === "piles" ? piles : actors)[id]?.name;
  return typeof name === "string" ? name : title(id);
}

/** Takes a card out of every deck, pile, tier and starting equipment, those of variants too. */
export function withoutCard(tree: Json | undefined, card: string, path: Path = []): Change[] {
  const value = at(tree, path);
  if (typeof value !== "object" || value === null || path[0] === "cards") return [];
  const holdsCards = isDeckAt(path) || path.at(-1) === "equipped" || path.at(-2) === "tiers";
  if (holdsCards && !(path[0] === "variants" && path.length === 3))
    return withCopies(tree, path, card, 0);
  return Object.keys(value).flatMap((key) =>
    withoutCard(tree, card, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

export function withCopies(
  tree: Json | undefined,
  path: Path,
  card: string,
  copies: number,
): Change[] {
  const deck = at(tree, path);
  const present = copiesIn(deck, card);
  if (present === copies) return [];
  if (!Array.isArray(deck)) return [{ path: [...path, card], value: copies || undefined }];
  let seen = 0;
  const kept = deck.filter((id) => id !== card || ++seen <= copies);
  return [{ path, value: [...kept, ...Array(Math.max(0, copies - present)).fill(card)] }];
}
