import type { SheetImport } from "attrition-engine";
import { type Change, patch } from "../edit/patch";
import { at, treeOf } from "../edit/tree";

/** The ruleset's text with the sheet's cards, and with its deck as that of `actor`. */
export function withImport(source: string, result: SheetImport, actor: string | null): string {
  // A rank that is as its family makes it has no keys, and needs no entry.
  const changes: Change[] = Object.entries(result.cards)
    .filter(([, card]) => Object.keys(card).length > 0)
    .map(([id, value]) => ({ path: ["cards", id], value }));
  if (actor !== null) {
    const named = ["actors", actor, "deck"];
    if (typeof at(treeOf(source), named) === "string") changes.push({ path: named });
    changes.push(
      { path: ["actors", actor, "tiers"] },
      { path: ["actors", actor, "cards"], value: result.deck },
    );
  }
  return patch(source, changes);
}
