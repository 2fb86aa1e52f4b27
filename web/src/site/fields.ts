import { html } from "lit";
import { entered } from "../shared/elements";
import { option } from "../shared/option";

// The labelled fields that the screens' forms are made of.

export function choice(
  label: string,
  value: string,
  options: readonly (readonly [value: string, name: string])[],
  set: (value: string) => void,
) {
  return menu(
    label,
    options.map(([each, name]) => option(each, name, value)),
    set,
  );
}

/** For entries that are drawn already, perhaps in groups. */
export function menu(label: string, entries: unknown, set: (value: string) => void) {
  return html`<label class="field"><span>${label}</span>
    <select @change=${(event: Event) => set(entered(event))}>${entries}</select></label>`;
}

/** An empty field is `undefined`. */
export function numberField(
  label: string,
  value: number | undefined,
  set: (value?: number) => void,
) {
  const change = (event: Event) => set(entered(event) === "" ? undefined : Number(entered(event)));
  return html`<label class="field"><span>${label}</span>
    <input type="number" placeholder="any" .value=${String(value ?? "")} @change=${change}></label>`;
}

export function textField(
  label: string,
  value: string,
  example: string,
  set: (value: string) => void,
) {
  return html`<label class="field"><span>${label}</span>
    <input type="text" spellcheck="false" autocapitalize="off" placeholder=${example} .value=${value}
      @change=${(event: Event) => set(entered(event).trim())}></label>`;
}

export function group(legend: string, fields: unknown) {
  return html`<fieldset><legend>${legend}</legend><div class="toolbar">${fields}</div></fieldset>`;
}
