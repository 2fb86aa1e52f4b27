import type { Control, Vary } from "attrition-engine";
import { html, nothing } from "lit";
import { title } from "../shared/words";
import type { Project } from "../site/project";
import { choice, group, numberField, textField } from "./fields";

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

  label(path: string): string {
    return this.#keys().get(path) ?? path;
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

  /** Labels, by path. */
  #keys(): Map<string, string> {
    const { controls, actors, cards, speed } = this.project().description;
    const keys = new Map<string, string>();
    for (const { path, label, kind } of controls) {
      if (kind !== "text" && kind !== "list") keys.set(path, label);
    }
    for (const [id, { name }] of Object.entries(actors)) {
      for (const stat of speed ? ["speed", "hp"] : ["hp"])
        keys.set(`actors.${id}.${stat}`, `${name}: ${stat}`);
    }
    for (const [id, { name, cost }] of Object.entries(cards)) {
      if (typeof cost === "number") keys.set(`cards.${id}.cost`, `${name}: cost`);
    }
    // Two sections may use one label.
    const labels = [...keys.values()];
    for (const [path, label] of keys) {
      if (labels.indexOf(label) !== labels.lastIndexOf(label))
        keys.set(path, `${label} (${title(path)})`);
    }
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
