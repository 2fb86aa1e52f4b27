import type { Control, Json, Replay, Ruleset } from "attrition-engine";
import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import base from "../shared/base.css";
import { controlField } from "../shared/control";
import control from "../shared/control.css";
import { messageOf } from "../shared/words";
import { overridesIn, words } from "./attributes";
import type { FigureElement } from "./attrition";
import figure from "./base-figure.css";
import { FigureEngines, type Share, wholeEngine } from "./engines/figure-engines";
import type { FigureView, MakeView, Version, ViewContext } from "./figure-view";
import type { Source } from "./source";

const mostControls = 3;
/** How near the screen a figure comes before it loads. */
const near = { rootMargin: "400px" };

/** What both figures do in someone else's page: wait, load, offer controls, fail and leave. */
export abstract class BaseFigure extends LitElement implements FigureElement {
  static override styles = [base, control, figure];

  @property() ruleset = "";
  @property() src = "";
  @property() variant = "";
  @property() versus = "";
  @property() set = "";
  @property() seed = "";
  @property() controls = "";
  @property() bots = "";
  @property() show = "";

  /** It needs an engine that has `simulate`. */
  protected abstract readonly simulates: boolean;
  protected abstract readSource(): Promise<Source>;
  protected abstract loadView(): Promise<MakeView>;

  /** Held from when the figure comes near the screen until it leaves the page. */
  #engines: FigureEngines | undefined;
  #source: Promise<Source> | undefined;
  #view: FigureView | undefined;
  #fields: Control[] = [];
  #written: Json[] = [];
  /** What the reader has changed, by path. */
  #changes: Record<string, Json> = {};
  #problem = "";
  /** Only the latest opening may show its result. */
  #opening = new AbortController();

  readonly #approach = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    this.#approach.disconnect();
    this.#engines ??= new FigureEngines();
    void this.#open(this.#engines);
  }, near);

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#engines) this.#approach.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#approach.disconnect();
    // A figure that is only being moved keeps its game.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#clear();
      this.#engines?.end();
      this.#engines = undefined;
      this.requestUpdate();
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size === 0 || !this.#engines) return;
    this.#clear();
    void this.#open(this.#engines);
  }

  protected override render() {
    const waiting = !this.#view && !this.#problem;
    return html`${waiting ? html`<p class="waiting" part="message">Loading…</p>` : nothing}
      ${this.#view?.render()}
      ${this.#problem ? html`<p class="problem" part="message" role="alert">${this.#problem}</p>` : nothing}
      ${this.#fields.length > 0 ? this.#controls() : nothing}`;
  }

  #controls() {
    return html`<div class="controls" part="controls">${this.#fields.map((field, index) => {
      const written = this.#written[index] ?? null;
      return controlField(field, written, (value) => this.#change(field.path, value, written));
    })}</div>`;
  }

  #change(path: string, value: Json | undefined, written: Json): void {
    if (value === undefined) delete this.#changes[path];
    else this.#changes[path] = value;
    this.#tell("attrition-change", { path, value: value ?? written });
    if (this.#engines) void this.#open(this.#engines);
  }

  #clear(): void {
    this.#opening.abort();
    this.#view?.close?.();
    this.#view = this.#source = undefined;
    this.#fields = [];
    this.#changes = {};
    this.#problem = "";
  }

  async #open(engines: FigureEngines): Promise<void> {
    this.#opening.abort();
    this.#opening = new AbortController();
    const { signal } = this.#opening;
    try {
      this.#source ??= this.readSource();
      const source = await this.#source;
      if (signal.aborted) return;
      const work = this.loadView().then((makeView) => async (share: Share, text: string) => {
        if (!signal.aborted) await this.#showView(share, { ...source, text }, makeView);
      });
      const mentions = ` ${this.set} ${this.controls}`;
      await engines.use({ source, mentions, simulates: this.simulates }, work);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  async #showView(
    { running, engine, bots }: Share,
    source: Source,
    makeView: MakeView,
  ): Promise<void> {
    const superseded = this.#opening.signal;
    let replay: Replay | undefined;
    if (source.kind === "replay") {
      engine.replay(source.text); // It says where a replay is damaged.
      replay = JSON.parse(source.text);
    }
    const set = { ...overridesIn(this.set), ...this.#changes };
    const version = (variant: string): Version => {
      const options = { variants: words(variant), set, file: source.file };
      const rules = engine.ruleset(replay?.ruleset ?? source.text, options);
      return { variant, rules, title: this.versus ? titleOf(rules, variant) : "" };
    };
    const first = version(this.variant);
    const versions = this.versus ? [first, version(this.versus)] : [first];
    const fields = fieldsOf(first.rules, words(this.controls));

    const earlier = this.#view;
    // The old view stays up while bots play the opening, but a slider must not jump back meanwhile.
    if (earlier) this.#fields = fields;
    const view = await makeView({
      versions,
      seed: replay?.seed ?? (this.seed || "1"),
      replay,
      earlier,
      running,
      bots,
      superseded,
      redraw: () => this.requestUpdate(),
      tell: this.#tell,
      fail: (error) =>
        running.isSmall && error instanceof WebAssembly.RuntimeError
          ? this.#openOnWhole()
          : this.#fail(error),
    });
    if (superseded.aborted) return view.close?.();
    earlier?.close?.();
    (this.renderRoot as ShadowRoot).adoptedStyleSheets = [
      ...BaseFigure.styles,
      ...(view.styles ?? []),
    ];
    this.#view = view;
    this.#fields = fields;
    this.#problem = "";
    this.requestUpdate();
    if (earlier) return;
    this.#written = fields.map(({ value }) => value);
    void this.updateComplete.then(() => this.#tell("attrition-ready", null));
  }

  /** For a view that has stopped the small engine since it opened. */
  #openOnWhole(): void {
    if (!this.#engines) return;
    wholeEngine().catch(() => {}); // Opening takes it up, or meets its failure.
    void this.#open(this.#engines);
  }

  #fail(error: unknown): void {
    const message = messageOf(error);
    this.#problem = this.#view ? message : `This figure cannot be shown.\n${message}`;
    this.requestUpdate();
    this.#tell("attrition-error", { message });
  }

  readonly #tell: ViewContext["tell"] = (name, detail) => {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  };
}

function titleOf(rules: Ruleset, variant: string): string {
  const { variants } = rules.describe();
  const names = words(variant).map((id) => variants.find((each) => each.id === id)?.name);
  return names.join(", ") || "As written";
}

function fieldsOf(rules: Ruleset, paths: string[]): Control[] {
  if (paths.length > mostControls) throw new Error(`It can have ${mostControls} controls at most.`);
  return paths.map((path) => {
    const field = rules.control(path);
    if (!field) throw new Error(`These rules have no key “${path}” to control.`);
    // Help that speaks of code is for a designer, and would only puzzle a reader.
    return { ...field, help: /[`_]/.test(field.help) ? "" : field.help, illustrative: false };
  });
}
