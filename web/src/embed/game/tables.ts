import { html } from "lit";
import { Match } from "../../match/match";
import "../../table/table";
import { words } from "../attributes";
import { type FigureView, sideBySide, type Version, type ViewContext } from "../figure-view";
import type { Bots } from "./bots";
import { Autoplay, type Opening } from "./opening";

/** A version, with the actions that lead to where the reader takes over. */
interface Dealt extends Version {
  actions: readonly string[];
}

interface VersionTable extends Dealt {
  match: Match;
  /** The reader has moved this game on from its opening. */
  played: boolean;
  stop(): void;
}

/** A whole table for each version of the rules. */
export class Tables implements FigureView {
  readonly #tables: VersionTable[];

  private constructor(
    private readonly context: ViewContext,
    private readonly opening: Opening,
    private readonly bots: Bots,
    versions: Dealt[],
  ) {
    const earlier = context.earlier instanceof Tables ? context.earlier.#tables : [];
    const dealt = versions.map((version, index) => {
      const { played = false, match } = earlier[index] ?? {};
      return { ...version, played, match: this.#deal(version, played ? match : undefined) };
    });
    this.#tables = dealt.map((table) => this.#watch(table));
  }

  static async open(context: ViewContext, opening: Opening, bots: Bots): Promise<Tables> {
    const versions = context.versions.map(async (version) => {
      const { actions } = await Autoplay.open(version.rules, opening, bots, context.superseded);
      return { ...version, actions };
    });
    return new Tables(context, opening, bots, await Promise.all(versions));
  }

  render() {
    return sideBySide(
      this.#tables,
      (table) =>
        html`<attrition-table part="table" .match=${table.match} @again=${() => this.#again(table)}></attrition-table>`,
    );
  }

  close(): void {
    for (const { stop } of this.#tables) stop();
  }

  #deal({ rules, variant, actions }: Dealt, continuing?: Match): Match {
    const { seed, bots: seats } = this.opening;
    const { thinker } = this.bots;
    const start = continuing ? { continuing, pace: continuing.pace } : { opening: actions };
    return new Match(rules, {
      seed,
      seats,
      variants: words(variant),
      thinker,
      thinksForAll: true,
      ...start,
    });
  }

  #watch(dealt: Omit<VersionTable, "stop">): VersionTable {
    const { match, variant } = dealt;
    const opened = match.view.step;
    let told = opened;
    const stop = match.watch(() => {
      const { view } = match;
      if (view.step === told) return;
      told = view.step;
      table.played ||= match.undoStep >= opened;
      this.context.tell("attrition-step", { variant, view });
      if (view.result) this.context.tell("attrition-over", { variant, view });
    });
    const table = { ...dealt, stop };
    return table;
  }

  /** The same deal again: the figure was chosen for it. */
  #again(table: VersionTable): void {
    table.stop();
    const fresh = this.#watch({ ...table, played: false, match: this.#deal(table) });
    this.#tables[this.#tables.indexOf(table)] = fresh;
    this.context.redraw();
  }
}
