import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { edit, freshId } from "../edit/editing";
import { patch } from "../edit/patch";
import { pairText } from "../edit/spelling";
import { at, isJson, sectionsOf, treeOf } from "../edit/tree";
import base from "../shared/base.css";
import { element } from "../shared/elements";
import { messageOf } from "../shared/words";
import forms from "../site/forms.css";
import { ProjectElement } from "../site/project-element";
import { exhaustionRules } from "./exhaustion";
import question from "./question.css";

const example = `rest.lose = 2
rules = [{ on = "rest", do = "pierce 1 to self" }]`;

/** `changes` is TOML, whatever the ruleset is written in. Its headings are taken as the variant's own. */
function withVariant(source: string, name: string, changes: string) {
  const id = freshId(name, at(treeOf(source), ["variants"]));
  const lines = `${pairText(["name"], name)}${changes}\n`;
  if (isJson(source))
    return { id, source: patch(source, [{ path: ["variants", id], value: treeOf(lines) }]) };
  const starts = sectionsOf(lines).flatMap(({ heading }) => heading?.key.range[0] ?? []);
  const nested = [0, ...starts]
    .map((start, index) => lines.slice(start, starts[index]))
    .join(`variants.${id}.`);
  return { id, source: `${source.trimEnd()}\n\n[variants.${id}]\n${nested}` };
}

/** Adds variants to the end of the ruleset's text. */
@element("attrition-invent")
export class Invent extends ProjectElement {
  static override styles = [base, forms, question];

  @state() private error = "";

  protected override render() {
    return html`${this.#offer()}<details><summary>Invent a variant</summary>
      <form @submit=${this.#add}>
        <label class="field">Name <input type="text" name="name" required></label>
        <label class="field block">What it changes, a key on each line
          <textarea name="changes" rows="3" required spellcheck="false" placeholder=${example}></textarea></label>
        ${this.error ? html`<p class="problem" role="alert">${this.error}<attrition-help topic="rules"></attrition-help></p>` : nothing}
        <div><button class="button">Add it to the ruleset</button></div>
      </form>
    </details>`;
  }

  #offer() {
    if (this.project.problem || this.project.description.variants.length > 0) return nothing;
    return html`<div class="notice"><p>This game has no variants yet. Invent one, or begin with the usual ways to wear the first side down.</p>
      <button class="button" @click=${this.#addExhaustion}>Add exhaustion rules</button></div>`;
  }

  /** Those that the game's own rules cannot take are left out. */
  #addExhaustion(): void {
    const { project } = this;
    const { engine, draft } = project;
    const changes = Object.entries(exhaustionRules(treeOf(draft.source)))
      .map(([id, value]) => ({ id, path: ["variants", id], value }))
      .filter((change) => {
        try {
          return engine.ruleset(patch(draft.source, [change]), { variants: [change.id] });
        } catch {
          return false;
        }
      });
    edit(project, changes);
  }

  #add(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const { name, changes } = Object.fromEntries(new FormData(form));
    const { project } = this;
    try {
      project.assertLoads();
      const { id, source } = withVariant(project.draft.source, String(name), String(changes));
      project.engine.ruleset(source, { variants: [id] });
      project.change({ source });
      this.error = "";
      form.reset();
    } catch (error) {
      this.error = messageOf(error);
    }
  }
}
