import type { Ruleset } from "attrition-engine";
import { html } from "lit";
import type { FigureView, ViewContext } from "../figure-view";
import { Bots } from "./bots";

/** A bot that has to be trained. */
export interface Pupil {
  rules: Ruleset;
  side: string;
  bot: string;
}

type MakeView = (earlier: FigureView | undefined, bots: Bots) => Promise<FigureView>;

/** A view whose bots learn. It shows their progress, in workers, until they can play. */
export class Learning implements FigureView {
  readonly #closing = new AbortController();
  /** What a moved control has replaced, for the game to be carried on from. */
  readonly #earlier: FigureView | undefined;
  #view: FigureView | undefined;
  #share = 0;

  constructor(
    private readonly context: ViewContext,
    pupils: Pupil[],
    makeView: MakeView,
    readonly styles: CSSStyleSheet[],
  ) {
    // Asked now, since this stops the small engine, which has no such bots. The whole one is next.
    const untrained = pupils.filter(({ rules, side, bot }) => !rules.learner.isReady(side, bot));
    const { earlier } = context;
    this.#earlier = earlier instanceof Learning ? (earlier.#view ?? earlier.#earlier) : earlier;
    this.#train(untrained, makeView).catch((error) => {
      if (!this.#closing.signal.aborted) context.fail(error);
    });
  }

  render() {
    return (
      this.#view?.render() ??
      html`<p class="waiting" part="message"><label>The bot is learning this game… <progress value=${this.#share}></progress></label></p>`
    );
  }

  close(): void {
    this.#closing.abort();
    this.#view?.close?.();
  }

  async #train(pupils: Pupil[], makeView: MakeView): Promise<void> {
    const { signal } = this.#closing;
    const { borrowPool } = await import("../workers/pool");
    const pool = await borrowPool(this.context.running, signal);
    const onLearning = (share: number) => {
      this.#share = share;
      this.context.redraw();
    };
    for (const { rules, side, bot } of pupils)
      await rules.learner.prepare(side, bot, { pool, signal, onLearning });
    signal.throwIfAborted();
    this.#view = await makeView(this.#earlier, new Bots(this.context.bots, pool));
    if (signal.aborted) this.#view.close?.();
    this.context.redraw();
  }
}
