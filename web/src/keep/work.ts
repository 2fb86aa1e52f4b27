// A project as it is stored: in the browser, in a file and in a link. Every format stays readable.
import type { Json, Note } from "attrition-engine";
import type { Move, Seats } from "../match/match";
import type { Draft } from "../shared/draft";

const workFormat = 1;
const mostNesting = 32;

/** One way that a game went. */
export interface Line {
  readonly seed: string;
  /** Absent in a recorded game, and in older work. */
  readonly variants?: readonly string[];
  readonly moves: readonly Move[];
  readonly notes: readonly Note[];
}

export interface Branch extends Line {
  readonly name: string;
}

export interface KeptGame extends Line {
  /** The moves after it have been undone. */
  readonly step: number;
  readonly seats: Seats;
  readonly branches: readonly Branch[];
  /** Games that have left the table, newest first. */
  readonly earlier?: readonly Line[];
}

export interface Work {
  readonly draft: Draft;
  /** The last draft that loaded, where `draft` may not. The game is played under it. */
  readonly loaded?: Draft;
  readonly game?: KeptGame;
  /** A file that was sent in place of a link. */
  readonly for_tester?: true;
}

export interface StoredWork extends Work {
  readonly attrition: "project";
  readonly format: number;
}

export function stored(work: Work): StoredWork {
  return { attrition: "project", format: workFormat, ...work };
}

type Fields = Record<string, unknown>;

function damaged(): never {
  throw new Error("it is damaged");
}

const fields = (value: unknown): Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? (value as Fields)
    : damaged();
const text = (value: unknown) => (typeof value === "string" ? value : damaged());
const step = (value: unknown) =>
  Number.isInteger(value) && Number(value) >= 0 ? Number(value) : damaged();
const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : damaged());

/** No deeper than a ruleset may be: the browser could not store a tree of any depth. */
function tree(value: unknown, depth = 0): Json {
  if (depth > mostNesting) damaged();
  if (typeof value === "object")
    for (const item of Object.values(value ?? {})) tree(item, depth + 1);
  return value as Json;
}

/** A draft's seed is whatever was typed, but a game has been dealt from its own. */
function dealtSeed(value: unknown): string {
  const digits = text(value);
  return /^0*\d{1,20}$/.test(digits) && BigInt(digits) < 2n ** 64n ? digits : damaged();
}

function readDraft({ shipped, source, variants, overrides, seed }: Fields): Draft {
  return {
    shipped: shipped === null ? null : text(shipped),
    source: text(source),
    variants: list(variants).map(text),
    overrides: tree(fields(overrides)) as Record<string, Json>,
    seed: text(seed),
  };
}

function readLine({ seed, variants, moves, notes }: Fields): Line {
  return {
    seed: dealtSeed(seed),
    ...(variants !== undefined && { variants: list(variants).map(text) }),
    moves: list(moves)
      .map(fields)
      .map((move) => ({ action: text(move.action), chosen: move.chosen === true })),
    notes: list(notes)
      .map(fields)
      .map((note) => ({ step: step(note.step), text: text(note.text) })),
  };
}

function readGame(game: Fields): KeptGame {
  // A plain id only: `search:999999999` would think for ever.
  const bot = (name: unknown) =>
    name === null ? null : /^[\w-]+$/.test(text(name)) ? text(name) : damaged();
  return {
    ...readLine(game),
    step: step(game.step),
    seats: Object.fromEntries(
      Object.entries(fields(game.seats)).map(([side, name]) => [side, bot(name)]),
    ),
    branches: list(game.branches)
      .map(fields)
      .map((branch) => ({ ...readLine(branch), name: text(branch.name) })),
    ...(game.earlier !== undefined && { earlier: list(game.earlier).map(fields).map(readLine) }),
  };
}

/** Checks what a stranger may have written. Throws the reason, as a clause. */
export function readWork(value: unknown): Work {
  const { attrition, format, draft, loaded, game, for_tester } = fields(value);
  if (attrition !== "project") damaged();
  if (step(format) > workFormat) throw new Error("it is from a newer version of Attrition");
  return {
    draft: readDraft(fields(draft)),
    ...(loaded !== undefined && { loaded: readDraft(fields(loaded)) }),
    ...(game !== undefined && { game: readGame(fields(game)) }),
    ...(for_tester === true && { for_tester }),
  };
}
