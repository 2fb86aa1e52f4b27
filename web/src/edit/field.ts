// One key of a ruleset as a labelled control. An empty one is unset, and shows its default.
import type { Json } from "attrition-engine";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { entered } from "../shared/elements";
import { option } from "../shared/option";
import { shown, title } from "../shared/words";
import { looksLikeEnglish } from "./english";
import { helpOf, type Schema, takes } from "./schema";
import type { Choice, Grammar, Kind } from "./sentences/grammar";
import { Menus } from "./sentences/menus";
import type { Path } from "./tree";

export interface Field {
  schema: Schema;
  path: Path;
  label: string;
  value: Json | undefined;
  error: string | undefined;
  set(value: Json | undefined): void;
  /** The things that it can name. */
  choices?: readonly Choice[] | undefined;
  isRequired?: boolean;
  /** It holds code, which is offered as sentences. */
  code?: { kind: Kind; grammar: Grammar; setEnglish(text: string): void } | undefined;
}

const proseKeys: readonly unknown[] = ["description", "text", "help", "flavor"];

/** What fits no type is passed on as text, for the engine to explain. */
function parsed(text: string, schema: Schema): Json | undefined {
  if (text === "") return undefined;
  if (schema.items)
    return text.split(",").flatMap((item) => parsed(item.trim(), schema.items ?? {}) ?? []);
  return takes(schema, "integer") && /^-?\d{1,15}$/.test(text) ? Number(text) : text;
}

const typingPause = 400;
let pending: { timer: ReturnType<typeof setTimeout>; flush(): void } | undefined;

function flushTyping(): void {
  const typed = pending;
  pending = undefined;
  clearTimeout(typed?.timer);
  typed?.flush();
}

/** A listener that passes on what is typed whenever the typing pauses, or the field is left. */
function whileTyping(take: (text: string) => void) {
  return ({ type, target }: Event) => {
    if (type !== "input") return flushTyping();
    clearTimeout(pending?.timer);
    const flush = () => take((target as HTMLTextAreaElement).value);
    pending = { timer: setTimeout(flushTyping, typingPause), flush };
  };
}

/** One thing or several, by name. What names nothing that exists is still shown. */
function picker(
  { schema, label, value, set, isRequired }: Field,
  choices: readonly Choice[],
  id: string,
) {
  const nameOf = (item: string) => choices.find(([each]) => each === item)?.[1] ?? item;
  if (!schema.items) {
    const ids = new Set([
      ...(isRequired ? [] : [""]),
      ...choices.map(([each]) => each),
      shown(value),
    ]);
    return html`<select id=${id} aria-describedby="${id}-help" @change=${(event: Event) => set(entered(event) || undefined)}>${[
      ...ids,
    ].map((each) => option(each, nameOf(each) || "Not set", shown(value)))}</select>`;
  }
  const items = [value ?? []].flat().map(shown);
  const keep = (list: string[]) => set(list.length > 0 ? list : undefined);
  const add = (event: Event) => {
    const item = entered(event);
    (event.target as HTMLSelectElement).value = "";
    if (item) keep([...items, item]);
  };
  return html`<div class="wording">${items.map(
    (item, index) =>
      html`<span class="chip">${nameOf(item)}<button class="remove" aria-label="Remove ${nameOf(item)} from ${label}" @click=${() => keep(items.filter((_, other) => other !== index))}>×</button></span>`,
  )}<select class="add" id=${id} aria-describedby="${id}-help" @change=${add}>
    <option value="">Add…</option>${choices.map(([each, name]) => html`<option value=${each}>${name}</option>`)}
  </select></div>`;
}

/** Sentences, with their code beside them. English waits until it is finished. */
function sentences(
  { label, value, error, set, path }: Field,
  code: NonNullable<Field["code"]>,
  id: string,
) {
  const { kind, grammar, setEnglish } = code;
  const text = shown(value);
  const put = (next: string) => set(next || (path.at(-1) === "do" ? "" : undefined));
  const typing = whileTyping((typed) => looksLikeEnglish(typed) || put(typed));
  const leave = (event: Event) => {
    typing(event);
    if (looksLikeEnglish(entered(event)) && entered(event) !== text) setEnglish(entered(event));
  };
  const blank = kind === "condition" ? "true" : kind === "who" ? "self" : "";
  const menus = new Menus(grammar).draw({ kind, label }, text || blank, (next) =>
    put(next === blank ? "" : next),
  );
  return html`<div class="wording" role="group" aria-label="${label}, in words">${menus}</div>
    <textarea id=${id} aria-describedby="${id}-help" aria-invalid=${Boolean(error)} rows="1" class="code" spellcheck="false"
      placeholder=${kind === "steps" || kind === "condition" ? "Or type it, as code or in plain English" : "Or type it as code"} .value=${text} @input=${typing} @blur=${leave}></textarea>`;
}

/** Text is set as a property without `live`, so that a redraw does not wipe what is being typed. */
function control(each: Field, id: string) {
  const { schema, path, value, error, set, choices, code } = each;
  if (choices) return picker(each, choices, id);
  if (code) return sentences(each, code, id);
  const enter = (event: Event) => set(parsed(entered(event).trim(), schema));
  const typing = whileTyping((text) => set(text || undefined));
  const key = path.at(-1);
  if (schema.type === "boolean") {
    const on = (value ?? schema.default) === true;
    return html`<input type="checkbox" id=${id} aria-describedby="${id}-help" .checked=${live(on)} @change=${() => set(!on)}>`;
  }
  if (schema.enum) {
    const usual =
      schema.default === undefined ? "Not set" : `${title(shown(schema.default))} (default)`;
    return html`<select id=${id} aria-describedby="${id}-help" @change=${enter}>${[
      "",
      ...schema.enum,
    ].map((choice) => option(choice, title(choice) || usual, shown(value)))}</select>`;
  }
  if (proseKeys.includes(key)) {
    return html`<textarea id=${id} aria-describedby="${id}-help" aria-invalid=${Boolean(error)} rows="2"
      .value=${shown(value)} @input=${typing} @blur=${typing}></textarea>`;
  }
  if (key === "name") {
    const fromId = typeof path.at(-2) === "string" ? title(String(path.at(-2))) : "";
    return html`<input type="text" id=${id} aria-describedby="${id}-help" aria-invalid=${Boolean(error)} autocomplete="off"
      placeholder=${fromId} .value=${shown(value)} @input=${typing} @change=${typing}>`;
  }
  const isShort = [schema.type].flat()[0] === "integer" && shown(value).length < 8;
  return html`<input type="text" id=${id} aria-describedby="${id}-help" aria-invalid=${Boolean(error)} class=${isShort ? "short" : ""} autocomplete="off"
      list=${schema.examples ? `${id}-examples` : nothing} placeholder=${shown(schema.default)} .value=${shown(value)} @change=${enter}>
    ${schema.examples ? html`<datalist id="${id}-examples">${schema.examples.map((name) => html`<option value=${name}></option>`)}</datalist>` : nothing}`;
}

/** `beside` follows the control. */
export function field(each: Field, beside: unknown = nothing) {
  const { schema, path, label, error, choices } = each;
  const id = encodeURIComponent(path.join("."));
  return html`<div class="key">
    <label for=${id}>${label}</label>
    ${control(each, id)}${beside}
    <small id="${id}-help">${error ? html`<b>${error}</b>` : [helpOf(schema), schema.items && !choices ? " Put commas between them." : ""]}</small>
  </div>`;
}
