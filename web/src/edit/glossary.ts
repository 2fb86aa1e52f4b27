// The designer's own phrases, and what they mean in plain words.
import type { Json } from "attrition-engine";
import { shown } from "../shared/words";
import type { Project } from "../site/project";
import { namesOf, writtenTree } from "./editing";
import { type Form, type Grammar, inWords, type Kind } from "./sentences/grammar";
import { grammarFor } from "./sentences/language";
import { at } from "./tree";

export const gapsIn = (words: string) =>
  [...words.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name.toLowerCase());

/** The sentences for a phrase, or for a keyword's rule. The moments that cards speak of most come first. */
export function phraseGrammar(project: Project, words: string, isRule = false): Grammar {
  const names = namesOf(project);
  const grammar = grammarFor(names, { hasSelf: true, hasTarget: !isRule, gaps: gapsIn(words) });
  const attacks = Object.hasOwn(project.description.tracks, "attacking");
  const usual: Form[] = [
    !isRule && { code: "arrival", says: "this card is played" },
    names.hasUnits && { code: "out", says: "this unit dies" },
    attacks && { code: "attacking >= 1", says: "this unit attacks" },
    names.hasUnits && { code: "damaged", says: "this unit is damaged" },
  ].filter((form) => form !== false);
  const others = grammar.forms.event.filter(({ code }) =>
    usual.every((form) => form.code !== code),
  );
  return { ...grammar, forms: { ...grammar.forms, event: [...usual, ...others] } };
}

function meaningOf(project: Project, words: string, taught: Json): string {
  const say = (kind: Kind, code: string) =>
    inWords(phraseGrammar(project, words), { kind }, code).replaceAll("the number {", "{");
  if (typeof taught === "string") return taught ? `${say("steps", taught)}.` : "No rule.";
  const [on, condition, id] = ["on", "if", "keyword"].map((key) => shown(at(taught, [key])));
  if (on) return `When ${say("event", on)}.`;
  if (condition) return `True if ${say("condition", condition)}.`;
  const keyword = project.description.keywords?.find((each) => each.id === id);
  return keyword ? `${keyword.name}. ${keyword.text}` : "";
}

export function glossaryOf(project: Project) {
  const phrases: [string, Json][] = Object.entries(writtenTree(project)?.phrases ?? {});
  return phrases.map(([words, taught]) => ({
    words,
    taught,
    meaning: meaningOf(project, words, taught),
  }));
}
