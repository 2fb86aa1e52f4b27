// Forms generated from the engine's schema, so that a new key needs nothing here.
import type { Json } from "attrition-engine";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { shown, title } from "../shared/words";
import { ProjectElement } from "../site/project-element";
import { submitted } from "../site/submitted";
import { codeKind, settingAt, withEvent } from "./code-keys";
import { isDeckAt } from "./decks";
import { edit, freshId, namesOf, placesOf, writtenTree } from "./editing";
import { cardSaying } from "./english";
import { type Field, field } from "./field";
import type { Change } from "./patch";
import { choicesFor, keyChoicesFor } from "./picks";
import { childOf, formOf, helpOf, type Schema, takes } from "./schema";
import { seated, sideChoices, sideOf } from "./seats";
import { actorEvents, gameEvents, grammarFor } from "./sentences/language";
import { at, isTable, type Path } from "./tree";

/** Come first in an entry that has them, in this order. Its other keys wait under "More" until set. */
const usualKeys = [
  "name",
  "description",
  "doors",
  "monsters",
  "cost",
  "on",
  "who",
  "effect",
  "do",
  "hp",
  "scope",
  "start",
  "max",
  "actors",
  "deck",
  "cards",
  "bot",
  "text",
];
const bookkeepingKeys = ["simulated", "unread", "extra"];
const rank = (key: string) => (usualKeys.includes(key) ? usualKeys.indexOf(key) : usualKeys.length);

const isGroup = (schema: Schema) =>
  takes(schema, "object") ||
  (schema.items !== undefined && takes(formOf(schema.items, undefined), "object"));

/** A new entry, with just enough in it to load. */
function blank(schema: Schema, path: Path): Json {
  if (!takes(schema, "object"))
    return takes(schema, "string") && !takes(schema, "integer") ? "" : 1;
  const starters: Record<string, Json> = {
    on: path.length === 2 ? "round_end" : "turn_start",
    do: "",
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

const notUnderstood =
  "Those words are not understood, so nothing was changed. Build the sentence from the menus above.";

/** An element that draws some part of the ruleset as a form. */
export class FormElement extends ProjectElement {
  /** The groups that are unfolded. The others are not drawn at all, which keeps large rulesets quick. */
  readonly #open = new Set<string>();
  /** By table, the keys that are not under "More". */
  readonly #shownFirst = new Map<string, string[]>();
  #faults: ReturnType<typeof placesOf> = [];
  /** The key into which something was typed that the reader could not make out. */
  #notEnglish = "";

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
    const actor = path[0] === "actors" && path.length === 2 ? String(path[1]) : undefined;
    const remove = () =>
      edit(this.project, [
        { path, value: undefined },
        ...(actor ? seated(writtenTree(this.project) ?? {}, actor, "") : []),
      ]);
    if (!isGroup(schema)) {
      const fault = this.#faults.find((each) => each.path.join() === path.join())?.message;
      const error = this.#notEnglish === path.join() ? notUnderstood : fault;
      const set = (next: Json | undefined) => this.#setKey(path, next);
      const choices = entry ? undefined : choicesFor(namesOf(this.project), path);
      const code = entry || choices ? undefined : this.#codeAt(path);
      return entry
        ? field(
            { schema: { ...schema, description: "" }, path, label, value, error, set },
            html`<button class="remove" aria-label="Remove ${label}" @click=${remove}>×</button>`,
          )
        : field({
            schema,
            path,
            label: code?.kind === "event" ? "When" : label,
            value,
            error,
            set,
            choices,
            code,
          });
    }
    const size = schema.properties || !value ? "" : Object.keys(value).length;
    const summary = html`${label} <small>${size}</small> ${this.hasFault(path) ? html`<b>needs mending</b>` : nothing}`;
    return this.fold(path, summary, () => [
      schema.description ? html`<p class="help">${helpOf(schema)}</p>` : nothing,
      actor ? this.#sideField(actor) : nothing,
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
    // Only a rule of the whole game needs saying whom it is for.
    const isUsual = (key: string) =>
      usualKeys.includes(key) &&
      path[0] !== "variants" &&
      (key !== "who" || path[0] === "rules") &&
      (key !== "deck" || this.valueAt(["decks"]) !== undefined);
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
            (this.valueAt([...path, key]) !== undefined && !bookkeepingKeys.includes(key)),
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

  protected add(path: Path, value: Json, others: Change[] = []): void {
    this.#open.add(path.join());
    edit(this.project, [{ path, value }, ...others]);
  }

  #sideField(actor: string) {
    const tree = writtenTree(this.project) ?? {};
    return field({
      schema: { description: "The side on which it starts the game." },
      path: ["actors", actor, "side"],
      label: "Side",
      value: sideOf(tree, actor),
      error: undefined,
      choices: sideChoices(tree),
      isRequired: true,
      set: (side) => edit(this.project, seated(tree, actor, shown(side))),
    });
  }

  #setKey(path: Path, value: Json | undefined): void {
    this.#notEnglish = "";
    const isEvent = codeKind(path) === "event" && typeof value === "string";
    const tree = writtenTree(this.project) ?? {};
    edit(
      this.project,
      isEvent ? withEvent(namesOf(this.project), tree, path, value) : [{ path, value }],
    );
  }

  #codeAt(path: Path): Field["code"] {
    const kind = codeKind(path);
    if (!kind) return undefined;
    const names = namesOf(this.project);
    const grammar = grammarFor(names, settingAt(names, writtenTree(this.project) ?? {}, path));
    return { kind, grammar, setEnglish: (text) => this.#setEnglish(path, text) };
  }

  #setEnglish(path: Path, text: string): void {
    const key = path.at(-1);
    const opening =
      key === "effect" ? "" : key === "do" ? "At the start of your turn, " : "Play this only if ";
    const card = cardSaying(this.project, opening + text);
    const code = at(card, key === "effect" ? [key] : key === "do" ? ["rules", 0, key] : ["if"]);
    // An effect may need its card to say whom it can be played on.
    const aims = key === "effect" ? ["target", "if"].filter((other) => card?.[other]) : [];
    this.#notEnglish = code ? "" : path.join();
    if (code)
      edit(this.project, [
        { path, value: code },
        ...aims.map((other) => ({ path: [...path.slice(0, -1), other], value: card?.[other] })),
      ]);
    this.requestUpdate();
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
    const [watched, sign, ...bound] = shown(on).split(" ");
    const track = namesOf(this.project).tracks.find(([each]) => each === watched)?.[1];
    const crossing =
      track &&
      /^[<>]=$/.test(sign ?? "") &&
      `${track} ${sign === ">=" ? "rises" : "falls"} to ${bound.join(" ")}`;
    const event =
      [...gameEvents, ...actorEvents].find(([each]) => each === on)?.[1] ?? (crossing || shown(on));
    const unnamed = id ? title(shown(id)) : on ? `When ${event}` : `Number ${Number(key) + 1}`;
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
    const choices = keyChoicesFor(namesOf(this.project), path, isDeckAt(path));
    const tree = writtenTree(this.project) ?? {};
    const sides = path.join() === "actors" ? sideChoices(tree) : undefined;
    const add = submitted(({ name = "", side = "" }) => {
      const next = [...path, choices ? name : freshId(name, value)];
      if (!name || this.valueAt(next) !== undefined) return;
      this.#open.add(next.join());
      const form = formOf(entries, undefined);
      edit(this.project, [
        { path: next, value: blank(form, next) },
        ...this.#settled(next, form, name),
        ...(sides ? seated(tree, String(next.at(-1)), side) : []),
      ]);
    });
    const nameOf = (id: string) =>
      choices?.find(([each]) => each === id)?.[1] ?? this.#nameOf([...path, id]);
    return html`${repeat(
      Object.keys(isTable(value) ? value : {}),
      (id) => id,
      (id) => this.key(entries, [...path, id], nameOf(id), true),
    )}
      <form class="entry" @submit=${add}>
        ${
          choices
            ? html`<select name="name" aria-label="One to add">${choices.map(([id, name]) => html`<option value=${id}>${name}</option>`)}</select>`
            : html`<input type="text" name="name" required autocomplete="off" aria-label="Name of a new one" placeholder="Name of a new one">`
        }
        ${sides ? html`<select name="side" aria-label="Side of the new one">${sides.map(([id, name]) => html`<option value=${id}>${id ? `Side: ${name}` : name}</option>`)}</select>` : nothing}
        <button class="button">Add</button>
      </form>`;
  }

  /** A new entry keeps its name as it was typed, and a room opens off the entrance. */
  #settled(path: Path, { properties }: Schema, name: string): Change[] {
    const [table, id] = path;
    const entrance = this.valueAt(["dungeon", "entrance"]);
    const isRoom = table === "dungeon" && id === "rooms" && path.length === 3;
    const isNamed = properties?.name && name !== title(String(path.at(-1)));
    return [
      ...(isNamed ? [{ path: [...path, "name"], value: name }] : []),
      ...(isRoom && entrance && entrance !== path[2]
        ? [{ path: [...path, "doors"], value: [entrance] }]
        : []),
    ];
  }
}
