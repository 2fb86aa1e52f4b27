// The form in which a designer says what some words mean.
import type { Json, UnknownWords } from "attrition-engine";
import { html, nothing } from "lit";
import { shown } from "../shared/words";
import type { Project } from "../site/project";
import { freshId, namesOf, writtenTree } from "./editing";
import { phraseCode } from "./english";
import { type Field, field } from "./field";
import { gapsIn, phraseGrammar } from "./glossary";
import type { Change } from "./patch";
import type { Choice, Kind } from "./sentences/grammar";
import { checkCode } from "./teach";
import { at } from "./tree";

const meanings = {
  effect: "something that a card does",
  track: "a new number that each player keeps",
  value: "another word for a number that the game has",
  keyword: "another word for a keyword that the game has",
  rule: "a new keyword, with a rule of its own",
  trigger: "the moment when the rest of the sentence happens",
  condition: "a condition",
  nothing: "no rule at all",
};
type Meaning = keyof typeof meanings;

const offered: Record<UnknownWords["kind"], Meaning[]> = {
  phrase: ["effect", "rule", "keyword", "nothing"],
  column: ["effect", "nothing"],
  keyword: ["effect", "keyword", "rule", "nothing"],
  resource: ["track", "value"],
  trigger: ["trigger"],
  condition: ["condition"],
};

export interface Lesson {
  /** The words that it was opened for. */
  was: string;
  words: string;
  kind: UnknownWords["kind"];
  meaning: Meaning;
  isTaught: boolean;
  /** An effect or a condition; or the id of a value or a keyword. */
  code: string;
  on: string;
}

export function lessonFor({ kind, words }: UnknownWords): Lesson {
  const [first = "effect"] = offered[kind];
  const meaning = words.startsWith("Type: ") ? "nothing" : first;
  const on = kind === "trigger" ? "arrival" : "turn_start";
  return { was: words, words, kind, meaning, isTaught: false, code: "", on };
}

export function lessonOf(words: string, taught: Json): Lesson {
  const [on, condition, keyword] = ["on", "if", "keyword"].map((key) => shown(at(taught, [key])));
  const kind = on ? "trigger" : condition ? "condition" : "phrase";
  const lesson = lessonFor({ kind, words, cards: [], completes: 0 });
  const meaning = keyword ? "keyword" : taught === "" ? "nothing" : lesson.meaning;
  const code = typeof taught === "string" ? taught : keyword || condition || "";
  return { ...lesson, meaning, isTaught: true, code, on: on || lesson.on };
}

function changesFor(
  project: Project,
  { was, words, meaning, isTaught, code, on }: Lesson,
): Change[] {
  const tree = writtenTree(project) ?? {};
  const phrase = (value: Json, key = words): Change => ({ path: ["phrases", key], value });
  const name = words.replace(/\s*\{\w+\}/g, "").trim();
  const forgotten = isTaught ? [{ path: ["phrases", was] }] : [];
  if (meaning === "track") {
    const { values, tracks, piles, params } = namesOf(project);
    const taken = Object.fromEntries([...values, ...tracks, ...piles, ...params]);
    return [{ path: ["tracks", freshId(name, taken)], value: { name, show: "number" } }];
  }
  if (meaning === "value") {
    return ["Gain {n}", "+{n}", "Lose {n}"].map((verb) =>
      phrase(`${code} ${verb.startsWith("Lose") ? "-" : "+"}= n`, `${verb} ${name}`),
    );
  }
  if (meaning === "rule") {
    const id = freshId(name, tree.keywords);
    // A keyword's rule reads its number with `has`.
    const numbered = code.replace(/\bn\b/g, `has(${id})`);
    return [
      ...forgotten,
      { path: ["keywords", id], value: { name, rules: [{ on, do: numbered }] } },
    ];
  }
  const taught: Record<typeof meaning, Json> = {
    effect: code,
    nothing: "",
    keyword: { keyword: code },
    trigger: { on },
    condition: { if: code || "true" },
  };
  return [...forgotten, phrase(taught[meaning])];
}

export function lessonForm(
  project: Project,
  lesson: Lesson,
  change: (lesson: Lesson) => void,
  teach: (changes: () => Change[]) => void,
) {
  const { meaning, kind, words, code } = lesson;
  const names = namesOf(project);
  const gaps = gapsIn(words);
  const grammar = phraseGrammar(project, words, meaning === "rule");
  const part = (
    key: "words" | "code" | "on" | "meaning",
    label: string,
    help: string,
    more: Partial<Field> = {},
  ) =>
    field({
      schema: { type: "string", description: help },
      path: ["lesson", key],
      label,
      value: lesson[key],
      error: undefined,
      set: (value) =>
        change({
          ...lesson,
          ...(key === "meaning" && { code: "" }),
          [key]: value ?? (key === "code" ? "" : lesson[key]),
        }),
      ...more,
    });
  const sentences = (key: "code" | "on", label: string, codeKind: Kind, help = "") => {
    const setEnglish = (text: string) =>
      change({ ...lesson, [key]: phraseCode(project, text, codeKind === "condition") ?? text });
    return part(key, label, help, { code: { kind: codeKind, grammar, setEnglish } });
  };
  const isReady = Boolean(code) || !["effect", "value", "keyword", "rule"].includes(meaning);
  const check = () => {
    if (meaning === "effect" || meaning === "condition")
      checkCode(project, meaning === "effect" ? "effect" : "if", code || "true", gaps);
    return changesFor(project, lesson);
  };
  const kinds = offered[kind].map((each): Choice => [each, meanings[each]]);
  return html`${kind === "resource" ? nothing : part("words", "Words", kind === "trigger" ? "" : "{n} stands for any number, and {who} for anybody.")}
    ${kinds.length > 1 ? part("meaning", "They are", "", { choices: kinds, isRequired: true }) : nothing}
    ${meaning === "trigger" || meaning === "rule" ? sentences("on", "When", "event", meaning === "rule" ? "“You” is the unit, and “its owner” is the player." : "") : nothing}
    ${meaning === "effect" || meaning === "rule" ? sentences("code", "What happens", "steps") : nothing}
    ${meaning === "condition" ? sentences("code", "Condition", "condition") : nothing}
    ${meaning === "keyword" ? part("code", "Keyword", project.description.keywords?.find(({ id }) => id === code)?.text ?? "Choose one to see what it does.", { choices: names.keywords }) : nothing}
    ${meaning === "value" ? part("code", "Number", "", { choices: [...names.values, ...names.gameTracks] }) : nothing}
    <div class="toolbar">
      <button class="button primary" aria-disabled=${!isReady} @click=${() => isReady && teach(check)}>Teach it</button>
      ${lesson.isTaught ? html`<button class="button" @click=${() => teach(() => [{ path: ["phrases", lesson.was] }])}>Forget it</button>` : nothing}
    </div>`;
}
