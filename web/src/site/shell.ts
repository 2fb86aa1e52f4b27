import { load } from "attrition-engine";
import { html, LitElement, nothing } from "lit";
import { state } from "lit/decorators.js";
import { Autosave } from "../keep/autosave";
import { openFiles, saveProject } from "../keep/files";
import { keepOffline } from "../keep/offline";
import "../lab/tests/alarm";
import base from "../shared/base.css";
import { element, Watching } from "../shared/elements";
import { messageOf } from "../shared/words";
import forms from "./forms.css";
import type { Trouble } from "./help";
import "./help";
import { navigation } from "./navigation";
import { rulesetPicker, variantPicker } from "./pickers";
import { Project } from "./project";
import type { ProjectElement } from "./project-element";
import { play, type Screen, screens, tester, welcome } from "./screens";
import shell from "./shell.css";

/** The frame around the screens: the menu, the project that they all share, and news of its keeping. */
@element("attrition-site")
export class Shell extends LitElement {
  static override styles = [base, forms, shell];

  @state() private autosave: Autosave | undefined;
  @state() private screen: Screen | undefined;
  @state() private failure = "";
  @state() private takeNewBuild: (() => void) | undefined;

  /** A screen keeps its element, and so its state, while another is shown. */
  readonly #opened = new Map<Screen, ProjectElement>();

  constructor() {
    super();
    new Watching(this, () => this.autosave);
    new Watching(this, () => this.autosave?.project);
    this.#start().catch((error) => {
      this.failure = `Attrition could not be loaded: ${messageOf(error)}`;
    });
  }

  async #start(): Promise<void> {
    const [engine] = await Promise.all([load(), play.load()]);
    const autosave = new Autosave(new Project(engine));
    const link = location.hash;
    await autosave.resume();
    await openLink(autosave, link);
    this.autosave = autosave;
    navigation.watch(() => this.#open(autosave));
    void this.#open(autosave);

    addEventListener("hashchange", () => openLink(autosave, location.hash));
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    addEventListener("drop", async (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (event.defaultPrevented || files.length === 0) return;
      event.preventDefault();
      autosave.tell(await openFiles(autosave.project, files));
    });
    await keepOffline((update) => {
      this.takeNewBuild = update;
    });
  }

  async #open(autosave: Autosave): Promise<void> {
    const wanted = navigation.screen;
    const screen = [...screens, tester].find(({ name }) => name.toLowerCase() === wanted);
    if (!screen) {
      // A link is opened by `openLink`. Otherwise a visitor with nothing saved is new here.
      if (!isLink(location.hash))
        navigation.go((autosave.id ? play : welcome).name, { replace: true });
      return;
    }
    try {
      const { default: View } = await screen.load();
      if (wanted !== navigation.screen) return;
      if (!this.#opened.has(screen)) {
        this.#opened.set(
          screen,
          Object.assign(new View(), { project: autosave.project, autosave }),
        );
      }
      this.screen = screen;
      this.failure = "";
      this.requestUpdate();
      scrollTo(0, 0);
    } catch (error) {
      this.failure = `${screen.name} could not be loaded: ${messageOf(error)}`;
    }
  }

  protected override render() {
    const { autosave } = this;
    if (this.screen === tester)
      return html`<main><h1 class="spoken">A playtest on Attrition</h1>${this.#shown()}
        <p class="guide"><a href="help/${tester.help}" target="_blank">How to use the table</a></p></main>`;
    return html`<header>
        ${this.screen === play ? html`<button class="button skip" @click=${() => this.#opened.get(play)?.focus()}>Skip to your cards</button>` : nothing}
        <h1><img src="icon.svg" alt="" width="28" height="28">Attrition</h1>
        <nav aria-label="Screens">${screens.map(
          (screen) =>
            html`<button aria-current=${screen === this.screen ? "page" : nothing} @click=${() => navigation.go(screen.name)}>${screen.name}</button>`,
        )}<a href="help/${this.screen?.help ?? "index.html"}" target="_blank">Help</a></nav>
        ${autosave && this.screen !== welcome ? html`${rulesetPicker(autosave)}${variantPicker(autosave.project)}` : nothing}
      </header>
      <main>${this.#shown()}</main>`;
  }

  #shown() {
    const { autosave, screen } = this;
    return html`<div class="news">
        ${this.failure ? html`<p class="problem" role="alert">${this.failure}<attrition-help topic="loading"></attrition-help></p>` : nothing}
        ${autosave ? this.#news(autosave) : nothing}
        ${autosave && screen !== tester ? html`<attrition-test-alarm .project=${autosave.project}></attrition-test-alarm>` : nothing}
      </div>
      ${screen && this.#opened.get(screen)}`;
  }

  #news(autosave: Autosave) {
    const { project, failure, notice } = autosave;
    const line = (
      kind: string,
      topic: Trouble,
      text: string,
      label: string,
      act: (() => void) | false,
    ) =>
      html`<div class=${kind}><p role="alert">${text}<attrition-help topic=${topic}></attrition-help></p>${act ? html`<button class="button" @click=${act}>${label}</button>` : nothing}</div>`;
    const rescue = () => {
      for (const { name, work } of autosave.unsaved.values()) saveProject(name, work);
    };
    const { problem, errors, draft, loaded } = project;
    const inText = draft.source !== loaded.source;
    return [
      failure
        ? line(
            "problem",
            "saving",
            `Your work is not being saved: ${failure}.`,
            "Save it as a file",
            rescue,
          )
        : nothing,
      problem && !(inText && this.screen?.name === "Edit")
        ? line(
            "problem",
            "rules",
            `${inText ? "The table keeps the last rules that worked: " : ""}${errors[0]?.message ?? problem}`,
            "Mend it in Edit",
            inText && (() => navigation.go("Edit")),
          )
        : nothing,
      notice ? line("notice", "opening", notice, "Dismiss", () => autosave.tell("")) : nothing,
      this.takeNewBuild
        ? line(
            "notice",
            "update",
            "A new version of Attrition is ready.",
            "Reload",
            this.takeNewBuild,
          )
        : nothing,
    ];
  }
}

const isLink = (fragment: string) => /^#v\d/.test(fragment);

async function openLink(autosave: Autosave, fragment: string): Promise<void> {
  if (!isLink(fragment)) return;
  try {
    const { workIn } = await import("../share/link");
    const work = await workIn(fragment);
    autosave.project.begin(work);
    // The link under an embed's picture has only rules, and is for readers.
    navigation.go((work.game ? tester : play).name, { replace: true });
  } catch (error) {
    autosave.tell(`The link was not opened: ${messageOf(error)}.`);
    navigation.go(play.name, { replace: true });
  }
}
