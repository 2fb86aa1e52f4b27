import type {
  Control,
  Description,
  Diagnostic,
  Json,
  Library,
  Replay,
  Report,
  Seed,
  View,
} from "./types";

export type * from "./types";

export interface RulesetOptions {
  variants?: string[];
  set?: Record<string, Json>;
  /** What diagnostics call the text. */
  file?: string;
}

export interface SimulateOptions {
  games?: number;
  seed?: Seed;
  /** One for every side, or by side. The default is the side's own, else `greedy`. */
  bots?: string | Record<string, string>;
  /** Called between slices, with the report so far. */
  onProgress?: (progress: { done: number; games: number; report: Report }) => void;
  signal?: AbortSignal;
}

export declare class AttritionError extends Error {
  readonly code: "ruleset" | "action" | "replay" | "option";
  readonly diagnostics: Diagnostic[];
}

export declare function load(options?: {
  wasm?: string | URL | BufferSource | WebAssembly.Module;
}): Promise<Engine>;

export declare class Engine {
  list(): Library;
  /** The source of a shipped ruleset or mechanic. */
  show(name: string): string;
  schema(): Record<string, Json>;
  /** From TOML or JSON text, the same tree as an object, or the name of a shipped ruleset. */
  ruleset(source: string | object, options?: RulesetOptions): Ruleset;
  replay(record: string | Replay): Game;
}

export declare class Ruleset {
  describe(): Description;
  control(path: string): Control | null;
  start(options?: { seed?: Seed }): Game;
  simulate(options?: SimulateOptions): Promise<Report>;
}

export declare class Game {
  readonly rules: Ruleset;
  legal(): string[];
  apply(action: string): void;
  /** Everything; or what a side knows; or, for null, what everyone does. `since` is the first step whose events are wanted. */
  view(side?: string | null, options?: { since?: number }): View;
  /** A few short lines on what a legal action costs and does. */
  preview(action: string): string[];
  /** What a bot would do now; by default the side's own, else `greedy`. */
  suggest(bot?: string): string;
  /** False if there was nothing to undo. */
  undo(): boolean;
  /** Keeps only the first `step` actions. */
  rewind(step: number): void;
  note(text: string): void;
  record(): Replay;
}
