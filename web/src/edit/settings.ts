// Values set by path, as sliders and the Lab set them, and how they get into the ruleset's text.
import type { Engine, Json } from "attrition-engine";
import { compile, type Draft } from "../shared/draft";
import { resolvedOf } from "../shared/resolved";
import { patch } from "./patch";
import { at, isTable, type Path, type Table } from "./tree";

export type Settings = Readonly<Record<string, Json>>;

/** A dotted key, in which a list's item goes by its index or its id. */
function pathOf(tree: Table, key: string): Path {
  const path: (string | number)[] = [];
  for (const step of key.split(".")) {
    const parent = at(tree, path);
    const named = Array.isArray(parent)
      ? parent.findIndex((item) => at(item, ["id"]) === step)
      : -1;
    path.push(named >= 0 ? named : Array.isArray(parent) ? Number(step) : step);
  }
  return path;
}

/** The same text for trees that differ only in the order of their keys. */
function canonical(tree: Json): string {
  return JSON.stringify(tree, (_, value) =>
    isTable(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/**
 * A variant replaces a list or an actor's cards whole, and a default list is not in the text at all.
 * This is the path of the first such thing on the way to a key, if there is one.
 */
function wholeOf(tree: Table, path: Path): Path | undefined {
  const depth = path.findIndex(
    (_, index) =>
      Array.isArray(at(tree, path.slice(0, index))) || (index === 3 && path[2] === "cards"),
  );
  return depth < 0 ? undefined : path.slice(0, depth);
}

/**
 * The draft with `settings` in its text: in the variant in force if there is one, so that no other
 * changes. It throws unless the rules then come to just what they do with those as overrides.
 */
export function withSettings(engine: Engine, draft: Draft, settings: Settings): Draft {
  const treeFor = (each: Draft) => resolvedOf(compile(engine, each));
  const wanted = treeFor({ ...draft, overrides: { ...draft.overrides, ...settings } });
  const home = draft.variants.slice(-1).flatMap((id) => ["variants", id]);
  const others = Object.entries(draft.overrides).filter(([key]) => !Object.hasOwn(settings, key));
  for (const inWhole of [false, true]) {
    const changes = Object.entries(settings).map(([key, value]) => {
      const path = pathOf(wanted, key);
      const whole = inWhole ? wholeOf(wanted, path) : undefined;
      return { path: [...home, ...(whole ?? path)], value: whole ? at(wanted, whole) : value };
    });
    try {
      const written = {
        ...draft,
        source: patch(draft.source, changes),
        overrides: Object.fromEntries(others),
      };
      if (canonical(treeFor(written)) === canonical(wanted)) return written;
    } catch {
      // The other way may load.
    }
  }
  throw new Error(
    `${Object.keys(settings).join(", ")} cannot be written here without changing something else too. Change it in Edit.`,
  );
}
