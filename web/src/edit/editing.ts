import type { CardInfo, Diagnostic, Json } from "attrition-engine";
import { readCards } from "../../../wasm/src/sheets";
import type { Project } from "../site/project";
import { type Change, changed, changesBetween, patch } from "./patch";
import { type Names, namesIn } from "./sentences/names";
import {
  at,
  copyOf,
  isJson,
  isTable,
  keyOf,
  type Path,
  sectionsOf,
  type Table,
  treeOf,
} from "./tree";

let last: { source: string; tree: Table | null } | undefined;

/** What the draft's text says; null while it cannot be read. */
export function writtenTree({ draft: { source } }: Project): Table | null {
  if (last?.source !== source) {
    try {
      last = { source, tree: treeOf(source) };
    } catch {
      last = { source, tree: null };
    }
  }
  return last.tree;
}

const namesByDescription = new WeakMap<object, Names>();

export function namesOf(project: Project): Names {
  const { description } = project;
  const names =
    namesByDescription.get(description) ?? namesIn(description, writtenTree(project) ?? {});
  namesByDescription.set(description, names);
  return names;
}

/** A change of one of these can part what a card says from what it does. */
const readKeys: readonly unknown[] = [
  "text",
  "effect",
  "target",
  "if",
  "stays",
  "keywords",
  "auras",
  "rules",
  "values",
  "unit",
  "cost",
  "type",
];

/** The same changes, with those that keep each card's effect in step with its text, or mark it. */
function withCardsInStep(project: Project, changes: readonly Change[]): readonly Change[] {
  const tree = writtenTree(project);
  const isRead = ({ path }: Change) => path[0] === "cards" && readKeys.includes(path[2]);
  const ids = new Set(changes.filter(isRead).map(({ path }) => String(path[1])));
  if (!tree || ids.size === 0) return changes;
  const cards = Object.fromEntries(
    [...ids].map((id) => [id, copyOf(at(tree, ["cards", id]) ?? {})]),
  );
  changed(
    { cards },
    changes.filter(({ path }) => path[0] === "cards" && ids.has(String(path[1]))),
  );
  // Through JSON, which closes the gap that a removed item leaves in a list.
  const closeGaps = (_: string, value: Json) =>
    Array.isArray(value) ? Object.values(value) : value;
  const hasText = ([id, card]: [string, Json]) =>
    isTable(card) && (card.text || at(tree, ["cards", id, "simulated"]));
  const edited = JSON.parse(
    JSON.stringify(Object.fromEntries(Object.entries(cards).filter(hasText)), closeGaps),
  );
  const read = Object.entries(readCards(project.rules, { edited }).cards);
  return [
    ...changes,
    ...read.flatMap(([id, card]) => changesBetween(edited[id], card, ["cards", id])),
  ];
}

/** Does for cards that were typed into the ruleset's text what a form does. `before` is where the typing began. */
export function bringCardsInStep(
  project: Project,
  before: { tree: Table; rules: Project["rules"] },
): void {
  const tree = writtenTree(project) ?? {};
  const wasRetyped = ([id, card]: [string, Json]) => {
    const old = at(before.tree, ["cards", id]);
    const changed = changesBetween(old, card, []).map(({ path }) => path[0]);
    // Whoever changes the mark itself has settled the matter.
    return (
      at(old, ["simulated"]) &&
      !changed.includes("simulated") &&
      changed.some((key) => readKeys.includes(key))
    );
  };
  const edited = Object.fromEntries(Object.entries(tree.cards ?? {}).filter(wasRetyped));
  const changes = Object.entries(readCards(before.rules, { edited }).cards).flatMap(([id, card]) =>
    changesBetween(edited[id], card, ["cards", id]),
  );
  if (changes.length > 0) project.change({ source: patch(project.draft.source, changes) });
}

/** Changes the text. A slider's value that would hide the change is dropped. */
export function edit(project: Project, asked: readonly Change[]): void {
  const { source, overrides } = project.draft;
  const changes = withCardsInStep(project, asked);
  const hides = (key: string) =>
    changes.some(({ path }) => `${key}.`.startsWith(`${path.join(".")}.`));
  const others = Object.entries(overrides).filter(([key]) => !hides(key));
  project.change({ source: patch(source, changes), overrides: Object.fromEntries(others) });
}

/** The key, or else the heading, on each error's line. */
export function placesOf(
  source: string,
  errors: readonly Diagnostic[],
): { path: Path; message: string }[] {
  if (errors.length === 0 || isJson(source)) return [];
  const places = sectionsOf(source).flatMap(({ path, heading, pairs }) => [
    ...pairs.map((pair) => ({ path: [...path, ...keyOf(pair)], lines: pair.loc })),
    ...(heading ? [{ path, lines: heading.loc }] : []),
  ]);
  return errors.flatMap(({ line, message }) => {
    const place = places.find(({ lines }) => lines.start.line <= line && line <= lines.end.line);
    return place ? [{ path: place.path, message }] : [];
  });
}

/** It has no text, no effect and no number. */
export function isBlank({ text, modes, values, simulated }: CardInfo): boolean {
  return !text && !simulated && Object.keys({ ...modes, ...values }).length === 0;
}

/** An id for something with this name, which `table` does not yet have. */
export function freshId(name: string, table: Json | undefined): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["new"];
  const stem = words.join("_").replace(/^(?=\d)/, "n");
  let id = stem;
  for (let number = 2; at(table, [id]) !== undefined; number++) id = `${stem}_${number}`;
  return id;
}
