// A view's `expedition`. It holds only what the party has learnt, whoever is looking.

interface Named {
  id: string;
  name: string;
  text: string;
}

export interface Expedition {
  phase: "town" | "exploring" | "fighting" | "retreating";
  /** The party's room; null in town. */
  room: string | null;
  /** Where the party will be when this round ends. */
  heading: string | null;
  entrance: string;
  /** Null until it has been seen. */
  goal: string | null;
  /** In a rescue, the party has been to the goal and must get back. */
  reached_goal: boolean;
  /** In town, these three describe the next expedition. */
  objective: { id: "through" | "threat" | "rescue"; text: string };
  themes: Named[];
  age: Named | null;
  rooms: Room[];
  doors: Door[];
  campaign: Campaign | null;
}

export interface Room extends Named {
  /** Null until it has been visited or revealed. */
  kind: "empty" | "monster" | "treasure" | "guarded" | "trap" | null;
  /** On a grid, from the entrance. */
  x: number;
  y: number;
  visited: boolean;
  /** What can be told of it from next door; may be empty. */
  clue: string;
  features: (Named & { kind: string })[];
}

export interface Door {
  from: string;
  to: string;
  /** `open`, or the id of its obstacle. */
  kind: string;
  name: string;
  secret: boolean;
  /** It is open, or its obstacle has been overcome for good. */
  clear: boolean;
}

export interface Campaign {
  week: number;
  weeks: number;
  completed: number;
  /** How many must be completed. */
  expeditions: number;
  party_size: number;
  /** The heroes sent this week. */
  party: string[];
  /** The heroes whose week a service has taken. */
  busy: string[];
  recruit_cost: number;
  services: Service[];
}

export interface Service {
  ability: string;
  slots: number;
  used: number;
  stay: boolean;
  shared: boolean;
}
