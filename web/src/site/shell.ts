import { load } from "attrition-engine";
import { html, LitElement, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import base from "../shared/base.css";
import { element, entered, Watching } from "../shared/elements";
import { messageOf, title } from "../shared/words";
import forms from "./forms.css";
import { Project } from "./project";
import type { ProjectElement } from "./project-element";
import { type Screen, screens } from "./screens";
import shell from "./shell.css";

const firstRuleset = "fatigue-duel";

/** The frame around the screens: the menu, and the choice of ruleset that they all share. */
@element("attrition-site")
export class Shell extends LitElement {
  static override styles = [base, forms, shell];

  @state() private project: Project | undefined;
  @state() private screen = screens[0];
  @state() private failure = "";

  /** A screen keeps its element, and so its state, while another is shown. */
  readonly #opened = new Map<Screen, ProjectElement>();
  #shown: Project["shown"] = null;

  constructor() {
    super();
    new Watching(this, () => this.project);
    void this.#open(this.screen);
  }

  async #open(screen: Screen): Promise<void> {
    try {
      const [{ default: View }, project] = await Promise.all([
        screen.load(),
        this.project ?? load().then((engine) => new Project(engine, firstRuleset)),
      ]);
      if (!this.#opened.has(screen))
        this.#opened.set(screen, Object.assign(new View(), { project }));
      this.project = project;
      this.screen = screen;
      this.failure = "";
    } catch (error) {
      this.failure = `${screen.name} could not be loaded: ${messageOf(error)}`;
    }
  }

  protected override willUpdate(): void {
    if (!this.project || this.project.shown === this.#shown) return;
    this.#shown = this.project.shown;
    this.screen = screens[0];
    scrollTo(0, 0);
  }

  protected override render() {
    const { project } = this;
    const problem = this.failure || project?.problem;
    return html`<header>
        <h1><img src="icon.svg" alt="" width="28" height="28">Attrition</h1>
        <nav aria-label="Screens">${screens.map(
          (screen) =>
            html`<button aria-current=${screen === this.screen ? "page" : nothing} @click=${() => this.#open(screen)}>${screen.name}</button>`,
        )}</nav>
        ${project ? html`${rulesetPicker(project)}${variantPicker(project)}` : nothing}
      </header>
      <main>
        ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
        ${this.#opened.get(this.screen)}
      </main>`;
  }
}

function rulesetPicker(project: Project) {
  return html`<label class="field">Ruleset
    <select @change=${(event: Event) => project.open(entered(event))}>${project.library.rulesets.map(
      ({ id, name }) =>
        html`<option value=${id} .selected=${live(id === project.draft.shipped)}>${title(id)}: ${name}</option>`,
    )}</select>
  </label>`;
}

function variantPicker(project: Project) {
  const { variants } = project.description;
  if (variants.length === 0) return nothing;
  const choose = (id: string) => project.change({ variants: id ? [id] : [] });
  return html`<label class="field">Variant
    <select @change=${(event: Event) => choose(entered(event))}>${[
      { id: "", name: "As written" },
      ...variants,
    ].map(
      ({ id, name }) =>
        html`<option value=${id} .selected=${live(id === (project.draft.variants[0] ?? ""))}>${name}</option>`,
    )}</select>
  </label>`;
}
