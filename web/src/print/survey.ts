// The whole of a dungeon's map. A view has only the rooms that the party has seen.
import type { Engine, Expedition, Json, Room } from "attrition-engine";
import { isTable, type Table } from "../edit/tree";

/** Each entry of a table, with only these keys. */
function withOnly(table: Json | undefined, keys: string[]): Table {
  const kept = (entry: Json) => Object.entries(entry ?? {}).filter(([key]) => keys.includes(key));
  return Object.fromEntries(
    Object.entries(table ?? {}).map(([id, entry]) => [id, Object.fromEntries(kept(entry))]),
  );
}

/** Drawn rooms come in the order of their ids, which means nothing to a player. */
function nearestFirst({ rooms, doors, entrance }: Expedition): Room[] {
  const reached = new Set([entrance]);
  for (const id of reached) {
    for (const { from, to } of doors) if (from === id || to === id) reached.add(from).add(to);
  }
  return [...reached].flatMap((id) => rooms.find((room) => room.id === id) ?? []);
}

/**
 * The rooms and doors that a seed gives. A lone scout is sent into the same dungeon, emptied of all
 * that could stop them, and buys its plan at the entrance. Rooms have their true `kind` only
 * where the dungeon is stocked, and never their true features.
 */
export function surveyed(engine: Engine, dungeon: Table, seed: string): Expedition {
  const { rooms, obstacles, entrance, goal, stock, objective } = dungeon;
  const { theme, themes, age, ages, chances } = dungeon;
  const drawn = withOnly(rooms, ["name", "doors", "at"]);
  Object.assign(drawn[String(entrance)] ?? {}, { features: ["plan"] });
  const ruleset = {
    sides: [{ id: "party", actors: ["scout"] }, { id: "monsters" }],
    actors: { scout: {} },
    dungeon: {
      ...{ entrance, goal, stock, objective, theme, themes, age, ages, chances },
      rooms: isTable(rooms) ? drawn : rooms,
      obstacles: withOnly(obstacles, ["name", "secret", "weight", "themes", "ages"]),
      encounters: { any: { tiers: [["scout"]] }, boss: { tiers: [["scout"]], boss: true } },
      features: { plan: { kind: "camp", reveals: 200 }, trap: { kind: "trap" } },
    },
  };
  const game = engine.ruleset(JSON.stringify(ruleset)).start({ seed });
  game.apply("trade");
  const map = game.view().expedition as Expedition;
  return isTable(rooms) ? { ...map, rooms: nearestFirst(map) } : map;
}
