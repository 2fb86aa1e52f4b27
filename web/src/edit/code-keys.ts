// Which keys hold code, and what that code can speak of.
import { shown } from "../shared/words";
import type { Change } from "./patch";
import type { Kind } from "./sentences/grammar";
import { gameEvents, type Setting } from "./sentences/language";
import type { Names } from "./sentences/names";
import { at, type Path, type Table } from "./tree";

const kinds: Record<string, Kind> = {
  effect: "steps",
  do: "steps",
  if: "condition",
  play_if: "condition",
  end_if: "condition",
  target_if: "condition",
  on: "event",
  of: "who",
  to: "who",
};

/** Those of a rule's events that come with another party. */
const aimedEvents = ["damaged", "healed", "dealing", "taking", "healing", "playing"];

export function codeKind(path: Path): Kind | undefined {
  const key = String(path.at(-1));
  if (key === "on") return path.at(-3) === "rules" ? "event" : undefined;
  if (key === "to") return path.at(-3) === "auras" ? "who" : undefined;
  const isOwnWord = ["values", "extra", "params", "phrases", "cards"].includes(String(path.at(-2)));
  return !isOwnWord && Object.hasOwn(kinds, key) ? kinds[key] : undefined;
}

function isGamesOwn(rulePath: Path): boolean {
  return rulePath.length === 2 || (rulePath[0] === "variants" && rulePath.length === 4);
}

function runsForNobody(names: Names, on: string): boolean {
  return [...gameEvents, ...names.gameTracks].some(([id]) => id === on.split(" ")[0]);
}

export function settingAt(names: Names, tree: Table, path: Path): Setting {
  const holder = path.slice(0, -1);
  if (holder.at(-2) !== "rules") {
    const takes = at(tree, [...holder, "takes"]);
    return { hasSelf: true, hasTarget: true, gaps: Array.isArray(takes) ? takes.map(shown) : [] };
  }
  const on = shown(at(tree, [...holder, "on"]));
  const isForNobody =
    isGamesOwn(holder) && runsForNobody(names, on) && !at(tree, [...holder, "who"]);
  return { hasSelf: !isForNobody, hasTarget: aimedEvents.includes(on) };
}

/** A rule that was written for an actor goes on being run for each, when its event has none. */
export function withEvent(names: Names, tree: Table, path: Path, on: string): Change[] {
  const rule = path.slice(0, -1);
  const hadSelf = settingAt(names, tree, path).hasSelf && !at(tree, [...rule, "who"]);
  const needsWho =
    hadSelf && isGamesOwn(rule) && runsForNobody(names, on) && at(tree, [...rule, "do"]);
  return [
    { path, value: on },
    ...(needsWho ? [{ path: [...rule, "who"], value: names.players.map(([id]) => id) }] : []),
  ];
}
