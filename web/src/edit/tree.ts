// A ruleset as the plain tree that its text spells, before the engine fills in any default.
import type { Json } from "attrition-engine";
import { parse } from "smol-toml";
import { type AST, parseTOML } from "toml-eslint-parser";

export type Path = readonly (string | number)[];
export type Table = { [key: string]: Json };

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isJson(source: string): boolean {
  return source.trimStart().startsWith("{");
}

export function at(tree: Json | undefined, path: Path): Json | undefined {
  let value = tree;
  for (const key of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Table)[key];
  }
  return value;
}

/** Tables have no prototype, so that `constructor` is an id like any other. */
const emptyTable = (): Table => Object.create(null);

export function copyOf(value: Json): Json {
  if (Array.isArray(value)) return value.map(copyOf);
  if (value instanceof Date) return value.toJSON();
  if (!isTable(value)) return value;
  const table = emptyTable();
  for (const [key, item] of Object.entries(value)) table[key] = copyOf(item);
  return table;
}

/** Makes whatever tables and lists are missing on the way. */
export function put(tree: Table, path: Path, value: Json): void {
  let parent = tree;
  for (const [depth, key] of path.entries()) {
    const next = path[depth + 1];
    if (next === undefined) parent[key] = value;
    else if (typeof parent[key] !== "object" || parent[key] === null)
      parent[key] = typeof next === "number" ? [] : emptyTable();
    parent = parent[key] as Table;
  }
}

export function keyOf(pair: AST.TOMLKeyValue): string[] {
  return pair.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value));
}

export function valueIn(node: AST.TOMLContentNode): Json {
  if (node.type === "TOMLArray") return node.elements.map(valueIn);
  if (node.type === "TOMLValue")
    return node.value instanceof Date ? node.value.toJSON() : node.value;
  const table = emptyTable();
  for (const pair of node.body) put(table, keyOf(pair), valueIn(pair.value));
  return table;
}

/** The keys under one heading, or those above the first. */
export interface Section {
  path: Path;
  heading: AST.TOMLTable | null;
  pairs: AST.TOMLKeyValue[];
}

export function sectionsOf(toml: string): Section[] {
  const { body } = parseTOML(toml).body[0];
  return [
    { path: [], heading: null, pairs: body.filter((node) => node.type === "TOMLKeyValue") },
    ...body
      .filter((node) => node.type === "TOMLTable")
      .map((heading) => ({ path: heading.resolvedKey, heading, pairs: heading.body })),
  ];
}

export function treeIn(sections: Section[]): Table {
  const tree = emptyTable();
  for (const { path, pairs } of sections) {
    if (at(tree, path) === undefined) put(tree, path, emptyTable());
    for (const pair of pairs) put(tree, [...path, ...keyOf(pair)], valueIn(pair.value));
  }
  return tree;
}

/** Throws if the text is neither TOML nor JSON. */
export function treeOf(source: string): Table {
  return copyOf(
    isJson(source) ? JSON.parse(source.trim()) : parse(source.replace(/^\uFEFF/, "")),
  ) as Table;
}
