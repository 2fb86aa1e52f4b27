import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { saveProject } from "../keep/files";
import type { Work } from "../keep/work";
import base from "../shared/base.css";
import { element } from "../shared/elements";
import forms from "../site/forms.css";
import { ProjectElement } from "../site/project-element";
import { fragmentOf, longestLink } from "./link";
import { localWarning } from "./local";
import share from "./share.css";
import "./testers";

/** The way out to testers, and the way back for their games. */
@element("attrition-share")
export default class Share extends ProjectElement {
  static override styles = [base, forms, share];

  @state() private withPosition = false;
  @state() private link = "";
  @state() private copied = "";

  /** What `link` is being made of, as JSON. */
  #linked = "";

  /** Notes and branches are the designer's own, and stay behind. */
  #work(): Work {
    const { loaded, games } = this.project;
    const { seed, moves, step, seats } = games.own.kept;
    const played = this.withPosition && !games.own.match.view.result ? step : 0;
    return {
      draft: loaded,
      game: { seed, seats, moves: moves.slice(0, played), step: played, notes: [], branches: [] },
    };
  }

  protected override willUpdate(): void {
    const work = this.#work();
    const json = JSON.stringify(work);
    if (json === this.#linked) return;
    this.#linked = json;
    Object.assign(this, { link: "", copied: "" });
    void fragmentOf(work).then((fragment) => {
      if (json === this.#linked) this.link = new URL(fragment, location.href).href;
    });
  }

  protected override render() {
    const { project, link } = this;
    const { name } = project.description;
    const { step, round, result } = project.games.own.match.view;
    const toggle = () => {
      this.withPosition = !this.withPosition;
    };
    const isLong = link.length > longestLink;
    return html`<section class="panel" aria-labelledby="title">
        <h2 id="title">Send ${name} to a tester</h2>
        <p class="help">The link itself holds the rules and the deal. Nothing is uploaded, and later changes need a new link. It opens a page that explains the game, takes notes, and gives the tester one file to send back.</p>
        ${localWarning}
        ${project.problem ? html`<p class="notice">It holds the last rules that worked.</p>` : nothing}
        ${step > 0 && !result ? html`<label class="tick"><input type="checkbox" .checked=${this.withPosition} @change=${toggle}> Start where my game stands, in round ${round}</label>` : nothing}
        ${
          isLong
            ? html`<p class="notice">This is too much for a link. Send a file instead: the tester drops it on this site.</p>`
            : html`<div class="entry">
                <input type="text" readonly aria-label="Link" .value=${link} @focus=${(event: Event) => (event.target as HTMLInputElement).select()}>
                <button class="button primary" @click=${this.#copy}>Copy link</button>
              </div>`
        }
        <div class="toolbar">
          <button class="button ${isLong ? "primary" : ""}" @click=${() => saveProject(name, { ...this.#work(), for_tester: true })}>Save a file for testers</button>
          ${isLong || !link ? nothing : html`<a href=${link} target="_blank">See what they will see</a>`}
          <p class="help" role="status">${this.copied}</p>
        </div>
      </section>
      <attrition-testers .project=${project}></attrition-testers>`;
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.link);
      this.copied = "The link is copied.";
    } catch {
      this.renderRoot.querySelector<HTMLElement>("[readonly]")?.focus();
      this.copied = "The browser would not copy it. It is selected, for you to copy.";
    }
  }
}
