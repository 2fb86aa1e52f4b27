import type {
  Action,
  Description,
  Entry,
  Game,
  GameEvent,
  Ruleset,
  Seed,
  View,
} from "attrition-engine";
import { learns } from "../shared/bots";
import { Observable } from "../shared/observable";
import { counted, messageOf } from "../shared/words";
import { type Clocks, fullClocks, hasClocks, runClocks, timeoutOf } from "./clocks";
import { cuesOf } from "./moments";

/** By side: the name of its bot, or null for a person. */
export type Seats = Readonly<Record<string, string | null>>;

/** Has a bot choose its action away from the page's thread. */
export type Thinker = (
  game: Game,
  side: string,
  bot: string,
  signal: AbortSignal,
) => Promise<string>;

export interface MatchOptions {
  seed?: Seed;
  /** Those that the rules were loaded with. */
  variants?: readonly string[];
  /** By default, each side's own. */
  seats?: Seats;
  /** The least milliseconds between a bot's actions, and the beat of the table's motion. */
  pace?: number;
  /** For the bots that learn. The others are too quick to need it. */
  thinker?: Thinker;
  /** The thinker is asked for the quick bots too. */
  thinksForAll?: boolean;
  /** A game under earlier rules. On the same seed, it is played again as far as it stays legal. */
  continuing?: Match;
  /** Actions that have been taken already. */
  opening?: readonly string[];
}

export interface Move {
  action: string;
  /** A person chose it, so undo stops here. */
  chosen: boolean;
}

interface Step extends Move {
  /** As they stood before it. */
  clocks: Clocks;
}

const clockTick = 250;

/**
 * One game at the table: who plays each side, who is looking, and the timeline. It knows no rule
 * and no DOM. Bots and clocks run only while something watches it.
 */
export class Match extends Observable {
  readonly description: Description;
  readonly variants: readonly Entry[];
  readonly seed: string;
  pace: number;
  seats: Seats;
  clocks: Clocks;
  /** The side whose secrets are on show: null for none, undefined for all when only bots play. */
  viewer: string | null | undefined = null;
  view: View;
  /** The view one action ago, unless the game has jumped. */
  before: View | null = null;
  /** The viewer's events by step, including steps that have been undone. */
  log: readonly (readonly GameEvent[])[] = [];
  /** The side that has to take the screen before play goes on. */
  handOver: string | null = null;
  /** After a rewind nothing moves by itself, so that the position can be studied. */
  paused = false;
  /** An undo has crossed a revealed card. */
  spoiled = false;
  /** What the player should know about the last thing that they did. */
  notice = "";

  readonly #game: Game;
  readonly #thinker: Thinker | undefined;
  readonly #thinksForAll: boolean;
  #steps: Step[] = [];
  /** The whole line carried over from earlier rules, until this game moves on from it. */
  #inherited: Step[] | null = null;
  /** The turn that has just begun, until a person acts in it. It is `abrupt` if a play ended the last. */
  #newTurn: { began: number; abrupt: boolean } | undefined;
  #skipping = false;
  /** By action, for the present position. */
  readonly #previews = new Map<string, string[]>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #thinking: AbortController | undefined;

  constructor(
    readonly rules: Ruleset,
    options: MatchOptions = {},
  ) {
    super();
    const { seed = 1, seats = {}, pace = 700, continuing, opening = [] } = options;
    this.description = rules.describe();
    this.variants = this.description.variants.filter(({ id }) => options.variants?.includes(id));
    this.seats = Object.fromEntries(
      this.description.sides.map(({ id, bot }) => [
        id,
        Object.hasOwn(seats, id) ? (seats[id] ?? null) : bot,
      ]),
    );
    this.pace = pace;
    this.clocks = fullClocks(this.description);
    this.#game = rules.start({ seed });
    this.seed = String(seed);
    this.#thinker = options.thinker;
    this.#thinksForAll = options.thinksForAll ?? false;
    if (continuing) this.#continue(continuing);
    this.carryOn(opening.map((action) => ({ action, chosen: true })));
    this.view = this.#game.view(null);
    this.#look(0);
  }

  /** The side being asked, until the game is over. */
  get asked(): string | undefined {
    return this.view.to_act === null ? undefined : this.view.actors[this.view.to_act]?.side;
  }

  /** The person who is looking has to act. */
  get awaitsViewer(): boolean {
    return this.asked !== undefined && this.asked === this.viewer;
  }

  /**
   * The `pass` that is taken for a person who holds no reaction. Where people share the screen it is
   * left to them, or the others would learn that. A turn is never ended for anyone: their own press
   * could arrive just after it, and land in the next.
   */
  get forced(): Action | undefined {
    const [only, ...others] = this.view.actions;
    return only?.verb === "pass" && others.length === 0 && this.#people.length < 2
      ? only
      : undefined;
  }

  /**
   * A press on End turn may have been meant for the turn before: nothing has been done in this one,
   * and it is a bonus turn, or came unasked, or only a moment ago.
   */
  get isSuddenTurn(): boolean {
    if (!this.#newTurn) return false;
    const { began, abrupt } = this.#newTurn;
    return abrupt || Boolean(this.view.turn?.bonus) || performance.now() - began < 2 * this.pace;
  }

  /** Milliseconds to a beat of the table's motion; 0 for none. */
  get beat(): number {
    return this.#skipping ? 0 : this.pace;
  }

  /** The step before the last action that a person chose; -1 if there was none. */
  get undoStep(): number {
    return this.#steps.findLastIndex(({ chosen }, step) => chosen && step < this.view.step);
  }

  /** The step at which a person next had to choose; the present one if nothing was undone. */
  get redoStep(): number {
    const next = this.#steps.findIndex(({ chosen }, step) => chosen && step > this.view.step);
    return next < 0 ? this.#steps.length : next;
  }

  /** The whole timeline, undone moves included. */
  get line(): readonly Move[] {
    return this.#steps;
  }

  override watch(watcher: () => void): () => void {
    const stop = super.watch(watcher);
    this.#schedule();
    return () => {
      stop();
      this.#schedule();
    };
  }

  preview(action: string): string[] {
    const lines = this.#previews.get(action) ?? this.#game.preview(action);
    this.#previews.set(action, lines);
    return lines;
  }

  /** Takes a person's action. Whatever had been undone is forgotten. */
  act(action: string): void {
    this.#take(() => action, true);
  }

  /** Takes up to `most` actions, for as long as `next` finds one. One undo takes them all back. */
  actWhile(next: (view: View) => Action | undefined, most: number): void {
    const { view } = this;
    for (let taken = 0; taken < most && (taken === 0 || !this.#newTurn); taken++) {
      const action = next(this.view);
      if (!action) break;
      this.#take(() => action.text, taken === 0);
    }
    this.before = view;
  }

  /** Takes back one action, and takes those after it again. */
  withdraw(step: number): void {
    const later = this.#steps.slice(step + 1, this.view.step);
    this.goTo(step);
    this.#branch();
    this.carryOn(later);
    this.#look(step + 1);
  }

  /** Has the bots play without pauses, until a person is asked. */
  skip(): void {
    this.#skipping = true;
    this.#schedule();
    this.changed();
  }

  /** Moves back along the timeline, or forward again. */
  goTo(step: number): void {
    const now = this.view.step;
    if (step === now || step < 0 || step > this.#steps.length) return;
    const reveals = this.log
      .slice(step + 1, now + 1)
      .some((events) => events.some((event) => event.reveals));
    if (step < now) this.#game.rewind(step);
    for (const { action } of this.#steps.slice(now, step)) this.#game.apply(action);
    this.clocks = this.#steps[step]?.clocks ?? this.clocks;
    this.spoiled ||= reveals;
    this.notice = reveals ? "You have gone back past a card that was revealed." : "";
    this.paused = step < this.#steps.length;
    this.before = step === now + 1 ? this.view : null;
    this.#newTurn = undefined;
    this.#skipping = false;
    this.#look(Math.min(step, now) + 1);
  }

  /** Plays on from a rewound position. */
  resume(): void {
    this.#branch();
    this.#look(this.view.step + 1);
  }

  /** The side that was asked to take the screen has taken it. */
  takeOver(): void {
    this.#newTurn = undefined;
    this.#look(0, this.handOver);
  }

  seat(side: string, bot: string | null): void {
    this.seats = { ...this.seats, [side]: bot };
    this.refresh();
  }

  protected refresh(): void {
    this.#look(0);
  }

  protected see(game: Game, viewer: Match["viewer"], since?: number): View {
    return game.view(viewer, { since });
  }

  /** Takes these moves up to the first that is refused. */
  protected carryOn(moves: readonly Move[]): void {
    for (const move of moves) {
      try {
        this.#game.apply(move.action);
      } catch {
        return;
      }
      this.#steps.push({ ...move, clocks: this.clocks });
    }
  }

  get #people(): string[] {
    return Object.keys(this.seats).filter((side) => this.seats[side] === null);
  }

  #continue(earlier: Match): void {
    if (earlier.seed !== this.seed) return;
    const line = earlier.#inherited ?? earlier.#steps.slice(0, earlier.view.step);
    if (line.length === 0) return;
    this.carryOn(line);
    this.#inherited = line;
    this.viewer = earlier.viewer;
    this.spoiled = earlier.spoiled;
    this.notice = `Played ${this.#steps.length} of ${counted(line.length, "action")} again under the new rules.`;
  }

  #branch(): void {
    this.#steps.length = this.view.step;
    this.log = this.log.slice(0, this.view.step + 1);
    this.paused = false;
    this.notice = "";
  }

  #take(choose: () => string, chosen: boolean): void {
    const { step, actions } = this.view;
    if (chosen) this.#skipping = false;
    try {
      const action = choose();
      this.#game.apply(action);
      this.#branch();
      this.#steps.push({ action, chosen, clocks: this.clocks });
      if (chosen) this.#inherited = null;
      this.before = this.view;
    } catch (error) {
      this.#halt(error);
    }
    this.#look(step + 1);

    const taken = actions.find(({ text }) => text === this.#steps[step]?.action);
    if (this.log[step + 1]?.some(({ type }) => type === "turn" || type === "bonus_turn")) {
      const abrupt = chosen && (taken?.card ?? taken?.ability) !== undefined;
      this.#newTurn = { began: performance.now(), abrupt };
    } else if (chosen && !this.before?.pending) {
      this.#newTurn = undefined;
    }
  }

  #halt(error: unknown): void {
    this.notice = messageOf(error);
    this.paused = true;
  }

  /** Works out who may look, and reads their view with its events from step `since`. */
  #look(since: number, holder = this.viewer): void {
    this.#previews.clear();
    const people = this.#people;
    let viewer = people.length > 1 ? (people.find((side) => side === holder) ?? null) : people[0];
    this.view = this.see(this.#game, viewer, since);

    const asked = this.asked ?? "";
    this.handOver = people.includes(asked) && asked !== viewer ? asked : null;
    if (this.handOver) viewer = null;
    if (viewer !== this.viewer) {
      this.viewer = viewer;
      this.view = this.see(this.#game, viewer);
      this.log = [];
      this.#record(0);
    } else {
      this.#record(since);
    }
    this.#schedule();
    this.changed();
  }

  #record(since: number): void {
    const length = Math.max(0, this.view.step + 1 - since);
    const fresh = Array.from({ length }, (): GameEvent[] => []);
    for (const event of this.view.events) fresh[event.step - since]?.push(event);
    this.log = [...this.log.slice(0, since), ...fresh, ...this.log.slice(since + length)];
  }

  /** Arranges whatever happens next without a person: a bot's action, a forced one, the clocks. */
  #schedule(): void {
    clearTimeout(this.#timer);
    this.#thinking?.abort();
    const side = this.asked;
    if (side === undefined || !this.watched || this.paused || this.handOver) return;

    const bot = this.seats[side];
    const { forced } = this;
    if (bot && this.#thinker && (this.#thinksForAll || learns(this.rules, bot))) {
      void this.#think(this.#thinker, side, bot);
    } else if (bot) {
      this.#takeSoon(() => this.#game.suggest(bot));
    } else if (forced) {
      this.#takeSoon(() => forced.text, 0);
    } else if (hasClocks(this.clocks) && this.undoStep >= 0) {
      // The clocks start with a person's first action, not while they read the table.
      const started = performance.now();
      this.#timer = setTimeout(() => this.#tick(side, performance.now() - started), clockTick);
    }
  }

  async #think(thinker: Thinker, side: string, bot: string): Promise<void> {
    this.#thinking = new AbortController();
    const { signal } = this.#thinking;
    const due = performance.now() + this.#pause();
    try {
      const action = await thinker(this.#game, side, bot, signal);
      if (!signal.aborted) this.#takeSoon(() => action, due - performance.now());
    } catch (error) {
      if (signal.aborted) return;
      this.#halt(error);
      this.changed();
    }
  }

  /** Long enough to watch the last action, and the one before a pass. */
  #pause(): number {
    if (this.beat === 0) return 0;
    const { log, view, description, viewer } = this;
    const passes = this.#steps[view.step - 1]?.action === "pass" ? 1 : 0;
    const events = this.before ? log.slice(view.step - passes, view.step + 1).flat() : [];
    return this.beat * Math.max(1, cuesOf(events, view, description, viewer).beats);
  }

  #takeSoon(choose: () => string, delay = this.#pause()): void {
    this.#timer = setTimeout(() => this.#take(choose, false), delay);
  }

  #tick(side: string, elapsed: number): void {
    this.clocks = runClocks(this.clocks, side, elapsed);
    const timeout = timeoutOf(this.clocks, side);
    if (timeout) {
      this.#take(() => timeout, false);
    } else {
      this.#schedule();
      this.changed();
    }
  }
}
