import { AttritionError, type Json } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { edit, writtenTree } from "../edit/editing";

import { type Change, patch } from "../edit/patch";
import { sectionText } from "../edit/spelling";
import { at, treeOf } from "../edit/tree";
import { Match } from "../match/match";
import base from "../shared/base.css";
import { compile } from "../shared/draft";
import { element } from "../shared/elements";
import { counted, messageOf, shown } from "../shared/words";
import forms from "../site/forms.css";
import { thinker } from "../site/pool";
import { ProjectElement } from "../site/project-element";
import "../table/table";
import { catalog, type Mechanic, switched } from "./catalog";
import gallery from "./gallery.css";

/** Every mechanic: what it does, its keys, its source, a game with it, and a switch. */
@element("attrition-gallery")
export default class Gallery extends ProjectElement {
  static override styles = [base, forms, gallery];

  @state() private picked!: Mechanic;
  @state() private match!: Match;
  @state() private outcome = "";

  #mechanics: Mechanic[] = [];
  #seed = 1;
  /** By project, what an empty deck did before fatigue was switched on. */
  readonly #whenEmpty = new WeakMap<object, Json | undefined>();

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.#mechanics = catalog(this.project);
    this.#pick(this.#mechanics[0] as Mechanic);
  }

  protected override render() {
    const { picked, project } = this;
    const again = () => {
      this.#seed++;
      this.#pick(picked);
    };
    return html`<nav class="panel" aria-label="Mechanics">
        <p class="help">Pick one to read about it. Its switch adds it to <b>${project.description.name}</b>.</p>
        <ul>${this.#mechanics.map(
          (each) => html`<li class=${each === picked ? "picked" : ""}>
            <button aria-current=${each === picked} @click=${() => this.#pick(each)}>${each.name}</button>
            <input type="checkbox" role="switch" aria-label="Use ${each.name}" .checked=${live(this.#isOn(each))} @change=${() => this.#switch(each)}>
          </li>`,
        )}</ul>
      </nav>
      <section class="panel" aria-labelledby="title">
        <h2 id="title">${picked.name}</h2>
        <p class="lead">${picked.description}</p>
        <p class="notice" role="status" ?hidden=${!this.outcome}>${this.outcome}</p>
        ${keyed(picked, [keyTable(picked), this.#source(picked)])}
        <h3>Try it in ${this.match.description.name}</h3>
        <attrition-table .match=${this.match} @again=${again}></attrition-table>
      </section>`;
  }

  #source({ id, name, builtIn, keys }: Mechanic) {
    const { project } = this;
    const defaults = keys.flatMap(({ key, usual }) => (usual === undefined ? [] : [[key, usual]]));
    const source = builtIn
      ? sectionText([id], Object.fromEntries(defaults)).trim()
      : project.engine.show(id);
    const path = ["mechanics", id];
    const copy = () =>
      this.#try(
        [{ path, value: at(treeOf(source), path) }],
        `Your ruleset now has its own copy of ${name}, under Mechanics in Edit.`,
      );
    const canCopy = !builtIn && at(writtenTree(project), path) === undefined;
    return html`<details><summary>Source</summary>
      ${builtIn ? html`<p class="help">It is built into the engine, in engine/src/rules/mechanics/. This is its section of a ruleset.</p>` : nothing}
      <pre tabindex="0" role="group" aria-label="Source of ${name}">${source}</pre>
      ${canCopy ? html`<button class="button" @click=${copy}>Copy it into my ruleset, to change it</button>` : nothing}
    </details>`;
  }

  #isOn({ id }: Mechanic): boolean {
    return this.project.description.mechanics.some((mechanic) => mechanic.id === id);
  }

  #pick(mechanic: Mechanic): void {
    const { ruleset, variant, set } = mechanic.example;
    // The ruleset's own description would lie on the table, and speak of other things.
    const rules = this.project.engine.ruleset(ruleset, {
      variants: variant ? [variant] : [],
      set: { ...set, description: "" },
    });
    this.match = new Match(rules, { seed: this.#seed, thinker });
    this.picked = mechanic;
    this.outcome = "";
  }

  #switch(mechanic: Mechanic): void {
    const { project } = this;
    const on = !this.#isOn(mechanic);
    if (mechanic !== this.picked) this.#pick(mechanic);
    const done = on
      ? `is on in ${project.description.name}. Set its numbers under Rules, in Edit.`
      : `is off in ${project.description.name}.`;
    const tree = writtenTree(project) ?? {};
    if (mechanic.id === "fatigue" && on)
      this.#whenEmpty.set(project.opening, at(tree, ["draw", "when_empty"]));
    const changed = this.#try(
      switched(tree, mechanic.id, on, this.#whenEmpty.get(project.opening)),
      `${mechanic.name} ${done}`,
    );
    if (changed && this.#isOn(mechanic) !== on) {
      this.outcome = `${mechanic.name} is still ${on ? "off" : "on"}: the chosen variant, a slider or an actor's own settings say so.`;
    }
  }

  /** Makes the changes only if the ruleset would still load. */
  #try(changes: Change[], success: string): boolean {
    const { project } = this;
    this.requestUpdate();
    try {
      compile(project.engine, { ...project.draft, source: patch(project.draft.source, changes) });
    } catch (error) {
      const why = error instanceof AttritionError ? error.diagnostics[0]?.message : undefined;
      this.outcome = `Nothing was changed, since the rules would not work: ${why ?? messageOf(error)}`;
      return false;
    }
    edit(project, changes);
    this.outcome = success;
    return true;
  }
}

function keyTable({ keys }: Mechanic) {
  return html`<details ?open=${keys.length <= 6}><summary>Its ${counted(keys.length, "key")}</summary>
    <div class="scroller"><table>
      <tr><th scope="col">Key</th><th scope="col">Default</th><th scope="col">Meaning</th></tr>
      ${keys.map(
        ({ key, label, help, usual, illustrative }) => html`<tr>
          <th scope="row">${label} <code>${key}</code></th>
          <td>${shown(usual)} ${illustrative ? html`<small>illustrative</small>` : nothing}</td>
          <td>${help}</td>
        </tr>`,
      )}
    </table></div>
    ${keys.some(({ illustrative }) => illustrative) ? html`<p class="help">An illustrative default was chosen here. It is not a published game's.</p>` : nothing}
  </details>`;
}
