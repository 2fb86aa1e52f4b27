import {
  type Description,
  type Engine,
  type GameKind,
  importSheet,
  type SheetImport,
  type SheetMapping,
  sheetMapping,
} from "attrition-engine";
import { type Change, changesBetween, patch } from "../edit/patch";
import { at, put, type Table, treeOf } from "../edit/tree";
import { messageOf } from "../shared/words";
import type { Project } from "../site/project";
import { inPageWords, rowsShown } from "./coverage";
import type { Choices } from "./mapping";
import type { Source } from "./source";

/** A new game from a template, or the open one, in which `actor` may get the whole sheet. */
export type Destination = { game: GameKind } | { game?: undefined; actor?: string };

export interface Request {
  source: Source;
  columns: Choices;
  tabs: string[];
  destination: Destination;
}

export interface Reading {
  mapping?: SheetMapping;
  result?: SheetImport;
  understood?: Description["cards"];
  /** For the open game. */
  update?: { before: Table; after: Table; changes: Change[] };
  problem?: string;
}

/** Whether the open game's cards came from a sheet, which the next one is then likely to update. */
export function isFromSheet({ description }: Project): boolean {
  return Object.values(description.cards).some(({ imported }) => imported);
}

/** The cards that are shown, with a text made from their rules, which says how they were understood. */
function understoodCards(engine: Engine, result: SheetImport): Description["cards"] {
  const worded = rowsShown(result).filter(({ id }) => result.cards[id]?.text);
  const set = Object.fromEntries(worded.map(({ id }) => [`cards.${id}.text`, ""]));
  return engine.ruleset(result.ruleset, { set }).describe().cards;
}

export function read(project: Project, { source, columns, tabs, destination }: Request): Reading {
  const { engine, rules, loaded } = project;
  const options = { columns, tabs, file: source.name };
  try {
    if (destination.game) {
      const result = importSheet(engine, source.sheet, { ...options, game: destination.game });
      return { mapping: result.mapping, result, understood: understoodCards(engine, result) };
    }
    const actors = destination.actor ? [destination.actor] : [];
    const result = importSheet(rules, source.sheet, { ...options, actors });
    const [before, after] = [treeOf(loaded.source), treeOf(result.ruleset)];
    if (source.address && !at(before, ["mechanics", "sheet"]))
      put(after, ["sheet", "address"], source.address);
    const changes = changesBetween(before, after);
    const understood = understoodCards(engine, result);
    return { mapping: result.mapping, result, understood, update: { before, after, changes } };
  } catch (error) {
    const problem = inPageWords(messageOf(error));
    try {
      return { problem, mapping: sheetMapping(engine, source.sheet, options) };
    } catch {
      return { problem };
    }
  }
}

/** The text of the new game, which remembers where its sheet is published. */
export function newGame({ ruleset }: SheetImport, { address }: Source): string {
  return address ? patch(ruleset, [{ path: ["sheet", "address"], value: address }]) : ruleset;
}
