// What the ruleset has, as menus show it: each id with its name.
import type { Description, Json } from "attrition-engine";
import { title } from "../../shared/words";
import { at, isTable, type Table } from "../tree";
import type { Choice } from "./grammar";

const named = (table: Record<string, { name: string }>): Choice[] =>
  Object.entries(table).map(([id, { name }]) => [id, name]);
const titled = (ids: Iterable<string>): Choice[] => [...new Set(ids)].map((id) => [id, title(id)]);
const words = (list: Json | undefined) =>
  [list ?? []].flat().filter((word) => typeof word === "string");
const entries = (table: Json | undefined) => Object.entries(isTable(table) ? table : {});

const ownValues: Choice[] = [
  ["hp", "hp"],
  ["max_hp", "most hp"],
  ["armor", "armor"],
  ["mana", "mana"],
  ["strength", "strength"],
  ["spirit", "spirit"],
  ["speed", "speed"],
  ["extra_turns", "extra turns"],
  ["skips", "missed turns"],
  ["fatigue", "fatigue"],
  ["bleeding", "bleeding"],
  ["act", "act marker"],
];

const ownPiles: Choice[] = [
  ["hand", "hand"],
  ["deck", "deck"],
  ["discard", "discard"],
  ["lost", "lost cards"],
  ["active", "cards in play"],
  ["equipped", "equipment"],
];

export function namesIn(description: Description, tree: Table) {
  const { actors, cards, tracks, piles, sides, abilities, keywords = [] } = description;
  const isUnit = (id: string) => cards[id]?.unit !== undefined;
  const isGames = ([id]: Choice) => tracks[id]?.scope === "game";
  // Meters and numbers first: the others are mostly the game's own bookkeeping.
  const rank = ([id]: Choice) => ["status", "never"].indexOf(tracks[id]?.show ?? "");
  const shownTracks = named(tracks)
    .filter(([id]) => tracks[id]?.show !== "never" || at(tree, ["tracks", id]))
    .sort((a, b) => rank(a) - rank(b));
  const actorTracks = shownTracks.filter((track) => !isGames(track));
  const allCards = Object.values(cards);
  const actorTags = [
    ...entries(tree.actors).flatMap(([, actor]) => words(at(actor, ["tags"]))),
    ...allCards.flatMap(({ unit, tags }) => (unit ? tags : [])),
  ];
  const players = named(actors).filter(([id]) => !isUnit(id));
  const sideNames = sides.map(({ id, name }): Choice => [id, `${name} (side)`]);
  const namedAt = (...path: string[]) =>
    entries(at(tree, path)).map(
      ([id, entry]): Choice => [id, String(at(entry, ["name"]) ?? title(id))],
    );
  return {
    players,
    sides: sideNames,
    actors: named(actors),
    hasUnits: allCards.some(({ unit }) => unit),
    /** Whatever a `who` key takes. */
    groups: [
      ...sideNames,
      ...players,
      ...titled(actorTags).map(([id, name]): Choice => [id, `each ${name}`]),
    ],
    cards: named(cards),
    cardTags: titled(allCards.flatMap(({ tags }) => tags)),
    cardValues: titled(allCards.flatMap(({ values }) => Object.keys(values))),
    values: [
      ...actorTracks.filter((track) => rank(track) < 0),
      ...ownValues,
      ...actorTracks.filter((track) => rank(track) >= 0),
    ],
    gameTracks: shownTracks.filter(isGames),
    tracks: shownTracks,
    piles: [...ownPiles, ...named(piles)],
    ownPiles: named(piles),
    abilities: named(abilities),
    keywords: keywords.map(({ id, name }): Choice => [id, name]),
    decks: namedAt("decks"),
    rooms: namedAt("dungeon", "rooms"),
    features: namedAt("dungeon", "features"),
    encounters: namedAt("dungeon", "encounters"),
    params: titled(
      entries(tree.params).flatMap(([id, value]) => (Array.isArray(value) ? [] : [id])),
    ),
    phases: titled(words(at(tree, ["turn", "phases"]))),
    effects: entries(tree.effects).map(([id, effect]) => ({
      id,
      takes: words(at(effect, ["takes"])),
    })),
  };
}

export type Names = ReturnType<typeof namesIn>;
