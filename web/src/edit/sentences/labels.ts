// A sentence as an entry of a menu, before its blanks are filled.
import type { Form, Grammar } from "./grammar";

/** What goes in a blank, by its name. Any other is called by its label. */
const fillers: Record<string, string> = {
  n: "number",
  m: "number",
  also: "condition",
  only: "condition",
  who: "someone",
  other: "someone",
  word: "word",
  value: "stat or track",
  readable: "stat or track",
  pile: "pile",
  to: "pile",
  how: "chosen or random",
  copy: "a card",
  number: "cost or value",
  do: "steps",
  else: "steps",
};

/** "Deal [number] damage to [someone]". Parts that are seldom changed are left out. */
export function labelOf({ blanks }: Grammar, { says, usual = {} }: Form): string {
  return says
    .replace(/,? (?:where )?\$(until|only)/g, (part, name) => (name in usual ? "" : part))
    .replace(/ \$(branches|outcomes)/, "")
    .replace(/\$(\w+)/g, (_, name) => {
      const { label = "", choices } = blanks[name] ?? {};
      if (label === "Sign" || label === "Comparison") return choices?.[0]?.[1] ?? "";
      return `[${fillers[name] ?? label.toLowerCase()}]`;
    });
}
