// The JSON that the engine gives. The command and the C++ library give the same.

import type { Expedition } from "./expedition.js";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** An unsigned 64-bit number. */
export type Seed = number | bigint | string;

export interface Diagnostic {
  severity: "error" | "warning";
  file: string;
  /** From 1, like `column`; 0 where the input has no lines. */
  line: number;
  column: number;
  message: string;
  /** The offending line, over a line with a caret. */
  excerpt: string;
}

// What ships with the engine.

export interface Entry {
  id: string;
  name: string;
  description: string;
}

export interface Library {
  rulesets: Entry[];
  mechanics: (Entry & { controls: Control[] })[];
  bots: Entry[];
}

/** One key of a ruleset as a slider, a switch or a menu. `set: { [path]: value }` changes it. */
export interface Control {
  path: string;
  label: string;
  help: string;
  kind: "number" | "toggle" | "choice" | "text" | "list";
  /** Null if unset. A number may be set to an expression, which is a string. */
  value: Json;
  min?: number;
  max?: number;
  choices?: string[];
  /** Its default is not a published game's. */
  illustrative?: boolean;
}

// A ruleset.

export interface Description {
  name: string;
  description: string;
  /** `bot` is null for a side that a person plays by default. `player` is false for one that is part of the rules. */
  sides: { id: string; name: string; bot: string | null; player: boolean }[];
  variants: Entry[];
  /** By kind, units and those that are only summoned included. `rules` has their auras too. */
  actors: Record<string, { name: string; vital: boolean; rules: { name: string; text: string }[] }>;
  cards: Record<string, CardInfo>;
  abilities: Record<string, AbilityInfo>;
  tracks: Record<string, TrackInfo>;
  /** The ruleset's own piles. Players choose from a `supply`, rules read the front card of a `stack`, and a `reserve` refills another. */
  piles: Record<
    string,
    { name: string; scope: Scope; role: "supply" | "stack" | "reserve" | "other" }
  >;
  /** Every keyword, with the number 0. Absent without any. */
  keywords?: Keyword[];
  /** The ruleset's own rules and its mechanics'. `name` may be empty. */
  rules: { name: string; text: string; mechanic: string | null }[];
  /** Those that are on: `fatigue`, `mana`, `rest`, `karta`, `speed`, then the library's. */
  mechanics: { id: string; name: string }[];
  /** False if there is no fatigue, and no effect changes anyone's hp. */
  uses_hp: boolean;
  speed:
    | null
    | { system: "marker"; track: number }
    | { system: "lanes"; lanes: number[] }
    | { system: "ticks"; threshold: number };
  /** In seconds. When they run out, apply `timeout all` and `timeout`. */
  clocks: { game: number | null; side: number | null };
  controls: Control[];
  warnings: Diagnostic[];
}

export type Scope = "actor" | "side" | "game";

/** One way to play a card, or to use an ability. */
export interface PlayInfo {
  name: string;
  /** As written, or else generated. */
  text: string;
  /** The printed mana cost: in words if it varies, null where no one has mana. */
  cost: number | string | null;
  /** Other costs, by value or track. */
  pay: Record<string, number | string>;
  target: "enemy" | "ally" | "any" | null;
  /** What it mainly does. */
  role: "attack" | "heal" | "guard" | "draw" | "summon" | "other";
  lost: boolean;
  stays: boolean;
}

/** Its own fields are the plain play's, or the first mode's where `plain` is false. */
export interface CardInfo extends PlayInfo {
  /** Covers the plain play, the card's rules and Karta, but not the modes. */
  text: string;
  plain: boolean;
  modes: Record<string, PlayInfo>;
  image: string;
  tags: string[];
  values: Record<string, number>;
  charges: number;
  /** Its plain play is free, and only adds to its player's mana or to one track. */
  money?: true;
  karta: { shield: number; strength: number; spirit: number; speed: number } | null;
  /** What it summons, whose kind of actor has the card's id. Its `text` is the card's, without these numbers. */
  unit?: {
    hp: number;
    strength: number;
    spirit: number;
    speed: number;
    armor: number;
    text: string;
  };
  /** Its own, or its unit's. Absent without any. */
  keywords?: Keyword[];
  /** Its type line. */
  type?: string;
  flavor?: string;
  /** It has a `simulated` key, as every card from a sheet has. */
  imported?: true;
  /** Absent if all that it says is simulated. */
  simulated?: "partial" | "none";
  /** What of it people carry out by hand. */
  unread?: string[];
}

export interface Keyword {
  id: string;
  /** With its number, if it takes one: "Thorns 2". */
  name: string;
  /** 1 for a plain one. */
  number: number;
  /** Its reminder, for that number. */
  text: string;
}

export interface AbilityInfo extends PlayInfo {
  per_turn: number;
}

export interface TrackInfo {
  name: string;
  help: string;
  scope: Scope;
  show: "meter" | "number" | "status" | "never";
  /** Rising. Each names its value and those above it, up to the next. */
  labels: { from: number; text: string }[];
}

// A game.

/** Card ids, front first. A hidden card is null. */
export type Pile = (string | null)[];

export interface View extends Holdings {
  round: number;
  /** How many actions have been taken. */
  step: number;
  /** The actor being asked; null once the game is over. */
  to_act: string | null;
  /** Whose turn it is, which may be a whole side's; null between turns. While in a `phase`, `phases` has all of the turn's. */
  turn: { actors: string[]; bonus: boolean; phase?: string; phases?: string[] } | null;
  legal: string[];
  /** `legal`, taken apart, in the same order. */
  actions: Action[];
  /** Cards, abilities, rests and answers that cannot be taken now. They have no target. */
  blocked: (Action & { reason: string })[];
  pending: Pending | null;
  result: { winner: string | null; cause: string; text: string } | null;
  /** In seat order. */
  actors: Record<string, Actor>;
  sides: Record<string, Side>;
  events: GameEvent[];
  /** Only with `[dungeon]`. */
  expedition?: Expedition;
  /** Only in the whole view. */
  hash?: string;
}

/** The tracks and declared piles of an actor, a side or the game. */
export interface Holdings {
  tracks: Record<string, number>;
  /** For each of `tracks`. `max` is null if it has none; `marks` are where rules are set off. */
  ranges: Record<string, { min: number; max: number | null; marks: Mark[] }>;
  piles: Record<string, Pile>;
  /** By pile: the sorted cards of one that is hidden, if the viewer can work them out. */
  contents: Record<string, string[]>;
  /** By pile, where there is more to say of some card in it than its id. */
  copies: Record<string, (Copy | null)[]>;
}

/** One copy of a card. The numbers are 0 for a face-down card that the viewer does not know. */
export interface Copy {
  shield: number;
  wear: number;
  charges: number;
  /** What effects have added to its `cost` and its values. */
  changes?: Record<string, number>;
  /** Only while it lies face down: the mana that was paid for it. */
  paid?: number;
  /** The unit in play that it stands for. */
  unit?: string;
}

export interface Mark {
  at: number;
  /** The rule's name; may be empty. */
  name: string;
}

export interface Side extends Holdings {
  name: string;
  /** The first thing that `[end] winner` compares, if it does. Other sides do not see it. */
  score?: number;
  /** Absent without missions; null while hidden. */
  mission?: { id: string; name: string; text: string } | null;
}

export interface Actor extends Holdings {
  name: string;
  /** `orc` for `orc#2`. */
  kind: string;
  side: string;
  tags: string[];
  out: boolean;
  /** Why it is out; `dismissed` for a unit that has left without falling. */
  cause: string | null;
  /** It has been left in a campaign's town. */
  at_home?: true;
  /** Which of `fatigue`, `mana`, `rest`, `karta` and `speed` are on for it. */
  mechanics: string[];
  /** Only for a unit. One that is `waiting` first acts in the next round. */
  unit?: { owner: string; waiting: boolean };
  /** Those that it has now, from auras too. Absent without any. */
  keywords?: Keyword[];
  silenced?: true;
  /** Its boosts, and the `at` blocks that wait for it. Absent without any. */
  temporary?: { kind: "boost" | "at"; text: string }[];

  hp: number;
  max_hp: number;
  armor: number;
  strength: number;
  spirit: number;
  speed: number;
  base_strength: number;
  base_spirit: number;
  base_speed: number;
  mana: number;
  /** The mana that its last regular turn brought. */
  income: number;
  fatigue: number;
  act: number;
  bleeding: number;
  extra_turns: number;
  skips: number;
  turns: number;
  bonus_turns: number;
  plays: number;
  rests: number;
  reshuffles: number;

  deck: Pile;
  hand: Pile;
  discard: Pile;
  lost: Pile;
  active: Pile;
  equipped: Pile;
  committed: Pile;
  /** Cards whose plays are waiting for a choice or a reaction. */
  playing: Pile;

  /** What its visible playable cards cost now, by `CARD`, `CARD#2` or `CARD:MODE`. Empty without mana. */
  prices: Record<string, number>;
  abilities: { id: string; price: number; uses_left: number }[];
  /** With Karta: how many it can equip. */
  slots?: number;
  /** With speed: `act` runs from `start` to `end`. `lane` counts from 0. */
  marker?: { start: number; end: number; lane?: number };
  forecasts: Forecast[];
}

/** What is coming, if nothing changes. */
export interface Forecast {
  kind: "fatigue_hit" | "draws_left" | "bonus_turn" | "stamina" | "next_card";
  /** "Next fatigue hit". */
  label: string;
  /** A card id for `next_card`. */
  value: number | string;
}

export interface Action {
  /** As in `legal`. */
  text: string;
  /** For a button: "Play Strike on Bo". */
  label: string;
  /** Its fixed words: `play`, `use`, `end`, `rest short`, `negate hand`, … */
  verb: string;
  actor: string;
  card?: string;
  /** As for the copy of `card` that it takes. */
  changes?: Copy["changes"];
  mode?: string;
  /** What a `choose` picks, if that is no card and no `target`. */
  branch?: string;
  ability?: string;
  target?: string;
  /** Where `go` leads. */
  room?: string;
  /** The kind of actor that `recruit` hires. */
  recruit?: string;
  /** For an ability that begins with a choice from a shared pile: the cards that it would offer. */
  answers?: Action[];
}

/** A question other than "what do you do with your turn?". Other sides get no details. */
export interface Pending {
  kind: "commit" | "redraw" | "negate" | "choose" | "branch" | "may" | "actor" | "react";
  actor: string;
  prompt: string;
  /** The card at stake, the one whose effect asks, or the one to be answered unless that is face down. */
  card?: string;
  /** The hp at stake, or the number of cards still to pick. */
  amount?: number;
  /** Who deals the hit, or plays the card to be answered. */
  source?: string;
  /** Whom the hit or the play to be answered is aimed at. */
  target?: string;
  /** Pile ids. */
  from?: string;
  to?: string;
  /** Whose pile `from` is, if it is another actor's. */
  owner?: string;
  /** What a look shows of `from`, whether or not each can be chosen. */
  cards?: Pile;
  /** What each branch on offer would do, or `yes` and `no`; empty for nothing, or where the prompt has a rule's own text. */
  branches?: Record<string, string>;
  /** The card that those are about, if the viewer knows it. */
  about?: string;
}

export interface GameEvent {
  /** `round`, `turn`, `play`, `draw`, `damage`, `fatigue`, `out`, `over`, …: see docs/api.md. */
  type: string;
  text: string;
  /** The number of the action that led to it, from 1; 0 for the set-up. */
  step: number;
  round: number;
  actor?: string;
  /** The target of a play, or whoever did this to `actor`. */
  other?: string;
  /** Null if hidden. A run of cards that is told as one event has `cards` instead. */
  card?: string | null;
  cards?: Pile;
  /** Pile ids, for `move`, `put_away` and `create`. `from` is `other`'s and `to` is `actor`'s, unless shared. */
  from?: string;
  to?: string;
  /** For an `expedition` event: `enter`, `loot`, `victory`, …: see docs/expeditions.md. */
  happening?: string;
  /** The value or track that changed. */
  value?: string;
  /** For the events `use`, `keyword` and `phase`: which one. */
  ability?: string;
  keyword?: string;
  phase?: string;
  /** For a `decide` that picks no `other`: a branch, `yes` or `no`. */
  branch?: string;
  amount?: number;
  /** What is behind it. A rule without a name has its owner's, or its trigger's. */
  origin?: { kind: "card" | "ability" | "rule" | "hand"; name: string };
  /** It showed someone a hidden card, so an undo across it spoils the game. */
  reveals?: true;
}

/** A whole game. It needs nothing else to be played again. */
export interface Replay {
  format: number;
  ruleset: Record<string, Json>;
  seed: string;
  actions: string[];
  notes: Note[];
  /** By step. */
  hashes: Record<string, string>;
}

export interface Note {
  step: number;
  text: string;
}
