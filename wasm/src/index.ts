export { type Engine, load, type RulesetOptions } from "./engine.js";
export { AttritionError } from "./error.js";
export type * from "./expedition.js";
export type { Game } from "./game.js";
export type * from "./lab/types.js";
export type { Ruleset } from "./ruleset.js";
export * from "./sheets.js";
export type * from "./types.js";
