import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import base from "../shared/base.css";
import { element } from "../shared/elements";
import { messageOf } from "../shared/words";
import forms from "../site/forms.css";
import { ProjectElement } from "../site/project-element";
import question from "./question.css";

const example = `rest.lose = 2
rules = [{ on = "rest", do = "pierce 1 to self" }]`;

/** Adds a variant to the end of the ruleset's text. */
@element("attrition-invent")
export class Invent extends ProjectElement {
  static override styles = [base, forms, question];

  @state() private error = "";

  protected override render() {
    return html`<details><summary>Invent a variant</summary>
      <form @submit=${this.#add}>
        <label class="field">Name <input type="text" name="name" required></label>
        <label class="field block">What it changes, a key on each line
          <textarea name="changes" rows="3" required spellcheck="false" placeholder=${example}></textarea></label>
        ${this.error ? html`<p class="problem" role="alert">${this.error}</p>` : nothing}
        <div><button class="button">Add it to the ruleset</button></div>
      </form>
    </details>`;
  }

  #add(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const { name, changes } = Object.fromEntries(new FormData(form));
    const { engine, loaded, description } = this.project;
    let id = String(name)
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "_")
      .replace(/^(?![a-z])/, "v");
    while (description.variants.some((variant) => variant.id === id)) id += "_2";
    const source = `${loaded.source.trimEnd()}\n\n[variants.${id}]\nname = ${JSON.stringify(name)}\n${changes}\n`;
    try {
      engine.ruleset(source, { variants: [id] });
      this.project.change({ source });
      this.error = "";
      form.reset();
    } catch (error) {
      this.error = messageOf(error);
    }
  }
}
