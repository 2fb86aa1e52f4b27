import type { Game, Note, Replay, Ruleset } from "attrition-engine";
import type { Branch, KeptGame, Line } from "../keep/work";
import { Match, type MatchOptions, type Move } from "../match/match";
import { Observable } from "../shared/observable";
import { counted } from "../shared/words";
import { thinker } from "../site/pool";
import { hasWork, holds, sharedMoves, withLine } from "./lines";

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

/** What a game is dealt from, besides its rules. */
type Deal = Pick<Line, "seed" | "variants">;

function lineOf({ seed, variants, moves, notes }: Line): Line {
  return { seed, variants, moves, notes };
}

/** A playtest: the match on the table, the notes on it, and the other ways that it has gone. */
export class Playtest extends Observable {
  match!: TestMatch;
  /** All of it as plain data. A new object only when something in it has changed. */
  kept: KeptGame;
  /** The line that has just left the table, until the next choice. */
  displaced: Line | undefined;
  /** The note that was last removed from this line, which can be put back. */
  removedNote: Note | undefined;

  constructor(
    public rules: Ruleset,
    { seed, variants }: Deal,
    kept?: KeptGame,
    pace?: number,
  ) {
    super();
    // Work from before lines had variants was played under its draft's.
    const dealt = <Kept extends Line>(line: Kept) => ({ variants, ...line });
    this.kept = dealt(kept ?? { seed, moves: [], notes: [], step: 0, seats: {}, branches: [] });
    this.kept = { ...this.kept, branches: this.kept.branches.map(dealt) };
    this.#seat(
      { seed, variants, pace, seats: kept?.seats },
      kept?.seed === seed ? kept : undefined,
    );
  }

  /** Every game that a person has played or written on, oldest first. */
  get played(): Line[] {
    const { earlier = [], branches } = this.kept;
    return [...[...earlier].reverse(), ...branches, this.kept].filter((line) => hasWork(line));
  }

  /** The same players, under other rules or with another deal. */
  playUnder(rules: Ruleset, { seed, variants }: Deal, goOn: boolean): void {
    const { match } = this;
    // A side whose own bot has been edited follows the edit.
    const chosen = match.description.sides.filter(({ id, bot }) => match.seats[id] !== bot);
    const seats = Object.fromEntries(chosen.map(({ id }) => [id, match.seats[id] ?? null]));
    this.rules = rules;
    this.#seat({ seed, variants, seats, pace: match.pace, continuing: goOn ? match : undefined });
  }

  addNote(text: string, step = this.match.view.step): void {
    this.removedNote = undefined;
    const notes = [...this.kept.notes, { step, text }];
    this.#keep({ notes: notes.sort((a, b) => a.step - b.step) });
  }

  removeNote(note: Note): void {
    this.removedNote = note;
    this.#keep({ notes: this.kept.notes.filter((other) => other !== note) });
  }

  keepBranch(name = ""): void {
    const { branches } = this.kept;
    if (!name && branches.some((branch) => holds(branch, this.kept))) return;
    let number = branches.length + 1;
    while (branches.some((branch) => branch.name === `Branch ${number}`)) number++;
    const branch = { ...lineOf(this.kept), name: name || `Branch ${number}` };
    this.#keep({ branches: [...branches, branch] });
  }

  /** It joins the earlier games. */
  removeBranch(branch: Branch): void {
    const branches = this.kept.branches.filter((other) => other !== branch);
    this.#keep({ branches, earlier: withLine(this.kept.earlier ?? [], lineOf(branch)) });
  }

  /** Puts a line on the table, in place of the one that is there. */
  open(line: Line): void {
    const { pace, seats } = this.match;
    if (hasWork(this.kept) && !holds(line, this.kept)) this.#setAside();
    const earlier = this.kept.earlier?.filter((other) => !holds(line, other));
    this.kept = { ...this.kept, ...lineOf(line), earlier };
    const { seed, variants, moves } = line;
    this.#seat({ seed, variants, pace, seats }, { moves, step: moves.length });
    this.displaced = undefined;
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

  record(line: Line = this.kept): Replay {
    return this.playOut(line).record();
  }

  #setAside(): void {
    const { earlier = [], branches } = this.kept;
    const line = lineOf(this.kept);
    this.displaced = line;
    if (branches.some((branch) => holds(branch, line))) return;
    this.kept = { ...this.kept, earlier: withLine(earlier, line) };
  }

  #seat(options: MatchOptions & Deal, line?: Pick<KeptGame, "moves" | "step">): void {
    const match = new TestMatch(this.rules, { ...options, thinker });
    if (line) match.restore(line.moves, line.step);
    if (this.match?.revealed) match.reveal(true);
    if (this.match) this.match.onChange = undefined;
    this.match = match;
    const deal = { seed: options.seed, variants: options.variants };
    match.onChange = () => {
      if (match.undoStep >= this.kept.moves.length) this.displaced = undefined;
      this.#follow(deal);
    };
    this.#follow(deal);
    this.changed();
  }

  #follow(deal: Deal): void {
    const { kept, match } = this;
    const { step } = match.view;
    const moves = match.line.map(({ action, chosen }) => ({ action, chosen }));
    const shared = sharedMoves(kept, { ...deal, moves, notes: [] });
    const isSame = shared === moves.length && shared === kept.moves.length;
    if (isSame && step === kept.step && match.seats === kept.seats) return;
    if (hasWork(kept, shared)) this.#setAside();
    if ((this.removedNote?.step ?? 0) > shared) this.removedNote = undefined;
    const notes = kept.notes.filter((note) => note.step <= shared);
    this.#keep({ ...deal, moves, notes, step, seats: match.seats });
  }

  #keep(changes: Partial<KeptGame>): void {
    this.kept = { ...this.kept, ...changes };
    this.changed();
  }
}
