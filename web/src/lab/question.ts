import type { Answer, Json, Ruleset, RunOptions } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { own } from "../shared/own";
import "../charts/chart";
import type { Watch } from "../charts/chart";
import type { Figure } from "../charts/figure";
import base from "../shared/base.css";
import { compile, type Draft } from "../shared/draft";
import { counted, messageOf } from "../shared/words";
import { choice } from "../site/fields";
import forms from "../site/forms.css";
import { pool } from "../site/pool";
import { ProjectElement } from "../site/project-element";
import question from "./question.css";

type Said = Pick<Answer, "findings" | "caveats"> & {
  games?: number;
  bots?: Record<string, string>;
};

/** An answer, with what it was asked about. */
export interface Asked<Result> {
  result: Result;
  draft: Draft;
  description: ReturnType<Ruleset["describe"]>;
}

/** One of the lab's questions. Once it has been asked, it is asked again whenever anything changes. */
export abstract class Question<Result extends Said> extends ProjectElement {
  static override styles = [base, forms, question];

  abstract readonly heading: string;
  protected abstract readonly intro: string;
  /** What the games field is called; empty where no bots play. */
  protected readonly gamesLabel: string = "Games";

  protected abstract ask(rules: Ruleset, options: RunOptions<Result>): Promise<Result>;
  protected abstract results(asked: Asked<Result>): unknown;
  protected form(): unknown {
    return nothing;
  }
  protected worded(sentence: string): string {
    return sentence;
  }
  /** The draft that it is about. */
  protected subject(): Draft {
    return this.project.loaded;
  }

  @state() protected games = 1000;
  @state() protected asked: Asked<Result> | undefined;
  @state() private bots: Record<string, string> = {};
  @state() private error = "";
  @state() private running: AbortController | undefined;
  /** From 0 to 1, for the answer on show. */
  @state() private progress = 0;

  #ranFor: Draft | undefined;

  async run(): Promise<void> {
    this.running?.abort();
    const running = new AbortController();
    const { signal } = running;
    Object.assign(this, { running, error: "", progress: 0 });
    const { engine, loaded, rules: current } = this.project;
    this.#ranFor = loaded;
    try {
      const draft = this.subject();
      const rules = draft === loaded ? current : compile(engine, draft);
      const description = rules.describe();
      const show = (result: Result, progress: number) => {
        if (!signal.aborted)
          Object.assign(this, { asked: { result, draft, description }, progress });
      };
      const result = await this.ask(rules, {
        games: this.games,
        seed: draft.seed,
        bots: this.#chosenBots(),
        onProgress: ({ done, games, report }) => show(report, done / games),
        signal,
        pool,
      });
      show(result, 1);
    } catch (error) {
      if (!signal.aborted) Object.assign(this, { error: messageOf(error), asked: undefined });
    }
    if (this.running === running) this.running = undefined;
  }

  /** For a field of the form to call, after changing its value. */
  protected changed(): void {
    this.requestUpdate();
    if (this.#ranFor) void this.run();
  }

  #cancel(): void {
    this.running?.abort();
    this.running = undefined;
    // What is on show is then an earlier run's.
    if (this.progress === 0) this.asked = undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.running) this.#cancel();
  }

  protected override willUpdate(): void {
    const { loaded } = this.project;
    if (this.#ranFor && this.#ranFor !== loaded) void this.run();
  }

  protected override render() {
    const { asked, running } = this;
    const list = (sentences: string[], kind: string) =>
      sentences.length === 0
        ? nothing
        : html`<ul class=${kind}>${sentences.map((sentence) => html`<li>${this.worded(sentence)}</li>`)}</ul>`;
    return html`<section class="panel" aria-labelledby="title" @watch=${this.#watch}>
      <h2 id="title">${this.heading}</h2>
      <p class="help">${this.intro}</p>
      ${this.form()}
      ${this.toolbar()}
      ${this.error ? html`<p class="problem" role="alert">${this.error}</p>` : nothing}
      <div class="answer" aria-busy=${running !== undefined}>
        ${asked ? [list(asked.result.findings, "findings"), list(asked.result.caveats, "caveats")] : nothing}
        ${guard([asked], () => asked && this.results(asked))}
      </div>
    </section>`;
  }

  protected toolbar(): unknown {
    const { running } = this;
    return html`<div class="toolbar">
        ${this.gamesLabel ? this.#playerFields() : nothing}
        <button class="button primary" @click=${running ? this.#cancel : this.run}>${running ? "Cancel" : "Run"}</button>
        ${running ? html`<progress aria-label="Progress" value=${this.progress || nothing}></progress>` : nothing}
      </div>
      <p class="help" role="status">${this.#status()}</p>`;
  }

  protected figures(figures: (Figure | undefined)[], size: "small" | "usual" | "wide" = "usual") {
    return html`<div class="figures ${size}">${figures.map((figure) =>
      figure?.data.length ? html`<attrition-figure .figure=${figure}></attrition-figure>` : nothing,
    )}</div>`;
  }

  /** A side's own bot may be `search`, which is far too slow to follow a slider unless asked for. */
  #chosenBots(): Record<string, string> {
    return Object.fromEntries(
      this.project.description.sides.map(({ id, bot }) => [
        id,
        own(this.bots, id) ?? (bot && !bot.startsWith("search") ? bot : "greedy"),
      ]),
    );
  }

  #playerFields() {
    const { description, library } = this.project;
    const sizes = [100, 1000, 10_000, 100_000, 1_000_000];
    const bots = library.bots.map(({ id, name }) => [id, `${name} bot`] as const);
    return [
      choice(
        this.gamesLabel,
        String(this.games),
        sizes.map((size) => [String(size), size.toLocaleString("en")]),
        (size) => {
          this.games = Number(size);
          this.changed();
        },
      ),
      description.sides.map(({ id, name }) =>
        choice(`${name} played by`, this.#chosenBots()[id] ?? "", bots, (chosen) => {
          this.bots = { ...this.bots, [id]: chosen };
          this.changed();
        }),
      ),
    ];
  }

  #status(): string {
    if (this.running) return "Working…";
    if (!this.asked?.result.bots) return "";
    const { result, draft, description } = this.asked;
    const seats = description.sides.map(
      ({ id, name }) => `${name} by the ${result.bots?.[id]} bot`,
    );
    const games = this.progress < 1 ? "Stopped early. Games" : counted(result.games ?? 0, "game");
    return `${games} from seed ${draft.seed}: ${seats.join(", ")}. Brackets hold 95% intervals. Click a chart for its games.`;
  }

  #watch({ detail: { game, variants = [], set, round = 0 } }: CustomEvent<Watch>): void {
    if (!this.asked) return;
    const { engine } = this.project;
    const { draft, result } = this.asked;
    const overrides: Record<string, Json> = { ...draft.overrides, ...set };
    try {
      const rules = compile(engine, {
        ...draft,
        variants: [...draft.variants, ...variants],
        overrides,
      });
      const replay = rules.recording(game, { seed: draft.seed, bots: result.bots });
      const events = round > 1 ? engine.replay(replay).view().events : [];
      this.project.games.show(replay, events.find((event) => event.round >= round)?.step);
    } catch (error) {
      this.error = messageOf(error);
    }
  }
}
