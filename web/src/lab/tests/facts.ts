import type { Description, Holdings, View } from "attrition-engine";
import { own } from "../../shared/own";

/** A number on the table that a test can read. */
export interface Fact {
  expression: string;
  label: string;
  value: number;
}

const values = {
  hp: "hp",
  armor: "armor",
  mana: "mana",
  strength: "strength",
  speed: "speed",
} as const;
const piles = {
  hand: "cards in hand",
  deck: "cards in deck",
  discard: "cards discarded",
  lost: "cards lost",
} as const;

export function factsOf(view: View, description: Description): Fact[] {
  const tracks = (holder: Holdings, prefix: string, name: string) =>
    Object.entries(holder.tracks).map(([id, value]) => ({
      expression: prefix + id,
      label: `${name}${own(description.tracks, id)?.name ?? id}`,
      value,
    }));
  // A summoned copy has an id that no expression can name.
  const named = Object.entries(view.actors).filter(([id, { kind }]) => id === kind);
  return [
    ...named.flatMap(([id, actor]) => {
      const fact = (key: string, label: string, value: number) => ({
        expression: `${id}.${key}`,
        label: `${actor.name}: ${label}`,
        value,
      });
      return [
        ...Object.entries(values).map(([key, label]) =>
          fact(key, label, actor[key as keyof typeof values]),
        ),
        ...Object.entries(piles).map(([key, label]) =>
          fact(key, label, actor[key as keyof typeof piles].length),
        ),
        ...tracks(actor, `${id}.`, `${actor.name}: `),
      ];
    }),
    ...Object.entries(view.sides).flatMap(([id, side]) => tracks(side, `${id}.`, `${side.name}: `)),
    ...tracks(view, "", ""),
    { expression: "round", label: "Round", value: view.round },
  ];
}
