// Changes a ruleset's text, and leaves its comments, its order and every other line as they were.
import type { Json } from "attrition-engine";
import type { AST } from "toml-eslint-parser";
import { isSection, keyText, pairText, sectionText, tallText, valueText } from "./spelling";
import {
  at,
  copyOf,
  isJson,
  isTable,
  keyOf,
  type Path,
  put,
  type Section,
  sectionsOf,
  type Table,
  treeIn,
  treeOf,
  valueIn,
} from "./tree";

/** Without a value, the key is removed. An index counts in the list as it was before any change. */
export interface Change {
  path: Path;
  value?: Json | undefined;
}

/** Missing tables are made. Throws if `source` is neither TOML nor JSON. */
export function patch(source: string, changes: readonly Change[]): string {
  if (isJson(source)) {
    const closeGaps = (_: string, value: Json) =>
      Array.isArray(value) ? Object.values(value) : value;
    const indent = /\n([ \t]+)/.exec(source)?.[1] ?? "  ";
    return `${JSON.stringify(changed(treeOf(source), changes), closeGaps, indent)}\n`;
  }
  const lines = source.replaceAll("\r\n", "\n").replace(/[^\n]$/, "$&\n");
  const text = new Patcher(lines, changes).text();
  return source.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
}

/** What makes `before` into `after`, in the smallest steps, so that the rest of the text stays. */
export function changesBetween(
  before: Json | undefined,
  after: Json | undefined,
  path: Path = [],
): Change[] {
  if (isTable(before) && isTable(after)) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) =>
      changesBetween(at(before, [key]), at(after, [key]), [...path, key]),
    );
  }
  if (Array.isArray(before) && Array.isArray(after) && before.length <= after.length) {
    return after.flatMap((item, index) => changesBetween(before[index], item, [...path, index]));
  }
  return before === after ? [] : [{ path, value: after }];
}

/** What is removed from a list leaves a gap, so that the rest still line up with the text. */
export function changed(tree: Table, changes: readonly Change[]): Table {
  for (const { path, value } of changes) {
    if (value !== undefined) put(tree, path, copyOf(value));
    else if (at(tree, path) !== undefined)
      delete (at(tree, path.slice(0, -1)) as Table)[path.at(-1) ?? ""];
  }
  return tree;
}

const idOf = (path: Path) => JSON.stringify(path);

/** An item of a list, or a key in braces, and what it is to become. */
interface Part {
  range: AST.Range;
  written: AST.TOMLContentNode;
  now: Json | undefined;
}

/** The parts that `node` has, and the text of those that `value` adds. None, if it is of another kind. */
function partsOf(node: AST.TOMLContentNode, value: Json): { parts: Part[]; added: string[] } {
  if (node.type === "TOMLArray" && Array.isArray(value)) {
    return {
      parts: node.elements.map((item, index) => ({
        range: item.range,
        written: item,
        now: value[index],
      })),
      added: Object.values(value.slice(node.elements.length)).map(valueText),
    };
  }
  if (node.type !== "TOMLInlineTable" || !isTable(value)) return { parts: [], added: [] };
  const parts = node.body.map((pair) => {
    const key = keyOf(pair);
    const now = key.reduce<Json | undefined>(
      (table, step) => (isTable(table) ? at(table, [step]) : undefined),
      value,
    );
    return { key, range: pair.range, written: pair.value, now };
  });
  const kept = parts.filter(({ now }) => now !== undefined).map(({ key }) => key);
  return { parts, added: pairsBesides(kept, value) };
}

/** The pairs of `table`, which is at `path`, that none of these dotted keys has written. */
function pairsBesides(keys: Path[], table: Table, path: Path = []): string[] {
  return Object.entries(table).flatMap(([name, value]) => {
    const whole = [...path, name];
    const within = keys.filter((key) => key[path.length] === name);
    if (within.length === 0) return `${keyText(whole)} = ${valueText(value)}`;
    return within[0]?.length === whole.length ? [] : pairsBesides(within, value as Table, whole);
  });
}

/** Where more can be written about a table: a line at `line`, or a heading at `heading`. */
interface Home {
  line?: { offset: number; depth: number };
  heading: number;
}

class Patcher {
  readonly #edits: { from: number; to: number; text: string }[] = [];
  /** By path, for each table or list that is not written inline. */
  readonly #homes = new Map<string, Home>();
  /** The paths of the lines that stay. */
  readonly #kept = new Set<string>();
  readonly #headings: { offset: number; path: Path; value: Json }[] = [];
  readonly #after: Table;

  constructor(
    private readonly source: string,
    changes: readonly Change[],
  ) {
    const sections = sectionsOf(source);
    this.#after = changed(treeIn(sections), changes);
    for (const section of sections) this.#revise(section);
    this.#addTo([], this.#after);
    // After the new lines, and the deepest first: either would otherwise fall under a stranger.
    for (const { offset, path, value } of this.#headings.sort(
      (a, b) => b.path.length - a.path.length,
    )) {
      this.#replace([offset, offset], sectionText(path, value));
    }
  }

  text(): string {
    let text = "";
    let done = 0;
    for (const edit of this.#edits.sort((a, b) => a.from - b.from || a.to - b.to)) {
      text += this.source.slice(done, Math.max(done, edit.from)) + edit.text;
      done = Math.max(done, edit.to);
    }
    return text + this.source.slice(done);
  }

  #replace([from, to]: readonly [number, number], text: string): void {
    this.#edits.push({ from, to, text });
  }

  #lines([from, to]: readonly [number, number]): [number, number] {
    return [this.source.lastIndexOf("\n", from) + 1, this.source.indexOf("\n", to) + 1];
  }

  /** Whether every step of the path is still the kind of thing that the text makes it. */
  #stands(path: Path): boolean {
    let value: Json | undefined = this.#after;
    for (const key of path) {
      const fits: boolean =
        typeof key === "number" ? Array.isArray(value) && isSection(value) : isTable(value);
      value = fits ? at(value, [key]) : undefined;
    }
    return value !== undefined;
  }

  #revise({ path, heading, pairs }: Section): void {
    const last = pairs.at(-1) ?? heading?.key;
    const end = last ? this.#lines(last.range)[1] : 0;
    if (heading && !(this.#stands(path) && isTable(at(this.#after, path)))) {
      const [start] = this.#lines(heading.range);
      this.#replace([this.source.startsWith("\n\n", start - 2) ? start - 1 : start, end], "");
      return;
    }
    for (let depth = 0; depth <= path.length; depth++)
      this.#home(path.slice(0, depth)).heading = end;
    this.#home(path).line = { offset: end, depth: path.length };

    for (const pair of pairs) {
      const whole = [...path, ...keyOf(pair)];
      if (!this.#stands(whole)) {
        this.#replace(this.#lines(pair.range), "");
        continue;
      }
      this.#kept.add(idOf(whole));
      this.#rewrite(pair.value, at(this.#after, whole) ?? null, tallText);
      for (let depth = path.length + 1; depth < whole.length; depth++) {
        this.#home(whole.slice(0, depth)).line = {
          offset: this.#lines(pair.range)[1],
          depth: path.length,
        };
      }
    }
  }

  #home(path: Path): Home {
    const home = this.#homes.get(idOf(path)) ?? { heading: 0 };
    this.#homes.set(idOf(path), home);
    return home;
  }

  /** A list or a table over several lines may hold comments, so it is changed a part at a time. */
  #rewrite(node: AST.TOMLContentNode, value: Json, spell = valueText): void {
    if (JSON.stringify(valueIn(node)) === JSON.stringify(value)) return;
    const { parts, added } = partsOf(node, value);
    const keepsItsParts = added.length === 0 && parts.every(({ now }) => now !== undefined);
    const isTall = parts.length > 0 && node.loc.start.line < node.loc.end.line;
    if (isTall && (keepsItsParts || this.#hasLineEach(parts))) {
      for (const { range, written, now } of parts) {
        if (now === undefined) this.#replace(this.#lines(range), "");
        else this.#rewrite(written, now);
      }
      this.#append(node, parts, added);
    } else {
      this.#replace(node.range, spell(value));
    }
  }

  #hasLineEach(parts: Part[]): boolean {
    return parts.every(({ range }, index) => {
      const [from, to] = this.#lines(range);
      return (index === parts.length - 1 ? /^\s*,?\s*(#.*)?\n$/ : /^\s*,\s*(#.*)?\n$/).test(
        this.source.slice(from, range[0]) + this.source.slice(range[1], to),
      );
    });
  }

  /** Adds lines above the closing bracket. */
  #append(node: AST.TOMLContentNode, parts: Part[], added: string[]): void {
    const last = parts.at(-1);
    if (!last || added.length === 0) return;
    const [from, to] = last.range;
    if (last.now !== undefined && !/^\s*,/.test(this.source.slice(to, node.range[1])))
      this.#replace([to, to], ",");
    const indent = this.source.slice(this.#lines(last.range)[0], from);
    const close = this.source.lastIndexOf("\n", node.range[1] - 1) + 1;
    this.#replace([close, close], added.map((text) => `${indent}${text},\n`).join(""));
  }

  /** Writes whatever the text does not yet have under `path`. */
  #addTo(path: Path, parent: Json): void {
    const { line, heading } = this.#home(path);
    const loose: Table = {};
    for (const [name, value] of Object.entries(parent ?? {})) {
      const whole = [...path, Array.isArray(parent) ? Number(name) : name];
      if (this.#kept.has(idOf(whole))) continue;
      if (this.#homes.has(idOf(whole))) {
        this.#addTo(whole, value);
      } else if (isSection(value) && (path.length === 0 || !line)) {
        this.#headings.push({
          offset: path.length === 0 ? this.source.length : heading,
          path: whole,
          value,
        });
      } else if (line) {
        this.#replace([line.offset, line.offset], pairText(whole.slice(line.depth), value));
      } else {
        loose[name] = value;
      }
    }
    if (Object.keys(loose).length > 0) this.#headings.push({ offset: heading, path, value: loose });
  }
}
