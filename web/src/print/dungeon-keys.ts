// The keys of a ruleset's `[dungeon]` and `[campaign]` that are printed, with their defaults written out.

type Amount = number | string;

/** What is rolled from a table. */
export interface Rolled {
  name?: string;
  text?: string;
  clue?: string;
  weight: number;
  themes?: string | string[];
  ages?: string | string[];
}

export interface Terms {
  pay?: Record<string, Amount>;
  if?: string;
  effect?: string;
}

export interface DrawnRoom {
  text?: string;
  kind?: "empty" | "monster" | "treasure" | "guarded" | "trap";
  monsters?: string[];
  encounter?: string;
  features?: string[];
  treasure?: number;
  effect?: string;
  clue?: string;
}

export interface Encounter extends Rolled {
  tiers: string[][];
  boss: boolean;
}

export interface Feature extends Rolled, Terms {
  kind: "environment" | "hazard" | "trap" | "treasure" | "tool" | "survivor" | "camp";
  reveals: number;
}

export interface Obstacle extends Rolled, Terms {
  secret: boolean;
  lasting: boolean;
}

export interface Dungeon {
  rooms: number | Record<string, DrawnRoom>;
  stock: boolean;
  treasure: Amount;
  patrol: Amount;
  respawn: Amount;
  drop: Amount;
  chances: Record<string, number>;
  ages?: Record<string, { chances?: Record<string, number> }>;
  retreat: { if?: string; cost: Record<string, Amount>; items?: string[]; drop_chance: number };
  encounters?: Record<string, Encounter>;
  features?: Record<string, Feature>;
  obstacles?: Record<string, Obstacle>;
}

export interface Campaign {
  enabled: boolean;
  expeditions: number;
  weeks: number;
  party: number;
  gold: number;
  reward: Amount;
  recruits?: string[];
  recruit_cost: Amount;
}
