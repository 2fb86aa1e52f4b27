// Forms generated from the engine's schema, so that a new key needs nothing here.
import type { Json } from "attrition-engine";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { shown, title } from "../shared/words";
import { ProjectElement } from "../site/project-element";
import { submitted } from "../site/submitted";
import { isDeckAt } from "./decks";
import { edit, freshId, placesOf, writtenTree } from "./editing";
import { field } from "./field";
import { childOf, formOf, helpOf, type Schema, takes } from "./schema";
import { at, isTable, type Path } from "./tree";

/** Come first in an entry that has them, in this order. Its other keys wait under "More" until set. */
const usualKeys = [
  "id",
  "name",
  "description",
  "cost",
  "effect",
  "on",
  "do",
  "hp",
  "cards",
  "bot",
  "text",
];
const rank = (key: string) => (usualKeys.includes(key) ? usualKeys.indexOf(key) : usualKeys.length);

const isGroup = (schema: Schema) =>
  takes(schema, "object") ||
  (schema.items !== undefined && takes(formOf(schema.items, undefined), "object"));

/** A new entry, with just enough in it to load. */
function blank(schema: Schema, path: Path): Json {
  if (!takes(schema, "object"))
    return takes(schema, "string") && !takes(schema, "integer") ? "" : 1;
  const starters: Record<string, Json> = {
    on: "turn_start",
    do: "heal 1",
    id: `side_${Number(path.at(-1)) + 1}`,
    path: "draw.per_turn",
  };
  return Object.fromEntries(
    (schema.required ?? []).map((key) => [
      key,
      starters[key] ?? blank(childOf(schema, key) ?? {}, path),
    ]),
  );
}

/** An element that draws some part of the ruleset as a form. */
export class FormElement extends ProjectElement {
  /** The groups that are unfolded. The others are not drawn at all, which keeps large rulesets quick. */
  readonly #open = new Set<string>();
  /** By table, the keys that are not under "More". */
  readonly #shownFirst = new Map<string, string[]>();
  #faults: ReturnType<typeof placesOf> = [];

  protected override willUpdate(): void {
    const { draft, errors } = this.project;
    this.#faults = writtenTree(this.project) ? placesOf(draft.source, errors) : [];
  }

  protected valueAt(path: Path): Json | undefined {
    return at(writtenTree(this.project) ?? {}, path);
  }

  protected set(path: Path, value: Json | undefined): void {
    edit(this.project, [{ path, value }]);
  }

  protected hasFault(path: Path): boolean {
    return this.#faults.some((fault) => path.every((key, depth) => fault.path[depth] === key));
  }

  /** A field, or a folded group of them. An `entry` of a list or a map can be removed. */
  protected key(written: Schema, path: Path, label: string, entry = false): unknown {
    const value = this.valueAt(path);
    const schema = formOf(written, value);
    const remove = () => this.set(path, undefined);
    if (!isGroup(schema)) {
      const error = this.#faults.find((fault) => fault.path.join() === path.join())?.message;
      const set = (next: Json | undefined) => this.set(path, next);
      return entry
        ? field(
            { schema: { ...schema, description: "" }, path, label, value, error, set },
            html`<button class="remove" aria-label="Remove ${label}" @click=${remove}>×</button>`,
          )
        : field({ schema, path, label, value, error, set });
    }
    const size = schema.properties || !value ? "" : Object.keys(value).length;
    const summary = html`${label} <small>${size}</small> ${this.hasFault(path) ? html`<b>needs mending</b>` : nothing}`;
    return this.fold(path, summary, () => [
      schema.description ? html`<p class="help">${helpOf(schema)}</p>` : nothing,
      schema.items
        ? this.#list(schema.items, path)
        : schema.properties
          ? this.keys(schema, path)
          : this.#map(schema, path),
      value !== undefined && schema.properties
        ? html`<button class="link" @click=${remove}>${entry ? "Remove" : "Clear"} ${label}</button>`
        : nothing,
    ]);
  }

  /** The keys of a table. */
  protected keys({ properties = {}, required = [] }: Schema, path: Path): unknown {
    const all = Object.entries(properties);
    const isUsual = (key: string) => usualKeys.includes(key) && path[0] !== "variants";
    // Keys stay where they first appeared, so that the focus does not jump when one is set.
    const first = this.#firstKeys(path, () =>
      all
        .map(([key]) => key)
        .filter(
          (key) =>
            all.length < 6 ||
            path.length < 2 ||
            isUsual(key) ||
            required.includes(key) ||
            this.valueAt([...path, key]) !== undefined,
        ),
    );
    const draw = (some: typeof all) =>
      repeat(
        some,
        ([key]) => [...path, key].join(),
        ([key, schema]) => this.key(schema, [...path, key], schema.title ?? title(key)),
      );
    const others = all.filter(([key]) => !first.includes(key));
    return [
      draw(all.filter(([key]) => first.includes(key)).sort(([a], [b]) => rank(a) - rank(b))),
      others.length > 0 ? this.fold([...path, ""], "More", () => draw(others)) : nothing,
    ];
  }

  protected fold(path: Path, summary: unknown, body: () => unknown) {
    const isOpen = this.#open.has(path.join());
    const toggle = (event: Event) => {
      if ((event.target as HTMLDetailsElement).open) this.#open.add(path.join());
      else this.#open.delete(path.join());
      this.requestUpdate();
    };
    return html`<details .open=${isOpen} @toggle=${toggle}><summary>${summary}</summary>${isOpen ? html`<div class="keys">${body()}</div>` : nothing}</details>`;
  }

  protected add(path: Path, value: Json): void {
    this.#open.add(path.join());
    this.set(path, value);
  }

  #firstKeys(path: Path, choose: () => string[]): string[] {
    const earlier = this.#open.has([...path, ""].join())
      ? this.#shownFirst.get(path.join())
      : undefined;
    const keys = earlier ?? choose();
    this.#shownFirst.set(path.join(), keys);
    return keys;
  }

  #nameOf(path: Path): string {
    const key = path.at(-1);
    const [name, id, on, control] = ["name", "id", "on", "path"].map((each) =>
      this.valueAt([...path, each]),
    );
    if (typeof key === "string") return shown(name ?? title(key));
    const unnamed = id ? title(shown(id)) : on ? `On ${shown(on)}` : `Number ${Number(key) + 1}`;
    return shown(name ?? control ?? unnamed);
  }

  #list(items: Schema, path: Path) {
    const value = this.valueAt(path);
    const { length } = Array.isArray(value) ? value : [];
    const next = [...path, length];
    return [
      Array.from({ length }, (_, index) =>
        this.key(items, [...path, index], this.#nameOf([...path, index]), true),
      ),
      html`<button class="button" @click=${() => this.add(next, blank(formOf(items, undefined), next))}>Add one</button>`,
    ];
  }

  #map(schema: Schema, path: Path) {
    const value = this.valueAt(path);
    const entries = schema.additionalProperties || {};
    const isDeck = isDeckAt(path);
    const add = submitted(({ name = "" }) => {
      const next = [...path, freshId(name, isDeck ? {} : value)];
      if (this.valueAt(next) === undefined) this.add(next, blank(formOf(entries, undefined), next));
    });
    const cards = isDeck ? Object.entries(this.project.description.cards) : [];
    return html`${repeat(
      Object.keys(isTable(value) ? value : {}),
      (id) => id,
      (id) => this.key(entries, [...path, id], this.#nameOf([...path, id]), true),
    )}
      <form class="entry" @submit=${add}>
        ${
          isDeck
            ? html`<select name="name" aria-label="Card to add">${cards.map(([id, { name }]) => html`<option value=${id}>${name}</option>`)}</select>`
            : html`<input type="text" name="name" required autocomplete="off" aria-label="Name of a new one" placeholder="Name of a new one">`
        }
        <button class="button">Add</button>
      </form>`;
  }
}
