// The whole of the package's interface. A name that is listed here can never be taken back.

export { type Engine, load, type RulesetOptions } from "./engine.js";
export { AttritionError } from "./error.js";
export type { Campaign, Door, Expedition, Room, Service } from "./expedition.js";
export type { Game } from "./game.js";
export type {
  CardWorths,
  Combos,
  Finding,
  MatchupOptions,
  Matchups,
  Review,
  Skill,
  TestResults,
  WorthRow,
} from "./lab/review-types.js";
export type {
  Answer,
  CardRow,
  CompareOptions,
  Comparison,
  Condition,
  ExactTables,
  FindOptions,
  Finds,
  Found,
  GamesReport,
  Mean,
  Measured,
  Overview,
  Point,
  Rate,
  Report,
  Rival,
  RoundRow,
  RunOptions,
  SimulateOptions,
  Stall,
  StallOptions,
  Summary,
  Sweep,
  SweepOptions,
  Table,
  TuneOptions,
  Tuning,
  Vary,
} from "./lab/types.js";
export type { Ruleset } from "./ruleset.js";
export type {
  Printout,
  SheetField,
  SheetImport,
  SheetMapping,
  SheetOptions,
  Simulated,
} from "./sheets.js";
export { exportSheet, importSheet, printout, sheetMapping } from "./sheets.js";
export type {
  AbilityInfo,
  Action,
  Actor,
  CardInfo,
  Control,
  Description,
  Diagnostic,
  Entry,
  Forecast,
  GameEvent,
  Holdings,
  Json,
  Library,
  Mark,
  Note,
  Pending,
  Pile,
  PlayInfo,
  Replay,
  Scope,
  Seed,
  Side,
  TrackInfo,
  View,
} from "./types.js";
