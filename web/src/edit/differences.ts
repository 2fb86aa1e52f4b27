// Changes to a ruleset, in a designer's words.
import type { Json } from "attrition-engine";
import { counted, shown, title } from "../shared/words";
import { type Change, changesBetween } from "./patch";
import { at, type Table, treeOf } from "./tree";

/** They follow from the others, or are no part of the game. */
const untold: unknown[] = ["simulated", "unread", "extra", "tags", "sheet"];
const keyNames: Record<string, string> = { strength: "attack", hp: "health" };

function nameOf(trees: Table[], table: string, id: unknown): string {
  const names = trees.map((tree) => at(tree, [table, String(id), "name"]));
  return names.find((name) => typeof name === "string") ?? title(String(id));
}

function brief(value: Json | undefined): string {
  const text = shown(value) || "nothing";
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

/** One change, as what it is about and what happens to that. */
function told({ path, value }: Change, before: Table, after: Table): [string, string] {
  const [table = "", id] = path.map(String);
  const key = String(path.findLast((step) => typeof step === "string"));
  const old = at(before, path);
  const isWhole = typeof (value ?? old) === "object";
  const fate = old === undefined ? "added" : value === undefined ? "removed" : "changed";
  if (id === undefined) return [title(table), isWhole ? fate : `${brief(old)} → ${brief(value)}`];
  const isList = typeof path[1] === "number";
  const name = isList ? title(table) : nameOf([after, before], table, id);
  if (path.length === 2 && isWhole) return [name, isList ? `one ${fate}` : fate];
  if (path.length === 2)
    return [title(table), `${title(key).toLowerCase()} ${brief(old)} → ${brief(value)}`];
  const isCopies = table !== "cards" && at(after, ["cards", key]) !== undefined;
  if (isCopies)
    return [`${name}, its cards`, `${nameOf([after], "cards", key)} ${old ?? 0} → ${value ?? 0}`];
  const what = keyNames[key] ?? title(key).toLowerCase();
  return [name, isWhole ? `${what} ${fate}` : `${what} ${brief(old)} → ${brief(value)}`];
}

/** What each card, deck or section has happen to it. */
export function differences(
  changes: Change[],
  before: Table,
  after: Table,
): [subject: string, what: string][] {
  const bySubject = new Map<string, string[]>();
  for (const change of changes) {
    if (untold.includes(change.path[0]) || untold.includes(change.path[2])) continue;
    const [subject, what] = told(change, before, after);
    bySubject.set(subject, [...(bySubject.get(subject) ?? []), what]);
  }
  return [...bySubject].map(([subject, whats]) => [subject, whats.join("; ")]);
}

/** How an earlier text differs from the present one, in a line. */
export function sinceThen(earlier: string, present: string): string {
  try {
    const [before, after] = [treeOf(earlier), treeOf(present)];
    const [first, ...others] = differences(changesBetween(before, after), before, after);
    if (!first) return "The same rules as now";
    return `Since then, ${first.join(": ").slice(0, 100)}${others.length > 0 ? `, and ${counted(others.length, "other change")}` : ""}`;
  } catch {
    return "It cannot be compared, since one of the two has a slip in it";
  }
}
