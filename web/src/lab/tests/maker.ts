import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { patch } from "../../edit/patch";
import type { Match } from "../../match/match";
import base from "../../shared/base.css";
import { compile } from "../../shared/draft";
import { element, Watching } from "../../shared/elements";
import { counted, messageOf } from "../../shared/words";
import forms from "../../site/forms.css";
import { ProjectElement } from "../../site/project-element";
import { type Fact, factsOf } from "./facts";
import tests from "./tests.css";
import { placeForTest } from "./written";

/** The numbers on the table, parted by whether the last choice, or what followed it, changed them. */
function factsNow({ rules, seed, line, view, undoStep, description }: Match) {
  const game = rules.start({ seed });
  const factsAt = (from: number, to: number) => {
    for (const { action } of line.slice(from, to)) game.apply(action);
    return factsOf(game.view(undefined, { since: to + 1 }), description);
  };
  const last = undoStep >= 0 ? undoStep : Math.max(0, view.step - 1);
  const before = new Map(factsAt(0, last).map(({ expression, value }) => [expression, value]));
  const now = factsAt(last, view.step);
  const hasChanged = ({ expression, value }: Fact) => before.get(expression) !== value;
  return { changed: now.filter(hasChanged), others: now.filter((fact) => !hasChanged(fact)) };
}

/** Adds the game on the table to the ruleset's `[[tests]]`, with what should always come of it. */
@element("attrition-test-maker")
export class TestMaker extends ProjectElement {
  static override styles = [base, forms, tests];

  @state() private error = "";
  @state() private news = "";

  constructor() {
    super();
    new Watching(this, () => this.project.games.table);
  }

  protected override render() {
    const { games, loaded } = this.project;
    const { match } = games.table;
    const { changed, others } = factsNow(match);
    const boxes = (facts: Fact[], isTicked: boolean) =>
      html`<div class="facts">${facts.map(
        ({ expression, label, value }) =>
          html`<label class="check"><input type="checkbox" name="expect" value="${expression} == ${value}" ?checked=${isTicked}><span>${label} <b>${value}</b></span></label>`,
      )}</div>`;
    return html`<form @submit=${this.#add}>
      <p class="help">The game on the table has had ${counted(match.view.step, "action")}, from seed ${match.seed}. Tick what should always come of them.
        ${loaded.variants.length > 0 ? "The test will belong to the chosen variant." : ""}</p>
      ${keyed(match.view.step, html`${boxes(changed, true)}<details><summary>Numbers that the last move did not change</summary>${boxes(others, false)}</details>`)}
      <label class="field">Or a condition <input type="text" name="expect" spellcheck="false" autocapitalize="off" placeholder="such as round < 5"></label>
      <label class="field">Call it <input type="text" name="name" required placeholder="such as Armor stops a hit"></label>
      <div><button class="button">Keep this as a test</button></div>
      ${this.error ? html`<p class="problem" role="alert">${this.error}<attrition-help topic="tests"></attrition-help></p>` : nothing}
      <p role="status">${this.news}</p>
    </form>`;
  }

  #add(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const fields = new FormData(form);
    const name = String(fields.get("name")).trim();
    const expect = fields.getAll("expect").flatMap((each) => String(each).trim() || []);
    const { project } = this;
    const { engine, draft, games } = project;
    const { seed, line, view } = games.table.match;
    Object.assign(this, { error: "", news: "" });
    try {
      project.assertLoads();
      if (expect.length === 0) throw new Error("Tick a number, or write a condition.");
      const test = {
        name,
        ...(Object.keys(draft.overrides).length > 0 && { set: draft.overrides }),
        seed: seed.length < 10 ? Number(seed) : seed,
        script: line.slice(0, view.step).map(({ action }) => action),
        expect,
      };
      const source = patch(draft.source, [{ path: placeForTest(draft), value: test }]);
      const fault = compile(engine, { ...draft, source })
        .test()
        .tables.tests?.rows.at(-1)?.fault;
      if (fault) throw new Error(`It was not kept, since it fails now: ${fault}.`);
      project.change({ source });
      this.news = `“${name}” is kept, and is run after each edit.`;
      form.reset();
    } catch (error) {
      this.error = messageOf(error);
    }
  }
}
