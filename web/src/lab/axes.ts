import type { Control, Description, Json, Ruleset, Vary } from "attrition-engine";
import { html, nothing } from "lit";
import type { Settings } from "../edit/settings";
import type { Draft } from "../shared/draft";
import { resolvedOf } from "../shared/resolved";
import { choice, group, numberField, textField } from "../site/fields";
import { numberLists } from "../site/number-lists";
import type { Project } from "../site/project";

/** A key to vary. A switch or a menu has no range: all its values are tried. */
interface Axis {
  path: string;
  range?: { min?: number; max?: number; step?: number };
}

/** About ten values around the present one. */
function usualRange({ value, min = 0, max = Infinity }: Control): Axis["range"] {
  const middle = typeof value === "number" ? value : min + 4;
  const step = Math.max(1, Math.round(Math.abs(middle) / 10));
  const below = Math.min(5, Math.floor((middle - min) / step));
  const first = middle - Math.max(0, below) * step;
  return { min: first, max: Math.min(max, Math.max(middle + 4 * step, first + 6 * step)), step };
}

/** Labels, by path: the ruleset's own controls first, then the rest of its likely numbers. */
function keysToVary(rules: Ruleset, description: Description): Map<string, string> {
  const { controls, mechanics, actors, cards, speed } = description;
  const keys = new Map<string, string>();
  const offer = (path: string, label: string) => {
    const isTaken = [...keys.values()].includes(label);
    if (!keys.has(path)) keys.set(path, isTaken ? `${label} (${path})` : label);
  };
  for (const { path, label, kind } of controls) {
    if (kind !== "text" && kind !== "list") offer(path, label);
  }
  const resolved = resolvedOf(rules);
  for (const { id, name } of [
    { id: "params", name: "Param" },
    ...mechanics,
    { id: "draw", name: "Draw" },
  ]) {
    for (const [key, value] of Object.entries(resolved[id] ?? {})) {
      if (typeof value === "number") offer(`${id}.${key}`, `${name}: ${key.replaceAll("_", " ")}`);
    }
  }
  for (const { items } of numberLists(rules, description)) {
    for (const { path, label } of items) offer(path, label);
  }
  for (const [id, { name }] of Object.entries(actors)) {
    for (const stat of speed ? ["speed", "hp"] : ["hp"])
      offer(`actors.${id}.${stat}`, `${name}: ${stat}`);
  }
  for (const [id, { name, cost }] of Object.entries(cards)) {
    if (typeof cost === "number") offer(`cards.${id}.cost`, `${name}: cost`);
  }
  return keys;
}

const keysOf = new WeakMap<Description, Map<string, string>>();

/** The part of a form that says which keys to vary, and how far. */
export class Axes {
  #axes: Axis[] = [];

  constructor(
    private readonly project: () => Project,
    private readonly most: number,
    private readonly changed: () => void,
  ) {}

  get vary(): Vary {
    const axes = this.#current();
    if (new Set(axes.map(({ path }) => path)).size < axes.length) {
      throw new Error("The same key is varied twice: choose another, or remove one.");
    }
    return Object.fromEntries(axes.map(({ path, range }) => [path, range ?? "all"])) as Vary;
  }

  /** The draft to ask about. An item of a list can be set only once the list is, so a default one is written out. */
  get subject(): Draft {
    const { loaded } = this.project();
    const lists = this.#listsOf(this.#current().map(({ path }) => path));
    if (lists.length === 0) return loaded;
    return {
      ...loaded,
      overrides: {
        ...loaded.overrides,
        ...Object.fromEntries(lists.map(({ path, value }) => [path, value])),
      },
    };
  }

  /** Values that were tried, with the items of lists made into whole lists again. */
  settings(values: Record<string, Json>): Settings {
    const settings = { ...values };
    for (const { path, items } of this.#listsOf(Object.keys(values))) {
      settings[path] = items.map((item) => values[item.path] ?? item.value);
      for (const item of items) delete settings[item.path];
    }
    return settings;
  }

  #listsOf(paths: string[]) {
    const { rules, description } = this.project();
    return numberLists(rules, description).filter(({ items }) =>
      items.some(({ path }) => paths.includes(path)),
    );
  }

  label(path: string): string {
    return this.#keys().get(path) ?? path;
  }

  /** The engine's sentence, with the keys called as they are in the form. */
  labelled(sentence: string): string {
    return sentence.replace(/[\w.]+(?= = )/g, (path) => this.label(path));
  }

  choose(axes: Axis[]): void {
    this.#axes = axes;
    this.changed();
  }

  fields() {
    const axes = this.#current();
    const unused = [...this.#keys().keys()].find((key) => axes.every(({ path }) => path !== key));
    const add = () => this.choose([...axes, this.#axis(unused ?? "")]);
    return html`${axes.map((axis, index) => this.#axisFields(axis, index))}
      ${axes.length < this.most ? html`<div><button class="button" @click=${add}>Vary another key too</button></div>` : nothing}`;
  }

  #current(): Axis[] {
    if (this.#axes.length === 0) this.#axes = [this.#axis([...this.#keys().keys()][0] ?? "")];
    return this.#axes;
  }

  #keys(): Map<string, string> {
    const { description, rules } = this.project();
    const keys = keysOf.get(description) ?? keysToVary(rules, description);
    keysOf.set(description, keys);
    return keys;
  }

  #axis(path: string): Axis {
    const control = path ? this.project().rules.control(path) : null;
    if (control?.kind === "toggle" || control?.kind === "choice") return { path };
    return { path, range: control ? usualRange(control) : { min: 1, max: 5, step: 1 } };
  }

  #axisFields({ path, range }: Axis, index: number) {
    const axes = this.#axes;
    const keys = this.#keys();
    const setPath = (chosen: string) => this.choose(axes.with(index, this.#axis(chosen)));
    const end = (label: string, key: "min" | "max" | "step") =>
      numberField(label, range?.[key], (value) =>
        this.choose(axes.with(index, { path, range: { ...range, [key]: value } })),
      );
    return group(index === 0 ? "Vary" : "And vary", [
      choice("Key", keys.has(path) ? path : "", [...keys, ["", "Another key…"]], setPath),
      keys.has(path) ? nothing : textField("Path", path, "draw.opening", setPath),
      range ? [end("from", "min"), end("to", "max"), end("in steps of", "step")] : nothing,
      axes.length > 1
        ? html`<button class="button" @click=${() => this.choose(axes.toSpliced(index, 1))}>Remove</button>`
        : nothing,
    ]);
  }
}
