import type { Actor, Description, Holdings, View } from "attrition-engine";
import { own } from "../../shared/own";

/** A number on the table that a test can read. */
export interface Fact {
  expression: string;
  label: string;
  value: number;
}

const values = ["hp", "armor", "mana", "strength", "speed"] as const;
const piles = {
  hand: "cards in hand",
  deck: "cards in deck",
  discard: "cards discarded",
  lost: "cards lost",
} as const;

function numbersOf(actor: Actor, name: string): Fact[] {
  const fact = (key: string, label: string, value: number) => ({
    expression: `${actor.kind}.${key}`,
    label: name + label,
    value,
  });
  return [
    ...values.map((key) => fact(key, key, actor[key])),
    ...Object.entries(piles).map(([key, label]) =>
      fact(key, label, actor[key as keyof typeof piles].length),
    ),
  ];
}

export function factsOf(view: View, description: Description): Fact[] {
  const tracks = (holder: Holdings, prefix: string, name: string) =>
    Object.entries(holder.tracks).map(([id, value]) => ({
      expression: prefix + id,
      label: `${name}${own(description.tracks, id)?.name ?? id}`,
      value,
    }));

  // An id stands for the sum over its living actors, or else its fallen ones that are no units.
  const actors = Object.values(view.actors);
  const living = new Set(actors.filter(({ out }) => !out).map(({ kind }) => kind));
  const byExpression = new Map<string, Fact>();
  for (const actor of actors) {
    const counts = !actor.out || !(living.has(actor.kind) || actor.unit);
    const isOneOfMany = Object.hasOwn(view.actors, `${actor.kind}#2`);
    const name = `${actor.name}${isOneOfMany ? ", all told" : ""}: `;
    for (const fact of [...numbersOf(actor, name), ...tracks(actor, `${actor.kind}.`, name)]) {
      const sum = byExpression.get(fact.expression) ?? { ...fact, value: 0 };
      if (counts) sum.value += fact.value;
      byExpression.set(fact.expression, sum);
    }
  }
  return [
    ...byExpression.values(),
    ...Object.entries(view.sides).flatMap(([id, side]) => tracks(side, `${id}.`, `${side.name}: `)),
    ...tracks(view, "", ""),
    { expression: "round", label: "Round", value: view.round },
  ];
}
