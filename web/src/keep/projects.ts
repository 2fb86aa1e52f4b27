import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { sinceThen } from "../edit/differences";
import base from "../shared/base.css";
import { element, Watching } from "../shared/elements";
import { messageOf, moment } from "../shared/words";
import { fileButton } from "../site/file-button";
import forms from "../site/forms.css";
import { navigation } from "../site/navigation";
import { ProjectElement } from "../site/project-element";
import type { Autosave } from "./autosave";
import { deletesUnvisited, isDurable, unvisitedWarning } from "./durability";
import { openFiles, saveAllProjects, saveProject, saveRuleset } from "./files";
import type { Label, Version } from "./project-store";
import projects from "./projects.css";
import { starter } from "./starter";

/** What this browser keeps, and the way to and from files. */
@element("attrition-projects")
export default class Projects extends ProjectElement {
  static override styles = [base, forms, projects];

  @property({ attribute: false }) autosave!: Autosave;

  @state() private versions: Version[] = [];
  @state() private durable = false;
  /** The project that one more click deletes. */
  @state() private doomed = "";

  #listed: Label[] | undefined;
  #listedId: string | undefined;

  constructor() {
    super();
    new Watching(this, () => this.autosave);
  }

  protected override willUpdate(): void {
    const { autosave } = this;
    const { labels, id } = autosave;
    void isDurable().then((durable) => Object.assign(this, { durable }));
    if (labels === this.#listed && id === this.#listedId) return;
    if (id !== this.#listedId) this.versions = [];
    this.#listed = labels;
    this.#listedId = id;
    if (!id) return;
    autosave.store.versions(id).then(
      (versions) => id === autosave.id && Object.assign(this, { versions }),
      (error) => autosave.tell(`Earlier versions cannot be read: ${messageOf(error)}`),
    );
  }

  protected override render() {
    const { project, autosave } = this;
    const { name } = project.description;
    const begin = () => {
      project.begin({ draft: starter });
      navigation.go("Edit");
    };
    const backUp = () =>
      saveAllProjects(autosave).catch((error) =>
        autosave.tell(`The projects could not be saved: ${messageOf(error)}`),
      );
    return html`<section class="panel" aria-labelledby="open">
        <h2 id="open">${name}</h2>
        <p role="status">${this.#status()}</p>
        <div class="toolbar">
          <button class="button primary" @click=${() => saveProject(name, project.work)}>Save as a file</button>
          <button class="button" @click=${() => saveRuleset(project)}>Save only the ruleset</button>
          <button class="button" @click=${() => autosave.copy()}>Make a copy</button>
        </div>
        <h3>Earlier versions</h3>
        ${this.versions.length === 0 ? html`<p class="help">They gather here as you change the rules.</p>` : html`<ul>${this.versions.map((each) => this.#version(each))}</ul>`}
      </section>
      <section class="panel" aria-labelledby="all">
        <h2 id="all">In this browser</h2>
        <div class="toolbar">
          <button class="button" @click=${begin}>New project</button>
          ${fileButton("Open a file", ".toml,.json", async (files) => autosave.tell(await openFiles(project, files)))}
          ${autosave.labels.length > 0 ? html`<button class="button" @click=${backUp}>Save them all as a zip</button>` : nothing}
        </div>
        <p class=${deletesUnvisited && !this.durable ? "notice" : "help"}>${this.#risk()} A file is the only copy outside this browser.
          ${navigator.serviceWorker?.controller ? "This site now works without a network." : ""}
          <a href="help/keeping.html" target="_blank">More about keeping work</a></p>
        ${autosave.labels.length === 0 ? html`<p class="help">Nothing yet. Whatever you change or play at ${location.host} is kept here. Each address has its own projects.</p>` : html`<ul>${autosave.labels.map((each) => this.#entry(each))}</ul>`}
      </section>`;
  }

  #status(): string {
    const { id, unsaved, failure } = this.autosave;
    if (unsaved.size > 0) return failure ? "Not saved." : "Saving…";
    return id
      ? "Saved in this browser, with its game."
      : "As it ships. It is saved as soon as you play or change it.";
  }

  #risk(): string {
    if (this.durable)
      return "This browser has agreed to keep your projects until you clear its site data.";
    return deletesUnvisited
      ? unvisitedWarning
      : "This browser may delete your projects if its disk fills up, and will if you clear its site data.";
  }

  #version({ edited, draft }: Version) {
    const { project, autosave } = this;
    const restore = () => {
      autosave.markMilestone();
      project.change({ ...draft, seed: project.draft.seed });
    };
    return html`<li>
      <span><b>${moment(edited)}</b>
        <small>${sinceThen(draft.source, project.draft.source)}</small></span>
      <button class="button" @click=${restore}>Restore</button>
    </li>`;
  }

  #entry({ id, name, own, saved }: Label) {
    const { autosave } = this;
    const open = async () => {
      await autosave.open(id);
      if (autosave.id === id) navigation.go("Play");
    };
    const doom = (doomed: string) => () => Object.assign(this, { doomed });
    const isDoomed = id === this.doomed;
    return html`<li>
      <span><b>${name}</b> <small>${own ? "Your project" : "A game on the shipped rules"}, ${moment(saved)}</small></span>
      ${isDoomed ? html`<button class="button harm" @click=${() => autosave.remove(id)}>Delete for good</button>` : nothing}
      ${isDoomed ? nothing : id === autosave.id ? html`<small>Open now</small>` : html`<button class="button" aria-label="Open ${name}" @click=${open}>Open</button>`}
      <button class="button" aria-label="${isDoomed ? "Keep" : "Delete"} ${name}" @click=${doom(isDoomed ? "" : id)}>${isDoomed ? "Keep" : "Delete"}</button>
    </li>`;
  }
}
