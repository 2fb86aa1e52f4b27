// Some code as sentences whose blanks are menus. It keeps no state: each choice writes new code.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { entered } from "../../shared/elements";
import { option } from "../../shared/option";
import {
  type Blank,
  type Blanks,
  type Form,
  type Grammar,
  isWhole,
  itemKinds,
  itemsIn,
  type Nested,
  parse,
  startOf,
  write,
} from "./grammar";
import { labelOf } from "./labels";

type Write = (code: string) => void;

/** A longer effect is easier to read as code, and slow to take apart. */
const longestCode = 2000;
const aNumber = "+number";

const addLabels: Partial<Record<Nested, string>> = {
  branch: "Add a choice",
  outcome: "Add an outcome",
};

export class Menus {
  constructor(private readonly grammar: Grammar) {}

  /** `code` may be empty only for a list. */
  draw(blank: Pick<Blank, "kind" | "label" | "choices">, code: string, set: Write): unknown {
    const { kind, label, choices = [] } = blank;
    if (code.length > longestCode) return nothing;
    const item = itemKinds[kind];
    if (item) return this.#list(item, code, set);
    if (kind === "name") {
      return html`<select aria-label=${label} @change=${(event: Event) => set(entered(event))}>${choices.map(
        ([id, name]) => option(id, name, code),
      )}</select>`;
    }
    if (kind === "word" || kind === "text") {
      const enter = (event: Event) => {
        const word = entered(event)
          .trim()
          .toLowerCase()
          .replace(/\W+/g, "_")
          .replace(/^(?![a-z])/, "x");
        set(kind === "word" ? word : entered(event));
      };
      return html`<input type="text" aria-label=${label} .value=${code} @change=${enter}>`;
    }
    return this.#nested(kind as Nested, label, code, set);
  }

  #fresh(kind: Nested, form: Form): string {
    return write(this.grammar, kind, form, startOf(this.grammar, form));
  }

  #sentence(kind: Nested, form: Form, blanks: Blanks, set: Write) {
    return form.says.split(/\$(\w+)/).map((part, index) => {
      const blank = index % 2 === 1 && this.grammar.blanks[part];
      if (!blank) return part;
      const fill = (code: string) =>
        set(write(this.grammar, kind, form, { ...blanks, [part]: code }));
      return this.draw(blank, blanks[part] ?? "", fill);
    });
  }

  #nested(kind: Nested, label: string, code: string, set: Write) {
    const forms = this.grammar.forms[kind];
    const isNumber = kind === "amount" && /^-?\d+$/.test(code);
    const found = isNumber ? undefined : parse(this.grammar, kind, code);
    const hasBlanks = found !== undefined && !isWhole(found.form);
    const chosen = isNumber ? aNumber : (found?.form.code ?? "");
    const choose = (event: Event) => {
      const form = forms.find((each) => each.code === entered(event));
      if (form || entered(event) === aNumber) set(form ? this.#fresh(kind, form) : "1");
    };
    const isSmall = isNumber || hasBlanks;
    const menu = html`<select class=${isSmall ? "other" : ""} aria-label=${isSmall ? `${label}: something else` : label} title=${isSmall ? "Something else" : nothing} @change=${choose}>
      ${chosen ? nothing : option("", code, chosen)}
      ${kind === "amount" ? option(aNumber, "a number", chosen) : nothing}
      ${forms.map((form) => option(form.code, labelOf(this.grammar, form), chosen))}
    </select>`;
    if (hasBlanks)
      return html`<span class="part">${this.#sentence(kind, found.form, found.blanks, set)}${menu}</span>`;
    if (!isNumber) return menu;
    const enter = (event: Event) => /^-?\d+$/.test(entered(event)) && set(entered(event));
    return html`<span class="part"><input type="number" aria-label=${label} .value=${live(code)} @change=${enter}>${menu}</span>`;
  }

  #list(kind: Nested, code: string, set: Write) {
    const items = itemsIn(code);
    const forms = this.grammar.forms[kind];
    const replace = (index: number, item: string) =>
      set([...items.slice(0, index), item, ...items.slice(index + 1)].filter(Boolean).join("; "));
    const add = (form: Form | undefined) => form && replace(items.length, this.#fresh(kind, form));
    const choose = (event: Event) => {
      const chosen = entered(event);
      (event.target as HTMLSelectElement).value = "";
      add(forms.find((form) => form.code === chosen));
    };
    const groups = [...new Set(forms.map(({ group }) => group))];
    return html`<div class="steps">
      ${items.map((item, index) => {
        const found = parse(this.grammar, kind, item);
        const change = (next: string) => replace(index, next);
        return html`<div class="sentence"><div>${found ? this.#sentence(kind, found.form, found.blanks, change) : html`<code>${item}</code>`}</div>
          <button type="button" class="remove" aria-label="Remove step ${index + 1}" @click=${() => change("")}>×</button></div>`;
      })}
      ${
        addLabels[kind]
          ? html`<button type="button" class="link" @click=${() => add(forms[0])}>${addLabels[kind]}</button>`
          : html`<select class="add" aria-label="Add a step" @change=${choose}>
              <option value="">Add a step…</option>
              ${groups.map(
                (group) =>
                  html`<optgroup label=${group ?? ""}>${forms
                    .filter((form) => form.group === group)
                    .map(
                      (form) =>
                        html`<option value=${form.code}>${labelOf(this.grammar, form)}</option>`,
                    )}</optgroup>`,
              )}
            </select>`
      }
    </div>`;
  }
}
