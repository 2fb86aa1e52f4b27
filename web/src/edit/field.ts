// One key of a ruleset as a labelled control. An empty one is unset, and shows its default.
import type { Json } from "attrition-engine";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { entered } from "../shared/elements";
import { option } from "../shared/option";
import { shown, title } from "../shared/words";
import { effectKeys, phrases } from "./phrases";
import { helpOf, type Schema, takes } from "./schema";
import type { Path } from "./tree";

interface Field {
  schema: Schema;
  path: Path;
  label: string;
  value: Json | undefined;
  error: string | undefined;
  set(value: Json | undefined): void;
}

const proseKeys: readonly unknown[] = ["description", "text", "help"];

/** What fits no type is passed on as text, for the engine to explain. */
function parsed(text: string, schema: Schema): Json | undefined {
  if (text === "") return undefined;
  if (schema.items)
    return text.split(",").flatMap((item) => parsed(item.trim(), schema.items ?? {}) ?? []);
  return takes(schema, "integer") && /^-?\d{1,15}$/.test(text) ? Number(text) : text;
}

const typingPause = 400;
let pending: ReturnType<typeof setTimeout> | undefined;

/** A listener that passes on what is typed whenever the typing pauses, or the field is left. */
function whileTyping(take: (text: string) => void) {
  return ({ type, target }: Event) => {
    const flush = () => {
      pending = undefined;
      take((target as HTMLTextAreaElement).value);
    };
    clearTimeout(pending);
    if (type === "input") pending = setTimeout(flush, typingPause);
    else if (pending !== undefined) flush();
  };
}

/** Text is set as a property without `live`, so that a redraw does not wipe what is being typed. */
function control({ schema, path, value, error, set }: Field, id: string) {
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
  if (effectKeys.includes(key) || proseKeys.includes(key)) {
    return html`<textarea id=${id} aria-describedby="${id}-help" aria-invalid=${Boolean(error)} rows="2" class=${effectKeys.includes(key) ? "code" : ""}
      spellcheck=${proseKeys.includes(key)} .value=${shown(value)} @input=${typing} @blur=${typing}></textarea>`;
  }
  const isShort = [schema.type].flat()[0] === "integer" && shown(value).length < 8;
  return html`<input type="text" id=${id} aria-describedby="${id}-help" aria-invalid=${Boolean(error)} class=${isShort ? "short" : ""} autocomplete="off"
      list=${schema.examples ? `${id}-examples` : nothing} placeholder=${key === "name" && typeof path.at(-2) === "string" ? title(String(path.at(-2))) : shown(schema.default)} .value=${shown(value)} @change=${enter}>
    ${schema.examples ? html`<datalist id="${id}-examples">${schema.examples.map((name) => html`<option value=${name}></option>`)}</datalist>` : nothing}`;
}

function phraseMenu({ value, set }: Field) {
  const add = (event: Event) => {
    const phrase = entered(event);
    (event.target as HTMLSelectElement).value = "";
    if (phrase) set(value ? `${shown(value).trim()}; ${phrase}` : phrase);
  };
  return html`<select class="phrases" aria-label="Add a step" @change=${add}>
    <option value="">Add a step…</option>
    ${Object.entries(phrases).map(([name, phrase]) => html`<option value=${phrase}>${name}</option>`)}
  </select>`;
}

/** `beside` follows the control. */
export function field(each: Field, beside: unknown = nothing) {
  const { schema, path, label, error } = each;
  const id = encodeURIComponent(path.join("."));
  return html`<div class="key">
    <label for=${id}>${label}</label>
    ${effectKeys.includes(path.at(-1)) ? phraseMenu(each) : nothing}
    ${control(each, id)}${beside}
    <small id="${id}-help">${error ? html`<b>${error}</b>` : [helpOf(schema), schema.items ? " Put commas between them." : ""]}</small>
  </div>`;
}
