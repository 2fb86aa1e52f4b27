// Which side an actor starts on. The ruleset says so in each side's `actors`.
import type { Json } from "attrition-engine";
import { shown, title } from "../shared/words";
import type { Change } from "./patch";
import type { Choice } from "./sentences/grammar";
import { at } from "./tree";

function sidesIn(tree: Json | undefined) {
  return [at(tree, ["sides"]) ?? []].flat().map((side) => ({
    id: shown(at(side, ["id"])),
    name: shown(at(side, ["name"])),
    actors: [at(side, ["actors"]) ?? []].flat(),
  }));
}

/** Each side, and then "" for none. */
export function sideChoices(tree: Json | undefined): Choice[] {
  return [
    ...sidesIn(tree).map(({ id, name }): Choice => [id, name || title(id)]),
    ["", at(tree, ["dungeon"]) ? "No side: waits in a room" : "No side: is summoned"],
  ];
}

/** The first side that has the actor, or "". */
export function sideOf(tree: Json | undefined, actor: string): string {
  return sidesIn(tree).find(({ actors }) => actors.includes(actor))?.id ?? "";
}

/** Moves an actor from its `sideOf` to another. If that side had three of it, the other gets three. */
export function seated(tree: Json | undefined, actor: string, to: string): Change[] {
  const sides = sidesIn(tree);
  const from = sides.find(({ actors }) => actors.includes(actor));
  if (from?.id === to) return [];
  const moved = from?.actors.filter((id) => id === actor) ?? [actor];
  return sides.flatMap((side, index): Change[] => {
    const path = ["sides", index, "actors"];
    if (side === from) return [{ path, value: side.actors.filter((id) => id !== actor) }];
    return side.id === to ? [{ path, value: [...side.actors, ...moved] }] : [];
  });
}
