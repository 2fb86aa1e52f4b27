import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import base from "../../shared/base.css";
import { controlField } from "../../shared/control";
import control from "../../shared/control.css";
import { element } from "../../shared/elements";
import forms from "../forms.css";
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
    const { controls } = project.description;
    if (controls.length === 0) return nothing;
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
      <button class="button" aria-disabled=${unchanged} @click=${() => unchanged || project.change({ overrides: {} })}>Put back the written values</button>
    </section>`;
  }
}
