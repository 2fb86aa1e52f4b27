import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { type Settings, withSettings } from "../edit/settings";
import type { Autosave } from "../keep/autosave";
import base from "../shared/base.css";
import type { Draft } from "../shared/draft";
import { element, entered } from "../shared/elements";
import { option } from "../shared/option";
import { messageOf } from "../shared/words";
import forms from "../site/forms.css";
import "../site/play/controls";
import { ProjectElement } from "../site/project-element";
import { settingsText } from "./applying";
import lab from "./lab.css";
import { CardsQuestion } from "./questions/cards";
import { CombosQuestion } from "./questions/combos";
import { CompareQuestion } from "./questions/compare";
import { FindQuestion } from "./questions/find";
import { MatchupsQuestion } from "./questions/matchups";
import { ReportQuestion } from "./questions/report";
import { SkillQuestion } from "./questions/skill";
import { StallQuestion } from "./questions/stall";
import { SweepQuestion } from "./questions/sweep";
import { TablesQuestion } from "./questions/tables";
import { TuneQuestion } from "./questions/tune";
import { VersionsQuestion } from "./questions/versions";
import { ReviewQuestion } from "./review/review";
import { Strategies } from "./strategies/strategies";
import { Tests } from "./tests/tests";

type Page = ProjectElement & { heading: string };

/** The Lab's menu. Most pages are named after the matching command. */
const groups: Record<string, Record<string, new () => Page>> = {
  "What is wrong?": {
    Review: ReviewQuestion,
    Cards: CardsQuestion,
    Matchups: MatchupsQuestion,
    Skill: SkillQuestion,
    Combos: CombosQuestion,
    Stall: StallQuestion,
  },
  "What if I change it?": {
    Compare: CompareQuestion,
    Versions: VersionsQuestion,
    Sweep: SweepQuestion,
    Tune: TuneQuestion,
  },
  "Look closer": { Simulate: ReportQuestion, Find: FindQuestion, Tables: TablesQuestion },
  "Write your own": { Tests, Strategies },
};

@element("attrition-lab")
export default class Lab extends ProjectElement {
  static override styles = [base, forms, lab];

  @property({ attribute: false }) autosave!: Autosave;

  @state() private shown = "Review";
  /** What came of the last change that was applied. It is told for as long as `after` is the draft. */
  @state() private applied: { text: string; before?: Draft; after: Draft } | undefined;

  /** Each keeps its form and its answer until another ruleset is opened. */
  #pages = new Map<string, Page>();
  #opening: object | undefined;

  protected override willUpdate(): void {
    const { project, autosave } = this;
    if (project.opening === this.#opening) return;
    this.#opening = project.opening;
    this.#pages = new Map(
      Object.values(groups)
        .flatMap(Object.entries)
        .map(([name, Kind]) => [name, Object.assign(new Kind(), { project, autosave })]),
    );
  }

  protected override render() {
    return html`${this.#menu()}
      <div class="question" @apply=${this.#apply} @matchups=${this.#matchStrategies} @turn-to=${this.#turnTo}>${this.#news()}${this.#pages.get(this.shown)}</div>
      <attrition-controls .project=${this.project} help="Move one, and the question is asked again."></attrition-controls>`;
  }

  #menu() {
    const show = (shown: string) => Object.assign(this, { shown });
    const all = Object.entries(groups).map(([label, pages]) => ({
      label,
      names: Object.keys(pages),
    }));
    const headingOf = (name: string) => this.#pages.get(name)?.heading;
    const button = (name: string) =>
      html`<button title=${headingOf(name)} aria-current=${name === this.shown ? "true" : nothing} @click=${() => show(name)}>${name}</button>`;
    return html`<nav aria-label="Questions">
      ${all.map(({ label, names }) => html`<div role="group" aria-label=${label}><span aria-hidden="true">${label}</span>${names.map(button)}</div>`)}
      <label class="field picker"><span>Question</span><select @change=${(event: Event) => show(entered(event))}>${all.map(
        ({ label, names }) =>
          html`<optgroup label=${label}>${names.map((name) => option(name, `${name}: ${headingOf(name)}`, this.shown))}</optgroup>`,
      )}</select></label>
    </nav>`;
  }

  #news() {
    const { project, applied } = this;
    if (applied?.after !== project.draft) return nothing;
    const { text, before } = applied;
    const undo = () => {
      project.change({ ...before });
      this.applied = { text: "The change is undone.", after: project.draft };
    };
    return html`<div class="notice applied"><p role="alert">${text}</p>
      ${before ? html`<button class="button" @click=${undo}>Undo</button>` : nothing}
      <button class="button" @click=${() => Object.assign(this, { applied: undefined })}>Dismiss</button></div>`;
  }

  #apply({ detail: settings }: CustomEvent<Settings>): void {
    const { project } = this;
    const { engine, draft: before, rules, description } = project;
    try {
      project.assertLoads();
      const variant = description.variants.find(({ id }) => id === before.variants.at(-1));
      const text = `Changed in ${variant ? `the variant “${variant.name}”` : "the rules"}: ${settingsText(rules, settings)}.`;
      const written = withSettings(engine, before, settings);
      this.autosave.markMilestone();
      project.change(written);
      this.applied = { text, before, after: project.draft };
    } catch (error) {
      this.applied = { text: `Nothing was changed. ${messageOf(error)}`, after: before };
    }
  }

  #turnTo({ detail: name }: CustomEvent<string>): void {
    this.shown = name;
  }

  #matchStrategies(): void {
    (this.#pages.get("Matchups") as MatchupsQuestion).choose("bots");
    this.shown = "Matchups";
  }
}
