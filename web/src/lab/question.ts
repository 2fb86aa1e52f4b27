import type { Answer, Description, Replay, Ruleset, RunOptions } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import "../charts/chart";
import type { Watch } from "../charts/chart";
import type { Figure } from "../charts/figure";
import base from "../shared/base.css";
import { compile, type Draft } from "../shared/draft";
import { counted, messageOf } from "../shared/words";
import { choice, textField } from "../site/fields";
import forms from "../site/forms.css";
import { pool } from "../site/pool";
import { ProjectElement } from "../site/project-element";
import { type Bots, Players } from "./players";
import question from "./question.css";
import { Run, type Said } from "./run";

interface AnyAnswer extends Pick<Answer, "caveats"> {
  findings: unknown[];
  games?: number;
  bots?: Record<string, string>;
}

/** An answer, with what it was asked about. */
export interface Asked<Result> extends Said<Result> {
  draft: Draft;
  description: Description;
  /** Those that play a first look. */
  quickBots: Bots | undefined;
}

const sizes = [100, 1000, 10_000, 100_000, 1_000_000];

/** One of the lab's questions. Once it has been asked, it is asked again whenever anything changes. */
export abstract class Question<Result extends AnyAnswer> extends ProjectElement {
  static override styles = [base, forms, question];

  abstract readonly heading: string;
  protected abstract readonly intro: string;
  /** What the games field is called; empty where no bots play. */
  protected readonly gamesLabel: string = "Games";
  /** It is asked as soon as it is shown. */
  protected readonly asksAtOnce: boolean = false;
  /** `greedy` answers it while better bots learn. */
  protected readonly looksFirst: boolean = true;

  protected get takesMeasures(): boolean {
    return false;
  }

  protected abstract ask(rules: Ruleset, options: RunOptions<Result>): Promise<Result>;
  protected abstract results(asked: Asked<Result>): unknown;
  protected form(): unknown {
    return nothing;
  }
  /** Why it cannot be asked of these rules, if it cannot. */
  protected obstacle(): unknown {
    return undefined;
  }
  protected worded(sentence: string): string {
    return sentence;
  }
  /** The draft that it is about. */
  protected subject(): Draft {
    return this.project.loaded;
  }
  /** The draft under which some of an answer's games were played. */
  protected draftBehind({ draft }: Asked<Result>, { variants = [], set }: Watch): Draft {
    return {
      ...draft,
      variants: [...draft.variants, ...variants],
      overrides: { ...draft.overrides, ...set },
    };
  }

  /** Unless it is set, the engine chooses. */
  @state() protected games: number | undefined = 1000;
  @state() protected measures: string[] = [];
  /** It stays on show until the next run has something to say. */
  @state() protected asked: Asked<Result> | undefined;
  @state() private error = "";

  #players: Players | undefined;
  #run: Run<Result> | undefined;
  #ranFor: Draft | undefined;
  /** Set while one of its games is watched. Its run then goes on, unless the rules change. */
  #endWatching: (() => void) | undefined;

  protected get players(): Players {
    this.#players ??= new Players(this.project);
    return this.#players;
  }

  protected get isRunning(): boolean {
    return this.#run?.state === "running";
  }

  run(): void {
    this.#run?.stop();
    this.#run = undefined;
    const { engine, loaded, rules: current } = this.project;
    this.#ranFor = loaded;
    this.error = "";
    this.requestUpdate();
    if (this.obstacle()) return;
    try {
      const draft = this.subject();
      const rules = draft === loaded ? current : compile(engine, draft);
      const { games, measures, players } = this;
      const options = { games, measures, seed: draft.seed, bots: players.bots };
      const quickBots = players.firstLook(rules);
      const run = new Run<Result>(
        (given) => this.ask(rules, given),
        options,
        this.looksFirst ? quickBots : undefined,
      );
      this.#follow(run, { draft, description: rules.describe(), quickBots });
    } catch (error) {
      Object.assign(this, { error: messageOf(error), asked: undefined });
    }
  }

  #follow(run: Run<Result>, about: Omit<Asked<Result>, keyof Said<Result>>): void {
    this.#run = run;
    run.watch(() => {
      if (this.#run !== run) return;
      const { said, error } = run;
      if (said && said.result !== this.asked?.result) this.asked = { ...said, ...about };
      if (error) Object.assign(this, { error, asked: undefined });
      this.requestUpdate();
    });
  }

  /** For a field of the form to call, after changing its value. */
  protected changed(): void {
    this.requestUpdate();
    if (this.#ranFor) this.run();
  }

  #cancel(): void {
    this.#run?.stop();
    // What is on show is then an earlier run's.
    if (!this.#run?.said) this.asked = undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#endWatching?.();
    this.#endWatching = undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (!this.isRunning || this.#endWatching) return;
    this.#cancel();
    if (this.asksAtOnce) this.#ranFor = undefined;
  }

  protected override willUpdate(): void {
    const isStale = this.#ranFor ? this.#ranFor !== this.project.loaded : this.asksAtOnce;
    if (isStale && this.isConnected) this.run();
  }

  protected override render() {
    const { asked, isRunning } = this;
    const obstacle = this.obstacle();
    return html`<section class="panel" aria-labelledby="title" @watch=${this.#watch}>
      <h2 id="title">${this.heading}</h2>
      <p class="help">${this.intro}</p>
      ${this.form()}
      ${obstacle ? html`<p class="notice">${obstacle}</p>` : this.toolbar()}
      ${this.error ? html`<p class="problem" role="alert">${this.error}<attrition-help topic="lab"></attrition-help></p>` : nothing}
      <div class="answer ${this.#run?.said ? "" : "stale"}" aria-busy=${isRunning}>
        ${asked && !obstacle ? [this.#firstLookNotice(asked), guard([asked], () => [this.sentences(asked), this.results(asked)])] : nothing}
      </div>
    </section>`;
  }

  protected isFirstLook(asked: Asked<Result>): boolean {
    return asked.isFirstLook;
  }

  #firstLookNotice(asked: Asked<Result>) {
    if (!this.isFirstLook(asked)) return nothing;
    return html`<p class="first-look"><b>First look</b> by the greedy bot, which sees one action ahead.
      ${this.isRunning ? "The learner's figures will replace it, and" : "The learner's figures"} may be very different.</p>`;
  }

  protected sentences(asked: Asked<Result>): unknown {
    return [this.list(asked.result.findings.map(String), "findings"), this.caveats(asked)];
  }

  protected caveats(asked: Asked<Result>) {
    const isTold = (caveat: string) =>
      this.isFirstLook(asked) && caveat.startsWith("This is a first look");
    return this.list(
      asked.result.caveats.filter((caveat) => !isTold(caveat)),
      "caveats",
    );
  }

  private list(sentences: string[], kind: string) {
    if (sentences.length === 0) return nothing;
    return html`<ul class=${kind}>${sentences.map((sentence) => html`<li>${this.worded(sentence)}</li>`)}</ul>`;
  }

  protected toolbar(): unknown {
    const { isRunning } = this;
    return html`${this.gamesLabel ? this.settings() : nothing}
      <div class="toolbar running">
        <button class="button run ${isRunning ? "" : "primary"}" @click=${isRunning ? this.#cancel : this.run}>${isRunning ? "Cancel" : "Run"}</button>
        ${this.tools()}
        ${isRunning ? this.#run?.progress() : nothing}
        <p class="help status" role="status">${isRunning ? html`<span class="spoken">Working…</span>` : this.#status()}</p>
      </div>`;
  }

  protected settings(): unknown {
    return html`<div class="toolbar">${this.#gamesField()}${this.players.fields(() => this.changed())}${this.#measuresField()}</div>`;
  }

  /** Buttons to go beside Run. */
  protected tools(): unknown {
    return nothing;
  }

  protected figures(figures: (Figure | undefined)[], size: "small" | "usual" | "wide" = "usual") {
    const basis = this.asked ? this.basisOf(this.asked) : "";
    return html`<div class="figures ${size}">${figures.map((figure) =>
      figure?.data.length
        ? html`<attrition-figure .figure=${figure} .basis=${basis}></attrition-figure>`
        : nothing,
    )}</div>`;
  }

  /** Opens a recorded game on the table, after `step` actions. */
  protected show(replay: Replay, step = 0): void {
    const { project } = this;
    this.#endWatching?.();
    this.#endWatching = project.watch(() => {
      if (project.loaded !== this.#ranFor) this.#run?.stop();
    });
    project.games.show(replay, step);
  }

  /** The rules and the bots behind an answer, for whatever is saved from it. */
  protected basisOf(asked: Asked<Result>): string {
    const { draft, description } = asked;
    const variants = description.variants.filter(({ id }) => draft.variants.includes(id));
    const values = Object.entries(draft.overrides).map(
      ([path, value]) => `${path} = ${JSON.stringify(value)}`,
    );
    const rules = [description.name, ...variants.map(({ name }) => name), ...values].join(", ");
    return `${rules}. ${this.#played(asked)}`.trim();
  }

  #played(asked: Asked<Result>): string {
    const { result, draft, description } = asked;
    if (!result.bots) return "";
    const bots = { ...result.bots, ...this.#botsBehind(asked) };
    const seats = description.sides.map(({ id, name }) =>
      Object.hasOwn(result.bots ?? {}, id)
        ? `${name} by the ${bots[id]} bot`
        : `${name} by each strategy in turn`,
    );
    return `${counted(result.games ?? 0, "game")} from seed ${draft.seed}: ${seats.join(", ")}.`;
  }

  #botsBehind(asked: Asked<Result>): Bots {
    return (this.isFirstLook(asked) && asked.quickBots) || asked.bots;
  }

  #status(): string {
    if (!this.asked?.result.bots) return "";
    return `${this.#run?.state === "stopped" ? "Stopped early. " : ""}${this.#played(this.asked)} Brackets hold 95% intervals. Click a chart for more.`;
  }

  #gamesField() {
    const options = sizes.map((size) => [String(size), size.toLocaleString("en")] as const);
    return choice(
      this.gamesLabel,
      String(this.games ?? ""),
      this.asksAtOnce ? [["", "As needed"], ...options] : options,
      (size) => {
        this.games = size ? Number(size) : undefined;
        this.changed();
      },
    );
  }

  #measuresField() {
    if (!this.takesMeasures) return nothing;
    const example = `such as ${this.project.description.sides[0]?.id}.hp; round`;
    return textField("Also measure", this.measures.join("; "), example, (text) => {
      this.measures = text.split(";").flatMap((part) => part.trim() || []);
      this.changed();
    });
  }

  async #watch({ detail }: CustomEvent<Watch>): Promise<void> {
    const { asked } = this;
    if (!asked) return;
    const { engine } = this.project;
    const { game, round = 0 } = detail;
    try {
      const rules = compile(engine, this.draftBehind(asked, detail));
      const bots = this.#botsBehind(asked);
      const replay = await rules.learner.recording(game, { seed: asked.draft.seed, bots, pool });
      const events = round > 1 ? engine.replay(replay).view().events : [];
      if (this.isConnected) this.show(replay, events.find((event) => event.round >= round)?.step);
    } catch (error) {
      this.error = messageOf(error);
    }
  }
}

/** A question about good play, which spends its games as it sees fit. */
export abstract class Inspection<Result extends AnyAnswer> extends Question<Result> {
  protected override readonly asksAtOnce = true;
  protected override readonly looksFirst: boolean = false;
  protected override games: number | undefined = undefined;

  protected override settings() {
    return html`<details class="settings"><summary>Bots and games</summary>${super.settings()}</details>`;
  }
}
