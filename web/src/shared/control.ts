import type { Control, Json } from "attrition-engine";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { entered } from "./elements";
import { option } from "./option";
import { plainHelp, shown, title } from "./words";

/** `undefined` gives the key back its written value. */
type Setter = (value: Json | undefined) => void;

const numberOrText = (text: string) => (/^-?\d{1,15}$/.test(text) ? Number(text) : text);

/** Anything that is not a number is passed on as text, for the engine to accept or explain. */
function parsed(text: string, kind: Control["kind"]): Json | undefined {
  if (text === "") return undefined;
  if (kind === "list")
    return text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(numberOrText);
  return kind === "number" ? numberOrText(text) : text;
}

/** It has the control's range, and also reaches a written or typed value that lies outside that. */
function slider({ label, value, min = 0, max = 0 }: Control, written: Json, set: Setter) {
  if (typeof value !== "number") return nothing;
  const values = [value, written].filter((each) => typeof each === "number");
  return html`<input type="range" aria-label="${label} slider" min=${Math.min(min, ...values)}
    max=${Math.max(max, ...values)} .value=${live(String(value))}
    @input=${(event: Event) => set(Number(entered(event)))}>`;
}

function input({ path, kind, value, choices = [] }: Control, set: Setter) {
  if (kind === "toggle") {
    return html`<input type="checkbox" name=${path} .checked=${live(value === true)} @change=${() => set(value !== true)}>`;
  }
  if (kind === "choice") {
    return html`<select name=${path} @change=${(event: Event) => set(entered(event))}>${choices.map(
      (choice) => option(choice, title(choice), value),
    )}</select>`;
  }
  return html`<input type="text" name=${path} class=${typeof value === "number" || value === null ? "short" : ""} placeholder="none" .value=${live(shown(value))}
    @change=${(event: Event) => set(parsed(entered(event).trim(), kind))}>`;
}

/** One key of a ruleset as a field. `written` is its value before any change. */
export function controlField(control: Control, written: Json, set: Setter) {
  const changed = shown(control.value) !== shown(written);
  return html`<div class="control">
    <label><span>${control.label}</span>${input(control, set)}</label>
    ${control.kind === "number" ? slider(control, written, set) : nothing}
    <small>${plainHelp(control.help)}${control.illustrative ? " The default is illustrative." : ""}${
      changed ? html` <b>Written as ${shown(written) || "none"}.</b>` : nothing
    }</small>
  </div>`;
}
