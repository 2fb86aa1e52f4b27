// Plain English in a field for code goes through the reader of card text.
import { readCards } from "../../../wasm/src/sheets";
import type { Project } from "../site/project";
import type { Table } from "./tree";

/** Code is written in small letters, with no full stop, and has its verb before its number. */
export function looksLikeEnglish(text: string): boolean {
  return (
    !/[=;{]/.test(text) &&
    /^\s*[A-Z+]|\.\s*$|\b\d+ (damage|cards?|armou?r)\b|^\s*(deal|gain|add|you) /.test(text)
  );
}

/** The keys of a card that says this. Nothing unless all of it is understood. */
export function cardSaying({ rules }: Project, text: string): Table | undefined {
  const { "": card } = readCards(rules, { edited: { "": { text } } }).cards;
  return card?.simulated === "full" ? card : undefined;
}
