// The keys that name other things, which forms offer by name so that nobody has to know an id.
import type { Choice } from "./sentences/grammar";
import type { Names } from "./sentences/names";
import type { Path } from "./tree";

/** What the key at `path`, or each item of it, can be. */
export function choicesFor(names: Names, path: Path): readonly Choice[] | undefined {
  const [holder, key] = path.filter((step) => typeof step === "string").slice(-2);
  if (path.length < 2) return undefined;
  if (key === "actors" && holder === "sides") return names.players;
  if (key === "winner" && holder === "end")
    return [
      ...names.sides,
      ["most hp", "whoever has the most hp"],
      ...names.tracks.flatMap(([id, name]): Choice[] => [
        [`most ${id}`, `whoever has the most ${name}`],
        [`least ${id}`, `whoever has the least ${name}`],
      ]),
      ...names.cardValues.map(
        ([id, name]): Choice => [`most owned.${id}`, `whoever owns the most ${name}`],
      ),
    ];
  const byKey: Record<string, readonly Choice[]> = {
    who: [["everyone", "Everyone"], ...names.groups],
    deck: names.decks,
    abilities: names.abilities,
    keywords: names.keywords,
    equipped: names.cards,
    cards: names.cards,
    like: names.cards,
    refill_from: names.ownPiles,
    phase: names.phases,
    ...(path[0] === "dungeon" && {
      entrance: names.rooms,
      goal: names.rooms,
      doors: names.rooms.filter(([id]) => id !== holder),
      monsters: names.players,
      features: names.features,
      encounter: names.encounters,
    }),
    ...(path[0] === "campaign" && { recruits: names.players }),
  };
  return typeof path.at(-1) === "string" && key && Object.hasOwn(byKey, key)
    ? byKey[key]
    : undefined;
}

/** What the keys of the table at `path` can be, if they are ids of things defined elsewhere. */
export function keyChoicesFor(
  names: Names,
  path: Path,
  isDeck: boolean,
): readonly Choice[] | undefined {
  if (isDeck) return names.cards;
  const isDefinition =
    path.length === 1 || (path.length === 3 && (path[0] === "variants" || path[0] === "mechanics"));
  if (isDefinition) return undefined;
  const key = path.at(-1);
  if (key === "doors" && path[0] === "dungeon") return names.rooms;
  if (key === "pay") return [...names.gameTracks, ...names.values];
  return key === "tracks" ? names.tracks : key === "keywords" ? names.keywords : undefined;
}
