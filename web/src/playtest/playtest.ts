import type { Game, Note, Replay, Ruleset } from "attrition-engine";
import type { Branch, KeptGame, Line } from "../keep/work";
import { Match, type MatchOptions, type Move } from "../match/match";
import { Observable } from "../shared/observable";
import { counted } from "../shared/words";
import { thinker } from "../site/pool";

/** A match that can lay every card open, and that reports changes without making its bots play. */
class TestMatch extends Match {
  revealed = false;
  onChange: (() => void) | undefined;

  reveal(revealed: boolean): void {
    this.revealed = revealed;
    this.refresh();
  }

  /** Plays `moves` as far as they are legal, and goes back to `step`. */
  restore(moves: readonly Move[], step: number): void {
    this.carryOn(moves);
    this.refresh();
    this.goTo(step);
    this.spoiled = false;
    const cut = this.line.length < moves.length;
    this.notice = cut
      ? `Only ${this.line.length} of ${counted(moves.length, "action")} are legal under these rules.`
      : "";
  }

  protected override see(game: Game, viewer: string | null | undefined, since?: number) {
    return super.see(game, this.revealed ? undefined : viewer, since);
  }

  protected override changed(): void {
    if (this.revealed && this.handOver) {
      this.takeOver();
    } else {
      this.onChange?.();
      super.changed();
    }
  }
}

/** How many moves two lines share; -1 if they were not even dealt alike. */
export function sharedMoves(a: Line, b: Line): number {
  if (a.seed !== b.seed) return -1;
  const parting = a.moves.findIndex(({ action }, step) => action !== b.moves[step]?.action);
  return parting < 0 ? a.moves.length : parting;
}

/** A playtest: the match on the table, the notes on it, and the other ways that it has gone. */
export class Playtest extends Observable {
  match!: TestMatch;
  /** All of it as plain data. A new object only when something in it has changed. */
  kept: KeptGame;

  constructor(
    public rules: Ruleset,
    seed: string,
    kept?: KeptGame,
    pace?: number,
  ) {
    super();
    this.kept = kept ?? { seed, moves: [], notes: [], step: 0, seats: {}, branches: [] };
    this.#seat({ seed, pace, seats: kept?.seats }, kept?.seed === seed ? kept : undefined);
  }

  /** The same players, under other rules or with another deal. */
  playUnder(rules: Ruleset, seed: string, goOn: boolean): void {
    const { match } = this;
    // A side whose own bot has been edited follows the edit.
    const chosen = match.description.sides.filter(({ id, bot }) => match.seats[id] !== bot);
    const seats = Object.fromEntries(chosen.map(({ id }) => [id, match.seats[id] ?? null]));
    this.rules = rules;
    this.#seat({ seed, seats, pace: match.pace, continuing: goOn ? match : undefined });
  }

  addNote(text: string): void {
    const notes = [...this.kept.notes, { step: this.match.view.step, text }];
    this.#keep({ notes: notes.sort((a, b) => a.step - b.step) });
  }

  removeNote(note: Note): void {
    this.#keep({ notes: this.kept.notes.filter((other) => other !== note) });
  }

  keepBranch(name = ""): void {
    this.#keep({ branches: this.#withBranch(name) });
  }

  removeBranch(branch: Branch): void {
    this.#keep({ branches: this.kept.branches.filter((other) => other !== branch) });
  }

  /** Puts a branch on the table. The line that was there becomes one, unless it is one already. */
  openBranch(branch: Branch): void {
    const { pace, seats } = this.match;
    const { seed, moves, notes } = branch;
    this.kept = { ...this.kept, seed, moves, notes, branches: this.#withBranch("") };
    this.#seat({ seed, pace, seats }, { moves, step: moves.length });
  }

  /** A line played out under the present rules, as far as it is legal. */
  playOut({ seed, moves, notes }: Line): Game {
    const game = this.rules.start({ seed });
    for (let step = 0; ; step++) {
      for (const note of notes) if (note.step === step) game.note(note.text);
      const move = moves[step];
      try {
        if (!move) return game;
        game.apply(move.action);
      } catch {
        return game;
      }
    }
  }

  record(): Replay {
    return this.playOut(this.kept).record();
  }

  #withBranch(name: string): readonly Branch[] {
    const { seed, moves, notes, branches } = this.kept;
    const holdsIt = (branch: Branch) =>
      sharedMoves(this.kept, branch) === moves.length &&
      notes.every((note) =>
        branch.notes.some(({ step, text }) => step === note.step && text === note.text),
      );
    if (!name && (moves.length + notes.length === 0 || branches.some(holdsIt))) return branches;
    let number = branches.length + 1;
    while (branches.some((branch) => branch.name === `Branch ${number}`)) number++;
    return [...branches, { name: name || `Branch ${number}`, seed, moves, notes }];
  }

  #seat(options: MatchOptions & { seed: string }, line?: Pick<KeptGame, "moves" | "step">): void {
    const match = new TestMatch(this.rules, { ...options, thinker });
    if (line) match.restore(line.moves, line.step);
    if (this.match?.revealed) match.reveal(true);
    if (this.match) this.match.onChange = undefined;
    this.match = match;
    match.onChange = () => this.#follow(options.seed);
    this.#follow(options.seed);
    this.changed();
  }

  #follow(seed: string): void {
    const { kept, match } = this;
    const { step } = match.view;
    const moves = match.line.map(({ action, chosen }) => ({ action, chosen }));
    const shared = sharedMoves(kept, { seed, moves, notes: [] });
    const isSame = shared === moves.length && shared === kept.moves.length;
    if (isSame && step === kept.step && match.seats === kept.seats) return;
    // A note is never dropped with the moves that it is about: their line becomes a branch.
    const notes = kept.notes.filter((note) => note.step <= shared);
    const branches = notes.length < kept.notes.length ? this.#withBranch("") : kept.branches;
    this.#keep({ seed, moves, notes, step, seats: match.seats, branches });
  }

  #keep(changes: Partial<KeptGame>): void {
    this.kept = { ...this.kept, ...changes };
    this.changed();
  }
}
