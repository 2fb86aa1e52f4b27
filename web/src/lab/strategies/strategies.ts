import { AttritionError } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { freshId, writtenTree } from "../../edit/editing";
import { type Change, patch } from "../../edit/patch";
import { at } from "../../edit/tree";
import base from "../../shared/base.css";
import type { Strategy } from "../../shared/bots";
import { compile } from "../../shared/draft";
import { element, entered } from "../../shared/elements";
import { option } from "../../shared/option";
import { resolvedOf } from "../../shared/resolved";
import { messageOf, title } from "../../shared/words";
import { botOptions } from "../../site/bot-menu";
import { menu } from "../../site/fields";
import forms from "../../site/forms.css";
import { ProjectElement } from "../../site/project-element";
import { submitted } from "../../site/submitted";
import { actionsOf, type Line, lineText, readLine } from "./lines";
import strategies from "./strategies.css";

const lists = {
  prefer: { heading: "Prefer, in this order", adding: "Add a preference…" },
  never: { heading: "Never, unless nothing else is legal", adding: "Add a ban…" },
};

/** A form for the ruleset's `[bots]`. */
@element("attrition-strategies")
export class Strategies extends ProjectElement {
  static override styles = [base, forms, strategies];

  readonly heading = "What if someone plays it this way?";

  /** By the strategy that it is about; "" for none. */
  @state() private error: { id: string; text: string } | undefined;
  @state() private removed: { name: string; before: string; after: string } | undefined;

  get #written(): Record<string, Strategy> {
    const all = at(writtenTree(this.project), ["bots"]);
    return (this.project.problem ? {} : (all ?? {})) as Record<string, Strategy>;
  }

  protected override render() {
    const { project, removed } = this;
    const all = Object.entries(this.#written);
    const match = () => this.dispatchEvent(new Event("matchups", { bubbles: true }));
    return html`<section class="panel" aria-labelledby="title">
      <h2 id="title">${this.heading}</h2>
      <p class="help">A strategy is a bot of your own: a monster's script, a plan that you suspect is too good, or a player who never rests.
        It is offered wherever a bot is, here and at the table.</p>
      ${repeat(
        all,
        ([id]) => id,
        ([id, strategy]) => this.#strategy(id, strategy),
      )}
      ${
        removed?.after === project.draft.source
          ? html`<div class="notice"><p>“${removed.name}” is removed.</p><button class="button" @click=${() => project.change({ source: removed.before })}>Put it back</button></div>`
          : nothing
      }
      <form class="toolbar" @submit=${submitted(({ name = "" }) => this.#add(name))}>
        <label class="field">New strategy <input type="text" name="name" required placeholder="its name"></label>
        <button class="button">Add</button>
      </form>
      ${this.#errorOf("")}
      ${all.length > 1 ? html`<div><button class="button primary" @click=${match}>Play them against each other</button></div>` : nothing}
    </section>`;
  }

  #strategy(id: string, strategy: Strategy) {
    const { project } = this;
    const name = strategy.name ?? title(id);
    const remove = () => {
      const before = project.draft.source;
      if (this.#change(id, { path: ["bots", id] }))
        this.removed = { name, before, after: project.draft.source };
    };
    const others = botOptions(project, project.rules, strategy.else ?? "greedy", { withIds: true });
    return html`<fieldset><legend>${name}</legend>
      ${this.#list(id, "prefer", strategy.prefer ?? [])}
      ${this.#list(id, "never", strategy.never ?? [])}
      <div class="toolbar">
        ${menu("Other choices are made by", others, (value) => this.#change(id, { path: ["bots", id, "else"], value }))}
        <button class="button last" aria-label="Remove ${name}" @click=${remove}>Remove</button>
      </div>
      ${this.#errorOf(id)}
    </fieldset>`;
  }

  #list(id: string, key: keyof typeof lists, texts: string[]) {
    const { heading, adding } = lists[key];
    const write = (value: string[]) => this.#change(id, { path: ["bots", id, key], value });
    const row = (text: string, index: number) => {
      const line = readLine(text);
      const set = (change: Partial<Line>) =>
        write(texts.with(index, lineText({ ...line, ...change })));
      const raise = () => write(texts.toSpliced(index - 1, 2, text, texts[index - 1] ?? ""));
      return html`<li>
        <select aria-label="Action" @change=${(event: Event) => set({ action: entered(event) })}>${this.#actions(line.action)}</select>
        <label class="field">if <input type="text" spellcheck="false" autocapitalize="off" placeholder="always; or such as hp < 10" .value=${this.error ? line.condition : live(line.condition)}
          @change=${(event: Event) => set({ condition: entered(event).trim() })}></label>
        ${key === "prefer" ? html`<button class="remove" aria-label="Move up: ${text}" ?disabled=${index === 0} @click=${raise}>↑</button>` : nothing}
        <button class="remove" aria-label="Remove: ${text}" @click=${() => write(texts.toSpliced(index, 1))}>×</button>
      </li>`;
    };
    return html`<h3>${heading}</h3>
      ${texts.length > 0 ? html`<ol>${texts.map(row)}</ol>` : nothing}
      <select class="adding" aria-label=${adding} @change=${(event: Event) => write([...texts, entered(event)])}>${option("", adding, "")}${this.#actions("")}</select>`;
  }

  /** A line that was written by hand may say more than the menu does. It is then an entry too. */
  #actions(chosen: string) {
    const { description, rules } = this.project;
    const groups = actionsOf(description, Boolean(resolvedOf(rules).dungeon));
    const isListed =
      !chosen || groups.some(([, actions]) => actions.some(([action]) => action === chosen));
    return html`${isListed ? nothing : option(chosen, chosen, chosen)}${groups.map(
      ([label, actions]) =>
        html`<optgroup label=${label}>${actions.map(([action, name]) => option(action, name, chosen))}</optgroup>`,
    )}`;
  }

  #errorOf(id: string) {
    return this.error?.id === id
      ? html`<p class="problem" role="alert">${this.error.text}<attrition-help topic="rules"></attrition-help></p>`
      : nothing;
  }

  #add(name: string): void {
    const builtIn = ["human", ...this.project.library.bots.map(({ id }) => id)].map((id) => [
      id,
      {},
    ]);
    const id = freshId(name, { ...Object.fromEntries(builtIn), ...this.#written });
    this.#change("", { path: ["bots", id], value: { name } });
  }

  /** Only if the rules would still load. */
  #change(id: string, change: Change): boolean {
    const { project } = this;
    try {
      project.assertLoads();
      const source = patch(project.draft.source, [change]);
      compile(project.engine, { ...project.draft, source });
      project.change({ source });
      this.error = undefined;
    } catch (error) {
      const why = error instanceof AttritionError ? error.diagnostics[0]?.message : undefined;
      this.error = { id, text: `Nothing was changed: ${why ?? messageOf(error)}` };
    }
    return !this.error;
  }
}
