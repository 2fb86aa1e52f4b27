import type { Json } from "attrition-engine";
import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import base from "../../shared/base.css";
import { controlField } from "../../shared/control";
import control from "../../shared/control.css";
import { element } from "../../shared/elements";
import forms from "../forms.css";
import { type NumberList, numberLists } from "../number-lists";
import { ProjectElement } from "../project-element";

/** The ruleset's main numbers. */
@element("attrition-controls")
export class Controls extends ProjectElement {
  static override styles = [base, forms, control];

  @property() help =
    "The game on the table is played again under the new rules, as far as it stays legal.";

  protected override render() {
    const { project } = this;
    const { overrides } = project.draft;
    const { rules, description } = project;
    // A mechanic whose only numbers are in a list would have no slider.
    const lists = numberLists(rules, description).filter(
      ({ mechanic }) => !description.controls.some(({ path }) => path.startsWith(`${mechanic}.`)),
    );
    // No value is in force unseen.
    const unlisted = Object.keys(project.loaded.overrides).filter(
      (key) => ![...description.controls, ...lists].some(({ path }) => path === key),
    );
    const controls = [
      ...description.controls,
      ...unlisted.flatMap((path) => rules.control(path) ?? []),
    ];
    if (controls.length + lists.length === 0) return nothing;
    const unchanged = Object.keys(overrides).length === 0;
    return html`<section class="panel" aria-labelledby="title">
      <h2 id="title">Change the rules</h2>
      <p class="help">${this.help}</p>
      ${controls.map((each) =>
        controlField(
          Object.hasOwn(overrides, each.path)
            ? { ...each, value: overrides[each.path] ?? null }
            : each,
          project.written(each.path),
          (value) => project.override(each.path, value),
        ),
      )}
      ${lists.map((list) => this.#listFields(list))}
      <button class="button" aria-disabled=${unchanged} @click=${() => unchanged || project.change({ overrides: {} })}>Put back the written values</button>
    </section>`;
  }

  #listFields({ path, value, items }: NumberList) {
    const { project } = this;
    return items.map((item, index) => {
      const written = project.written(item.path);
      return controlField(item, written, (number) =>
        project.override(path, (value as Json[]).with(index, number ?? written)),
      );
    });
  }
}
