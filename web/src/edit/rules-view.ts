import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import base from "../shared/base.css";
import { element, entered } from "../shared/elements";
import { title } from "../shared/words";
import forms from "../site/forms.css";
import { FormElement } from "./form";
import form from "./form.css";
import { rulesetSchema, takes } from "./schema";
import menus from "./sentences/menus.css";

/** Every game has these, written or not. */
const basics = ["name", "description", "sides", "actors", "turn", "draw", "end", "tracks", "rules"];

/** All of the ruleset but its cards and phrases, a section at a time. */
@element("attrition-rules-view")
export class RulesView extends FormElement {
  static override styles = [base, forms, form, menus];

  /** Two drawn rooms to build on. The second side's actors go to wait in the last. */
  #addDungeon(): void {
    const seats = ["sides", 1, "actors"];
    const monsters = this.valueAt(seats);
    const rooms = { gate: { doors: ["lair"] }, lair: { monsters: monsters ?? [] } };
    const unseated = monsters ? [{ path: seats, value: undefined }] : [];
    this.add(["dungeon"], { entrance: "gate", goal: "lair", rooms }, unseated);
  }

  protected override render() {
    const {
      cards: _,
      phrases: __,
      ...sections
    } = rulesetSchema(this.project.engine).properties ?? {};
    const all = Object.entries(sections);
    const isShown = (key: string) => basics.includes(key) || this.valueAt([key]) !== undefined;
    const last = (key: string) => Number(key === "controls");
    const shown = all.filter(([key]) => isShown(key)).sort(([a], [b]) => last(a) - last(b));
    const add = (event: Event) => {
      const key = entered(event);
      (event.target as HTMLSelectElement).value = "";
      if (key === "dungeon") this.#addDungeon();
      else this.add([key], takes(sections[key] ?? {}, "array") ? [] : {});
    };
    return html`<div class="keys">
      ${repeat(
        shown,
        ([key]) => key,
        ([key, schema]) => this.key(schema, [key], schema.title ?? title(key)),
      )}
      <select aria-label="Add a section" @change=${add}>
        <option value="">Add a section…</option>
        ${all.filter(([key]) => !isShown(key)).map(([key, schema]) => html`<option value=${key}>${schema.title}</option>`)}
      </select>
    </div>`;
  }
}
