import type { Control, Engine, Json, Replay, Ruleset } from "attrition-engine";
import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import base from "../shared/base.css";
import { controlField } from "../shared/control";
import control from "../shared/control.css";
import { messageOf } from "../shared/words";
import { overridesIn, words } from "./attributes";
import type { FigureElement } from "./attrition";
import { Lease } from "./engines/lease";
import type { Exhibit, Stage, Version } from "./exhibit";
import guest from "./guest.css";
import type { Source } from "./source";

const mostControls = 3;
/** How near the screen a figure comes before it loads. */
const near = { rootMargin: "400px" };

/** What both figures do in someone else's page: wait, load, offer controls, fail and leave. */
export abstract class Guest extends LitElement implements FigureElement {
  static override styles = [base, control, guest];

  @property() ruleset = "";
  @property() src = "";
  @property() variant = "";
  @property() versus = "";
  @property() set = "";
  @property() seed = "";
  @property() controls = "";
  @property() bots = "";
  @property() show = "";

  /** Only the whole engine can. */
  protected abstract readonly simulates: boolean;
  protected abstract readSource(): Promise<Source>;
  protected abstract loadExhibitor(): Promise<(stage: Stage) => Exhibit>;

  /** Held from when the figure comes near the screen until it leaves the page. */
  #lease: Lease | undefined;
  #source: Promise<Source> | undefined;
  #exhibit: Exhibit | undefined;
  #fields: Control[] = [];
  #written: Json[] = [];
  /** What the reader has changed, by path. */
  #changes: Record<string, Json> = {};
  #problem = "";
  /** Only the latest opening may show its result. */
  #openings = 0;

  readonly #approach = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    this.#approach.disconnect();
    this.#lease ??= new Lease();
    void this.#open(this.#lease);
  }, near);

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#lease) this.#approach.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#approach.disconnect();
    // A figure that is only being moved keeps its game.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#clear();
      this.#lease?.end();
      this.#lease = undefined;
      this.requestUpdate();
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size === 0 || !this.#lease) return;
    this.#clear();
    void this.#open(this.#lease);
  }

  protected override render() {
    const waiting = !this.#exhibit && !this.#problem;
    return html`${waiting ? html`<p class="waiting" part="message">Loading…</p>` : nothing}
      ${this.#exhibit?.render()}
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
    if (this.#lease) void this.#open(this.#lease);
  }

  #clear(): void {
    this.#openings++;
    this.#exhibit?.close?.();
    this.#exhibit = this.#source = undefined;
    this.#fields = [];
    this.#changes = {};
    this.#problem = "";
  }

  async #open(lease: Lease): Promise<void> {
    const opening = ++this.#openings;
    const isLatest = () => opening === this.#openings;
    try {
      this.#source ??= this.readSource();
      const source = await this.#source;
      if (!isLatest()) return;
      const work = this.loadExhibitor().then((exhibitor) => (engine: Engine, text: string) => {
        if (isLatest()) this.#stage(engine, { ...source, text }, exhibitor);
      });
      const mentions = ` ${this.set} ${this.controls}`;
      await lease.use({ source, mentions, simulates: this.simulates }, work);
    } catch (error) {
      if (isLatest()) this.#fail(error);
    }
  }

  #stage(engine: Engine, source: Source, exhibitor: (stage: Stage) => Exhibit): void {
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

    const earlier = this.#exhibit;
    const exhibit = exhibitor({
      versions,
      seed: replay?.seed ?? (this.seed || "1"),
      replay,
      earlier,
      redraw: () => this.requestUpdate(),
      tell: this.#tell,
      fail: (error) => this.#fail(error),
    });
    earlier?.close?.();
    (this.renderRoot as ShadowRoot).adoptedStyleSheets = [
      ...Guest.styles,
      ...(exhibit.styles ?? []),
    ];
    this.#exhibit = exhibit;
    this.#fields = fields;
    this.#problem = "";
    this.requestUpdate();
    if (earlier) return;
    this.#written = fields.map(({ value }) => value);
    void this.updateComplete.then(() => this.#tell("attrition-ready", null));
  }

  #fail(error: unknown): void {
    const message = messageOf(error);
    this.#problem = this.#exhibit ? message : `This figure cannot be shown.\n${message}`;
    this.requestUpdate();
    this.#tell("attrition-error", { message });
  }

  readonly #tell: Stage["tell"] = (name, detail) => {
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
    return field;
  });
}
