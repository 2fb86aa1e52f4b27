import type { Replay } from "attrition-engine";
import type { Branch, KeptGame } from "../keep/work";
import type { Draft } from "../shared/draft";
import { Observable } from "../shared/observable";
import { navigation } from "../site/navigation";
import type { Project } from "../site/project";
import { Playtest } from "./playtest";

export interface ReplayFile {
  name: string;
  text: string;
}

/** The games of a project: its own, a recorded one that is being looked at, and the testers'. */
export class Games extends Observable {
  own!: Playtest;
  visit: Playtest | null = null;
  /** Testers' games. They stay while other projects are opened. */
  replays: readonly ReplayFile[] = [];

  #unwatchOwn: (() => void) | undefined;

  constructor(private readonly project: Project) {
    super();
  }

  /** The game that is on the table. */
  get table(): Playtest {
    return this.visit ?? this.own;
  }

  /** Another project has been opened, perhaps with a game in progress. */
  begin(kept: KeptGame | undefined): void {
    const { rules, loaded } = this.project;
    this.#unwatchOwn?.();
    this.own = new Playtest(rules, loaded.seed, kept, this.own?.match.pace);
    this.#unwatchOwn = this.own.watch(() => this.project.onWork?.());
    this.visit = null;
  }

  /** A changed rule keeps the game going; another seed or variant deals a new one. */
  follow(was: Draft): void {
    const { rules, loaded } = this.project;
    const goesOn = loaded.variants.join() === was.variants.join() && loaded.shipped === was.shipped;
    this.visit = null;
    this.own.playUnder(rules, loaded.seed, goesOn);
  }

  /** Deals the next seed. */
  deal(): void {
    const { project } = this;
    project.change({ seed: String(BigInt.asUintN(64, BigInt(project.loaded.seed) + 1n)) });
  }

  openBranch(branch: Branch): void {
    const { table, project } = this;
    table.openBranch(branch);
    if (table === this.own && branch.seed !== project.loaded.seed)
      project.change({ seed: branch.seed });
  }

  /** Goes to the table, and opens a recorded game there after `step` actions. */
  show(replay: Replay, step = 0): void {
    const { seed, notes, actions } = replay;
    const moves = actions.map((action) => ({ action, chosen: true }));
    const game = { seed, moves, notes, step, seats: {}, branches: [] };
    const { rules } = this.project.engine.replay(replay);
    this.visit = new Playtest(rules, seed, game, this.own.match.pace);
    this.visit.match.notice =
      "A recorded game. Step through it with Redo, or play on from anywhere.";
    this.changed();
    navigation.go("Play");
  }

  endVisit(): void {
    this.visit = null;
    this.changed();
  }

  /** Adds to the testers' games, and goes to their report. */
  receive(replays: readonly ReplayFile[]): void {
    const byText = new Map([...this.replays, ...replays].map((file) => [file.text, file]));
    this.replays = [...byText.values()];
    this.changed();
    navigation.go("Share");
  }

  forgetReplays(): void {
    this.replays = [];
    this.changed();
  }
}
