import type { Control, Description, Ruleset } from "attrition-engine";
import { resolvedOf } from "../shared/resolved";

export interface NumberList {
  /** Its mechanic's id. */
  mechanic: string;
  path: string;
  value: number[];
  items: Control[];
}

const known = new WeakMap<Description, NumberList[]>();

/** The keys of the mechanics in use that are lists of numbers, such as Doom's thresholds, with a control for each number. */
export function numberLists(rules: Ruleset, description: Description): NumberList[] {
  const lists =
    known.get(description) ??
    description.mechanics.flatMap(({ id: mechanic }) =>
      Object.entries(resolvedOf(rules)[mechanic] ?? {}).flatMap(([key, value]) => {
        if (!Array.isArray(value) || !value.every((item) => typeof item === "number")) return [];
        const path = `${mechanic}.${key}`;
        const { label, help = "" } = rules.control(path) ?? {};
        const items = value.flatMap((_, index) => {
          const control = rules.control(`${path}.${index}`);
          return control
            ? { ...control, label: `${label} (${index + 1})`, help: index === 0 ? help : "" }
            : [];
        });
        return { mechanic, path, value, items };
      }),
    );
  known.set(description, lists);
  return lists;
}
