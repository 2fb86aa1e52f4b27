// Plain English in a field for code goes through the reader of card text.
import { readCards } from "../../../wasm/src/sheets";
import type { Project } from "../site/project";
import { at, type Table } from "./tree";

/** Code is written in small letters, with no full stop, and has its verb before its number. */
export function looksLikeEnglish(typed: string): boolean {
  const text = typed.replace(/\{(n|who)\}/g, "1");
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

/** The reader knows no gaps, so it is given a number and a group that the words are unlikely to have. */
const standIns = { n: "987", who: "everyone" };

/** The code for a phrase that means these words, which may have the gaps {n} and {who}. */
export function phraseCode(project: Project, words: string, isCondition: boolean) {
  const text = words.replaceAll("{n}", standIns.n).replaceAll("{who}", standIns.who);
  const card = cardSaying(project, isCondition ? `Play this only if ${text}` : text);
  // A phrase cannot say whom its card is played on, so it aims by itself, as a rule does.
  const aims = !isCondition && (card?.target || card?.if);
  const code = aims
    ? at(cardSaying(project, `At the start of your turn, ${text}`), ["rules", 0, "do"])
    : card?.[isCondition ? "if" : "effect"];
  if (!code) return undefined;
  const numbered = String(code).replaceAll(standIns.n, "n");
  return words.includes("{who}") ? numbered.replaceAll(standIns.who, "who") : numbered;
}
