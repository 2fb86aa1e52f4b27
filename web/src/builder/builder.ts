import type { Description } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { fragmentOf } from "../share/link";
import base from "../shared/base.css";
import { download } from "../shared/download";
import { element } from "../shared/elements";
import { messageOf } from "../shared/words";
import { textField } from "../site/fields";
import forms from "../site/forms.css";
import { ProjectElement } from "../site/project-element";
import builder from "./builder.css";
import { choices, subjects } from "./choices";
import { asData, attributesOf, type Design, type Markup, markupOf } from "./design";
import { linkedPicture, pictureOf, singlePage, twoLines, zipOfFiles } from "./forms";

/** Designs a figure of the project's rules, previews it, and hands it over in three forms. */
@element("attrition-builder")
export default class Builder extends ProjectElement {
  static override styles = [base, forms, builder];

  @state() private design: Design = {
    kind: "table",
    show: [],
    versus: "",
    controls: [],
    round: undefined,
    games: 1000,
    replay: undefined,
    step: 0,
  };
  @state() private folder = "attrition/";
  @state() private link = "";
  /** Opens the same rules and seed on this site. */
  @state() private shared = "";
  @state() private status = "";

  #description!: Description;
  #markup!: Markup;
  #preview!: HTMLElement;

  constructor() {
    super();
    // The preview is drawn by the very script that the writer will host.
    import(new URL("attrition.js", import.meta.url).href).catch((error) => {
      this.status = `The preview could not be loaded: ${messageOf(error)}`;
    });
  }

  protected override willUpdate(): void {
    const { engine, loaded, description } = this.project;
    const { replay } = this.design;
    this.#description = replay ? engine.ruleset(replay.ruleset).describe() : description;
    this.design = fitted(this.design, this.#description);

    const draft = this.project.isShipped(loaded) ? loaded : { ...loaded, shipped: null };
    const markup = markupOf(this.design, draft, this.#description.name);
    if (JSON.stringify(markup) === JSON.stringify(this.#markup)) return;
    this.#markup = markup;
    void fragmentOf({ draft: loaded }).then((fragment) => {
      if (markup === this.#markup) this.shared = new URL(fragment, location.href).href;
    });
    this.#preview = document.createElement(markup.tag);
    for (const [name, value] of Object.entries(attributesOf(markup, asData))) {
      this.#preview.setAttribute(name, value);
    }
  }

  protected override render() {
    const { design } = this;
    const change = (changes: Partial<Design>) => {
      this.design = { ...design, ...changes };
    };
    const { table } = this.project.games;
    const toggleReplay = () =>
      change({ replay: design.replay ? undefined : table.record(), step: table.match.view.step });
    return html`<section class="panel choices" aria-labelledby="design">
        <h2 id="design">Embed a figure</h2>
        <p class="help">It has the rules, variant, values and seed that are on the table.
          <a href="article/index.html">An article with five figures</a> shows what they can do.</p>
        ${choices(design, this.#description, change)}
        ${
          design.kind !== "chart"
            ? html`<label><input type="checkbox" .checked=${design.replay !== undefined} @change=${toggleReplay}>Start from the game on the table, as it stands</label>`
            : nothing
        }
      </section>
      <section class="preview" aria-label="Preview">${this.#preview}</section>
      <div class="forms">${this.#forms()}</div>
      <p class="status" role="status">${this.status}</p>`;
  }

  #forms() {
    const { folder } = this;
    const markup = this.#markup;
    const frame = `<iframe src="${markup.slug}.html" title="A playable figure" width="100%" height="720"></iframe>`;
    return html`<section class="panel" aria-labelledby="lines">
        <h3 id="lines">Two lines of HTML</h3>
        <p class="help">For a site of your own. Unpack the files into a folder there; all your figures share them.</p>
        ${textField("Folder", folder, "attrition/", (text) => Object.assign(this, { folder: text }))}
        ${this.#code(
          "The two lines",
          twoLines(markup, folder),
          this.#saver("Save the files", "zip", () => zipOfFiles(markup)),
        )}
      </section>
      <section class="panel" aria-labelledby="single">
        <h3 id="single">One file</h3>
        <p class="help">A page with everything inside it. It works from a disk, as an attachment, or in a frame.</p>
        ${this.#code(
          "The frame",
          frame,
          this.#saver("Save the page", "html", () => singlePage(markup)),
        )}
      </section>
      <section class="panel" aria-labelledby="picture">
        <h3 id="picture">A picture with a link</h3>
        <p class="help">For a host that allows no scripts. It shows the preview as it stands, and leads to wherever the game can be played.</p>
        ${textField("Link", this.link, "these rules on this site", (text) => Object.assign(this, { link: text }))}
        ${this.#code(
          "The linked picture",
          linkedPicture(markup, folder, this.link || this.shared),
          this.#saver("Save the picture", "png", () => pictureOf(this.#preview)),
        )}
      </section>`;
  }

  #code(name: string, text: string, saver: unknown) {
    const copy = () => this.#attempt("Copied.", () => navigator.clipboard.writeText(text));
    return html`<textarea readonly rows="5" aria-label=${name} .value=${text}></textarea>
      <div class="toolbar">${saver}<button class="button" aria-label="Copy: ${name}" @click=${copy}>Copy</button></div>`;
  }

  #saver(label: string, extension: string, make: () => Promise<Blob>) {
    const name = `${this.#markup.slug}.${extension}`;
    const save = () =>
      this.#attempt(`Saved ${name}.`, async () => {
        const file = await make();
        download(name, file.type, file);
      });
    return html`<button class="button primary" @click=${save}>${label}</button>`;
  }

  async #attempt(success: string, work: () => Promise<void>): Promise<void> {
    this.status = "Working…";
    try {
      await work();
      this.status = success;
    } catch (error) {
      this.status = `That did not work: ${messageOf(error)}`;
    }
  }
}

/** Drops the choices that these rules do not offer. */
function fitted(design: Design, description: Description): Design {
  const offered = subjects(design.kind, description).map(([id]) => id);
  const show = design.show.filter((id) => offered.includes(id));
  return {
    ...design,
    show: show.length > 0 ? show : offered.slice(0, 1),
    versus: description.variants.some(({ id }) => id === design.versus) ? design.versus : "",
    controls: design.controls.filter((id) => description.controls.some(({ path }) => path === id)),
    replay: design.kind === "chart" ? undefined : design.replay,
  };
}
