import type { Ruleset } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { fragmentOf } from "../share/link";
import { localWarning } from "../share/local";
import base from "../shared/base.css";
import { download } from "../shared/download";
import { compile } from "../shared/draft";
import { element } from "../shared/elements";
import { messageOf } from "../shared/words";
import { textField } from "../site/fields";
import forms from "../site/forms.css";
import { ProjectElement } from "../site/project-element";
import builder from "./builder.css";
import { choices, fitted, type Offer, subjectsOf } from "./choices";
import { asData, attributesOf, type Design, type Markup, markupOf, type Position } from "./design";
import { frameOf, linkedPicture, pictureOf, singlePage, twoLines, zipOfFiles } from "./forms";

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
    fromTable: undefined,
  };
  @state() private folder = "attrition/";
  @state() private link = "";
  /** Opens the same rules and seed on this site. */
  @state() private shared = "";
  @state() private status = "";

  /** Of the preview without its controls, in pixels. */
  @state() private height = 0;
  /** What the charts of these rules have found to change from round to round. */
  @state() private changing: ReadonlySet<string> = new Set();

  #rules: Ruleset | undefined;
  /** The variants that can stand beside the draft, with the same values set. */
  #rivals = new Map<string, Ruleset>();
  #offer!: Offer;
  #markup!: Markup;
  #preview!: HTMLElement;
  readonly #resizing = new ResizeObserver(() => {
    const figure = this.#preview.shadowRoot?.querySelector(".panel");
    this.height = Math.ceil(figure?.getBoundingClientRect().height ?? 0);
  });

  constructor() {
    super();
    // The preview is drawn by the very script that the writer will host.
    import(new URL("attrition.js", import.meta.url).href).catch((error) => {
      this.status = `The preview could not be loaded: ${messageOf(error)}`;
    });
  }

  get #isFromTable(): boolean {
    const { kind, fromTable = this.project.games.visit !== null } = this.design;
    return fromTable && kind !== "chart";
  }

  protected override willUpdate(): void {
    const { loaded, rules, games } = this.project;
    if (rules !== this.#rules) this.#takeUpRules();
    const position = this.#isFromTable ? this.#position() : undefined;
    const { description } = position ? games.table.match : this.project;
    const variants = position ? [] : description.variants.filter(({ id }) => this.#rivals.has(id));
    const rival = position ? undefined : this.#rivals.get(this.design.versus);
    this.#offer = {
      subjects: subjectsOf(this.design.kind, description, this.changing),
      variants: variants.map(({ id, name }) => [id, name]),
      controls: description.controls
        .filter(({ path }) => !rival || rival.control(path))
        .map(({ path, label }) => [path, label]),
    };
    this.design = fitted(this.design, this.#offer);

    const draft = this.project.isShipped(loaded) ? loaded : { ...loaded, shipped: null };
    const markup = markupOf(this.design, draft, description.name, position);
    if (markup.slug === this.#markup?.slug) return;
    this.#markup = markup;
    this.status = "";
    void fragmentOf({ draft: { ...loaded, seed: position?.replay.seed ?? loaded.seed } }).then(
      (fragment) => {
        if (markup === this.#markup) this.shared = new URL(fragment, location.href).href;
      },
    );
    this.#preview = document.createElement(markup.tag);
    for (const [name, value] of Object.entries(attributesOf(markup, asData))) {
      this.#preview.setAttribute(name, value);
    }
    this.#preview.addEventListener("attrition-report", ({ detail }) => {
      const ids = detail.report.tables.by_round?.rows.map(({ id }) => id) ?? [];
      this.changing = new Set([...this.changing, ...ids]);
    });
    this.#resizing.disconnect();
    this.#resizing.observe(this.#preview);
  }

  #takeUpRules(): void {
    const { engine, loaded, rules, description } = this.project;
    this.#rules = rules;
    this.changing = new Set();
    this.#rivals.clear();
    for (const { id } of description.variants) {
      try {
        if (String(loaded.variants) !== id)
          this.#rivals.set(id, compile(engine, { ...loaded, variants: [id] }));
      } catch {
        // It is not offered.
      }
    }
  }

  /** The writer's notes are not for readers. */
  #position(): Position {
    const { table } = this.project.games;
    return { replay: table.record({ ...table.kept, notes: [] }), step: table.match.view.step };
  }

  protected override render() {
    const { design } = this;
    const change = (changes: Partial<Design>) => {
      this.design = { ...design, ...changes };
    };
    const { round, step } = this.project.games.table.match.view;
    const fromTable = this.#isFromTable;
    return html`<section class="panel choices" aria-labelledby="design">
        <h2 id="design">Embed a figure</h2>
        <p class="help">A figure is a game or a chart for your own page. It has the rules, variant, values and seed that are on the table.
          <a href="article/index.html" target="_blank">An article with five figures</a> shows what they can do.</p>
        ${choices(design, this.#offer, change)}
        ${
          design.kind !== "chart"
            ? html`<label><input type="checkbox" .checked=${live(fromTable)} @change=${() => change({ fromTable: !fromTable })}>Start from the game on the table${step > 0 ? `, in round ${round}` : ""}</label>
              ${fromTable ? nothing : html`<p class="help">To start from a game that goes a certain way, look for one with <b>Find</b> in the Lab, watch it, and come back.</p>`}`
            : nothing
        }
      </section>
      <section class="preview" aria-label="Preview">${this.#preview}</section>
      <div class="forms">${this.#forms()}</div>
      <p class="status" role="status">${this.status || nothing}</p>`;
  }

  #forms() {
    const { folder } = this;
    const markup = this.#markup;
    return html`<section class="panel" aria-labelledby="lines">
        <h3 id="lines">Two lines of HTML</h3>
        <p class="help">For a site of your own. Unpack the files into this folder there, and paste the lines into your page. All your figures can share the folder.</p>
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
          frameOf(markup, this.height),
          this.#saver("Save the page", "html", () => singlePage(markup)),
        )}
      </section>
      <section class="panel" aria-labelledby="picture">
        <h3 id="picture">A picture with a link</h3>
        <p class="help">For a host that allows no scripts. It shows the preview as it stands, and leads to wherever the game can be played.</p>
        ${textField("Link", this.link, "these rules on this site", (text) => Object.assign(this, { link: text }))}
        ${this.link ? nothing : localWarning}
        ${this.#code(
          "The linked picture",
          linkedPicture(markup, folder, this.link || this.shared),
          this.#saver("Save the picture", "png", () => pictureOf(this.#preview)),
        )}
      </section>`;
  }

  #code(name: string, text: string, saver: unknown) {
    const copy = () => this.#attempt("Copied.", () => navigator.clipboard.writeText(text));
    return html`<textarea readonly rows="7" aria-label=${name} .value=${text}></textarea>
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
