import { html } from "lit";
import { Match, type Thinker } from "../../match/match";
import { learns } from "../../shared/bots";
import "../../table/table";
import { words } from "../attributes";
import { type FigureView, sideBySide, type Version, type ViewContext } from "../figure-view";
import { Autoplay, type Opening } from "./opening";

interface VersionTable extends Version {
  match: Match;
  /** The reader has moved this game on from its opening. */
  played: boolean;
  stop(): void;
}

/** A whole table for each version of the rules. */
export class Tables implements FigureView {
  readonly #tables: VersionTable[];

  constructor(
    private readonly context: ViewContext,
    private readonly opening: Opening,
    private readonly thinker?: Thinker,
  ) {
    const earlier = context.earlier instanceof Tables ? context.earlier.#tables : [];
    const dealt = context.versions.map((version, index) => {
      const { played = false, match } = earlier[index] ?? {};
      return { ...version, played, match: this.#deal(version, played ? match : undefined) };
    });
    this.#tables = dealt.map((table) => this.#watch(table));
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

  #deal({ rules, variant }: Version, continuing?: Match): Match {
    const { seed, bots: seats } = this.opening;
    const options = { seed, seats, variants: words(variant), thinker: this.thinker };
    if (continuing) return new Match(rules, { ...options, continuing, pace: continuing.pace });

    const autoplay = new Autoplay(rules, this.opening);
    // An unknown bot is refused now, and not in the middle of the game.
    const untried = Object.values(seats).filter((bot) => !learns(rules, bot));
    if (!autoplay.view.result) for (const bot of untried) autoplay.game.suggest(bot);
    return new Match(rules, { ...options, opening: autoplay.actions });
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
