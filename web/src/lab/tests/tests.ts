import type { Json } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { patch } from "../../edit/patch";
import { isTable, type Table } from "../../edit/tree";
import base from "../../shared/base.css";
import { compile } from "../../shared/draft";
import { element } from "../../shared/elements";
import { resolvedOf } from "../../shared/resolved";
import { messageOf } from "../../shared/words";
import forms from "../../site/forms.css";
import { ProjectElement } from "../../site/project-element";
import "./maker";
import { testResults } from "./results";
import tests from "./tests.css";
import { placeOfTests } from "./written";

interface Written {
  set?: Table | string[];
  seed?: number | string;
  script?: string[];
  expect: string[];
}

/** TOML reads `actors.bo.hp = 3` as nested tables. */
function flattened(table: Table, prefix = ""): [string, Json][] {
  return Object.entries(table).flatMap(([key, value]): [string, Json][] =>
    isTable(value) && Object.keys(value).length > 0
      ? flattened(value, `${prefix}${key}.`)
      : [[prefix + key, value]],
  );
}

/** The ruleset's own tests: how each fares, and a form for another. */
@element("attrition-tests")
export class Tests extends ProjectElement {
  static override styles = [base, forms, tests];

  readonly heading = "Does it still do what I meant?";

  @state() private error = "";
  @state() private removed: { name: string; before: string; after: string } | undefined;

  protected override render() {
    const { project, removed } = this;
    const { passed, failed, tables } = testResults(project.rules);
    const written = (resolvedOf(project.rules).tests ?? []) as unknown as Written[];
    const rows = (tables.tests?.rows ?? []).map(({ name, passed: passes, fault }, index) => {
      const test = written[index] ?? { expect: [] };
      return html`<li class=${passes ? "passes" : "fails"}>
        <b class="mark">${passes ? "Passes" : "Fails"}</b>
        <span><b>${name}</b> <small>${fault || test.expect.join(", ")}</small></span>
        ${Array.isArray(test.set) ? nothing : html`<button class="button" aria-label="Watch ${name}" @click=${() => this.#watch(test)}>Watch</button>`}
        <button class="button" aria-label="Remove ${name}" @click=${() => this.#remove(name, index)}>Remove</button>
      </li>`;
    });
    return html`<section class="panel" aria-labelledby="title">
      <h2 id="title">${this.heading}</h2>
      <p class="help">A test is a short game and what should come of it. Yours are run after each edit, and any that fails is shown on every screen.</p>
      <p role="status">${rows.length === 0 ? "These rules have no tests yet." : `${passed} of ${passed + failed} ${passed === 1 ? "passes" : "pass"}.`}</p>
      ${rows.length > 0 ? html`<ul>${rows}</ul>` : nothing}
      ${
        removed?.after === project.draft.source
          ? html`<div class="notice"><p>“${removed.name}” is removed.</p><button class="button" @click=${() => project.change({ source: removed.before })}>Put it back</button></div>`
          : nothing
      }
      ${this.error ? html`<p class="problem" role="alert">${this.error}<attrition-help topic="tests"></attrition-help></p>` : nothing}
      <h3>This should always happen</h3>
      <attrition-test-maker .project=${project}></attrition-test-maker>
    </section>`;
  }

  /** As far as its script is legal. */
  #watch({ set, seed, script = [] }: Written): void {
    const { engine, loaded, games } = this.project;
    this.#attempt(() => {
      const overrides = {
        ...loaded.overrides,
        ...Object.fromEntries(isTable(set) ? flattened(set) : []),
      };
      const game = compile(engine, { ...loaded, overrides }).start({ seed });
      try {
        for (const action of script) game.apply(action);
      } catch {
        // The test's own line says which action is refused.
      }
      const replay = game.record();
      games.show(replay, replay.actions.length);
    });
  }

  #remove(name: string, index: number): void {
    const { project } = this;
    const { draft } = project;
    this.#attempt(() => {
      project.assertLoads();
      const after = patch(draft.source, [{ path: [...placeOfTests(draft), index] }]);
      project.change({ source: after });
      this.removed = { name, before: draft.source, after };
    });
  }

  #attempt(work: () => void): void {
    try {
      work();
      this.error = "";
    } catch (error) {
      this.error = messageOf(error);
    }
  }
}
