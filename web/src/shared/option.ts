import { html } from "lit";
import { live } from "lit/directives/live.js";

/** An entry of a menu, which is selected if its `value` is the `chosen` one. */
export function option(value: string, name: string, chosen: unknown) {
  return html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`;
}
