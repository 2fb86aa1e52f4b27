import { type Engine, type Json, type Printout, printout } from "attrition-engine";
import { at } from "../edit/tree";
import { compile, type Draft } from "../shared/draft";
import { resolvedOf } from "../shared/resolved";
import { listed, title } from "../shared/words";

/**
 * What to print of a draft. The engine deals each actor a deck of its own, but on a real table the
 * monsters that take the same one draw from one pile, so that is printed once.
 */
export function printoutOf(engine: Engine, draft: Draft): Printout {
  const rules = compile(engine, draft);
  const tree = resolvedOf(rules);
  const { sides, actors } = rules.describe();
  const listAt = (...path: (string | number)[]): Json[] => [at(tree, path) ?? []].flat();
  const seats = sides.flatMap((_, side) => listAt("sides", side, "actors"));
  const heroes = [
    ...sides.flatMap(({ player }, side) => (player ? listAt("sides", side, "actors") : [])),
    ...listAt("campaign", "recruits"),
  ];
  const shared = Object.keys(tree.decks ?? {})
    .map((deck) => ({
      deck,
      takers: Object.keys(actors).filter((id) => at(tree, ["actors", id, "deck"]) === deck),
    }))
    .filter(({ takers }) => !takers.some((id) => heroes.includes(id)))
    .filter(({ takers }) => takers.length > 1 || seats.filter((id) => id === takers[0]).length > 1);

  const whole = printout(rules);
  if (shared.length === 0) return whole;
  // A deck that nobody takes is listed once, under its own name.
  const emptied = shared.flatMap(({ takers }) => takers.map((id) => [`actors.${id}.cards`, []]));
  const overrides = { ...draft.overrides, ...Object.fromEntries(emptied) };
  const paragraphs = shared.map(({ deck, takers }) => {
    const name = at(tree, ["decks", deck, "name"]) ?? title(deck);
    return `These all draw from the one deck ${name}: ${listed(takers.map((id) => actors[id]?.name ?? id))}.`;
  });
  return {
    ...whole,
    rules: [...whole.rules, { title: "Shared decks", paragraphs }],
    decks: printout(compile(engine, { ...draft, overrides })).decks,
  };
}
