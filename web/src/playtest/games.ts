import type { Replay } from "attrition-engine";
import { keepPace, keepReplays, keptPace, keptReplays, type ReplayFile } from "../keep/settings";
import type { KeptGame, Line } from "../keep/work";
import type { Draft } from "../shared/draft";
import { Observable } from "../shared/observable";
import { navigation } from "../site/navigation";
import type { Project } from "../site/project";
import { sharedMoves } from "./lines";
import { Playtest } from "./playtest";

/** The games of a project: its own, a recorded one that is being looked at, and the testers'. */
export class Games extends Observable {
  own!: Playtest;
  visit: Playtest | null = null;
  /** It can be gone back to, with whatever was played on from it. */
  lastVisit: Playtest | null = null;
  /** Testers' games. They stay while other projects are opened. */
  replays: readonly ReplayFile[] = [];

  #unwatchOwn: (() => void) | undefined;
  #pace = keptPace();

  constructor(private readonly project: Project) {
    super();
    void keptReplays().then((replays) => this.#setReplays([...replays, ...this.replays]));
  }

  /** The game that is on the table. */
  get table(): Playtest {
    return this.visit ?? this.own;
  }

  set pace(pace: number) {
    this.#pace = pace;
    for (const playtest of [this.own, this.lastVisit]) if (playtest) playtest.match.pace = pace;
    keepPace(pace);
    this.changed();
  }

  /** Another project has been opened, perhaps with a game in progress. */
  begin(kept: KeptGame | undefined): void {
    const { rules, loaded } = this.project;
    this.#unwatchOwn?.();
    this.own = new Playtest(rules, loaded, kept, this.#pace);
    this.#unwatchOwn = this.own.watch(() => this.project.onWork?.());
    this.visit = null;
  }

  /** A changed rule keeps the game going; another seed or variant deals a new one. */
  follow(was: Draft): void {
    const { rules, loaded } = this.project;
    const goesOn = loaded.variants.join() === was.variants.join() && loaded.shipped === was.shipped;
    this.visit = null;
    this.own.playUnder(rules, loaded, goesOn);
  }

  /** Deals the next seed. */
  deal(): void {
    const { project } = this;
    project.change({ seed: String(BigInt.asUintN(64, BigInt(project.loaded.seed) + 1n)) });
  }

  /** Puts a branch or an earlier game on the table, with its seed and its variants. */
  reopen(line: Line): void {
    const { table, project } = this;
    if (table !== this.own) {
      table.open(line);
      return;
    }
    const exists = (id: string) => project.description.variants.some((each) => each.id === id);
    const variants = (line.variants ?? []).filter(exists);
    const deal = { ...line, variants };
    if (sharedMoves(deal, table.kept) < 0) project.change({ seed: line.seed, variants });
    // A draft with a slip in it takes no other seed or variant.
    if (sharedMoves(deal, table.kept) >= 0) table.open(deal);
  }

  /** Goes to the table, and opens a recorded game there after `step` actions. */
  show(replay: Replay, step = 0): void {
    const { seed, notes, actions } = replay;
    const moves = actions.map((action) => ({ action, chosen: true }));
    const game = { seed, moves, notes, step, seats: {}, branches: [] };
    const { rules } = this.project.engine.replay(replay);
    this.lastVisit = new Playtest(rules, { seed }, game, this.#pace);
    this.lastVisit.match.notice =
      "A recorded game. Step through it with Redo, or play on from anywhere.";
    this.resumeVisit();
    navigation.go("Play");
  }

  resumeVisit(): void {
    this.visit = this.lastVisit;
    this.changed();
  }

  endVisit(): void {
    this.visit = null;
    this.changed();
  }

  /** Adds to the testers' games, and goes to their report. */
  receive(replays: readonly ReplayFile[]): void {
    this.#setReplays([...this.replays, ...replays]);
    void keepReplays(this.replays);
    navigation.go("Share");
  }

  forgetReplays(): void {
    this.#setReplays([]);
    void keepReplays([]);
  }

  #setReplays(replays: readonly ReplayFile[]): void {
    this.replays = [...new Map(replays.map((file) => [file.text, file])).values()];
    this.changed();
  }
}
