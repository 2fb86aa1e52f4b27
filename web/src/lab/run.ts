import type { RunOptions } from "attrition-engine";
import { html } from "lit";
import { Observable } from "../shared/observable";
import { messageOf, wholePercent } from "../shared/words";
import { pool } from "../site/pool";
import type { Bots } from "./players";

type Ask<Result> = (options: RunOptions<Result>) => Promise<Result>;

/** An answer, and who played for it. */
export interface Said<Result> {
  result: Result;
  bots: Bots;
  /** `greedy` stood in for bots that were still learning. */
  isFirstLook: boolean;
}

const firstLookGames = 200;
/** While bots still learn, as at each point of a sweep, a first look stays until this much is done. */
const enoughToShow = 0.5;

/** One asking of a question, in the page's workers. */
export class Run<Result> extends Observable {
  /** The answer so far. */
  said: Said<Result> | undefined;
  state: "running" | "done" | "stopped" = "running";
  error = "";

  readonly #stopping = new AbortController();
  readonly #looking = new AbortController();
  #hasLooked = false;
  #progress = 0;
  #learning: number | null = null;

  /** With `quickBots`, those give a first look if any others have to learn. */
  constructor(
    private readonly ask: Ask<Result>,
    private readonly options: RunOptions<Result> & { bots: Bots },
    private readonly quickBots?: Bots,
  ) {
    super();
    void this.#run();
  }

  stop(): void {
    if (this.state === "running") this.#end("stopped");
  }

  /** A bar, and what it is waiting for. */
  progress() {
    const learning = this.#learning;
    return html`<progress aria-label="Progress" value=${learning ?? this.#progress}></progress>
      <span class="help doing">${learning === null ? `Playing: ${wholePercent(this.#progress)}` : `Learning the game: ${wholePercent(learning)}`}</span>`;
  }

  async #run(): Promise<void> {
    const { signal } = this.#stopping;
    const { bots } = this.options;
    const show = (result: Result) => {
      this.#looking.abort();
      this.said = { result, bots, isFirstLook: false };
    };
    try {
      const result = await this.ask({
        ...this.options,
        signal,
        pool,
        onProgress: ({ done, games, learning, report }) => {
          this.#progress = done / (games || 1);
          this.#learning = learning;
          const waits =
            this.quickBots &&
            learning !== null &&
            !this.#looking.signal.aborted &&
            this.#progress < enoughToShow;
          if (waits) void this.#lookFirst(this.quickBots);
          else if (done > 0 && report !== this.said?.result) show(report);
          this.changed();
        },
      });
      if (signal.aborted) return;
      show(result);
      this.#end("done");
    } catch (error) {
      if (signal.aborted) return;
      this.error = messageOf(error);
      this.said = undefined;
      this.#end("stopped");
    }
  }

  async #lookFirst(bots: Bots): Promise<void> {
    if (this.#hasLooked) return;
    this.#hasLooked = true;
    const { signal } = this.#looking;
    const { games = firstLookGames } = this.options;
    await this.ask({
      ...this.options,
      bots,
      games: Math.min(games, firstLookGames),
      signal,
      pool,
      onProgress: ({ report }) => {
        if (signal.aborted) return;
        this.said = { result: report, bots, isFirstLook: true };
        this.changed();
      },
    }).catch(() => {}); // Whatever is wrong, the run itself will meet it too.
  }

  #end(state: Run<Result>["state"]): void {
    this.state = state;
    this.#stopping.abort();
    this.#looking.abort();
    this.changed();
  }
}
