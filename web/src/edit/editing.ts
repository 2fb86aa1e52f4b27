import type { Diagnostic, Json } from "attrition-engine";
import type { Project } from "../site/project";
import { type Change, patch } from "./patch";
import { at, isJson, keyOf, type Path, sectionsOf, type Table, treeOf } from "./tree";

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

/** Changes the text. A slider's value that would hide the change is dropped. */
export function edit(project: Project, changes: readonly Change[]): void {
  const { source, overrides } = project.draft;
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
