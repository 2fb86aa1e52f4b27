import type { Actor, Description, Holdings, Pile, View } from "attrition-engine";
import { own } from "../shared/own";
import type { Match } from "./match";

/** How one number went over a game: a line for each side that has it, or one for the game. */
export interface Measure {
  name: string;
  lines: { name: string; side: number | undefined; values: number[] }[];
}

export interface Course {
  /** The round that had been played at each value; 0 for the start. */
  rounds: number[];
  /** Those that changed, the most telling first. */
  measures: Measure[];
}

const mostPositions = 60;
const mostMeasures = 4;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The start, the beginning of each later round, and the end. A long game gives every few rounds. */
function positionsOf({ rules, seed, line, log, view: { step: last } }: Match) {
  const begins = log
    .slice(1, last)
    .flatMap((events) => events.findLast(({ type }) => type === "round")?.step ?? []);
  const stride = Math.ceil(begins.length / mostPositions);
  const game = rules.start({ seed });
  let taken = 0;
  return [0, ...begins.filter((_, index) => index % stride === 0), last].map((step) => {
    for (const { action } of line.slice(taken, step)) game.apply(action);
    taken = step;
    return game.view(undefined, { since: step + 1 });
  });
}

function members(view: View, side: string): Actor[] {
  return Object.values(view.actors).filter((actor) => actor.side === side && !actor.unit);
}

function cardsOwned({ deck, hand, committed, discard, active, equipped }: Actor): Pile {
  return [deck, hand, committed, discard, active, equipped].flat();
}

/** By name, the tracks that have a rule waiting at their end, with that rule's name. */
function raceTracks(view: View, { tracks }: Description): Map<string | undefined, string> {
  return new Map(
    [view, ...Object.values(view.sides), ...Object.values(view.actors)]
      .flatMap(({ ranges }) => Object.entries(ranges))
      .flatMap(([id, { marks, max }]) =>
        marks.filter(({ at }) => at === max).map(({ name }) => [tracks[id]?.name, name] as const),
      ),
  );
}

/** The score, hit points, the tracks on show and the cards owned, round by round. */
export function courseOf(match: Match): Course {
  const { description, view: end } = match;
  const positions = positionsOf(match);
  const bySide = (name: string, read: (view: View, side: string) => number): Measure => ({
    name,
    lines: description.sides.map(({ id, name }, side) => ({
      name: id === match.viewer && name !== "You" ? `${name} (you)` : name,
      side,
      values: positions.map((view) => read(view, id)),
    })),
  });
  const shared = (name: string, read: (view: View) => number): Measure => ({
    name,
    lines: [{ name, side: undefined, values: positions.map(read) }],
  });
  const hp = bySide("Hit points", (view, side) =>
    sum(members(view, side).map(({ hp, out }) => (out ? 0 : Math.max(0, hp)))),
  );
  const cards = bySide(
    "Cards owned",
    (view, side) => members(view, side).flatMap(cardsOwned).length,
  );
  const tracks = Object.entries(description.tracks)
    .filter(([, { show, labels }]) => show !== "never" && labels.length === 0)
    .map(([id, { name, scope }]): Measure => {
      const read = (owner: Holdings | undefined) => own(owner?.tracks ?? {}, id) ?? 0;
      if (scope === "game") return shared(name, read);
      return bySide(name, (view, side) =>
        scope === "side" ? read(view.sides[side]) : sum(members(view, side).map(read)),
      );
    });
  const score = bySide("Score", (view, side) => view.sides[side]?.score ?? 0);
  const completed = shared(
    "Expeditions completed",
    (view) => view.expedition?.campaign?.completed ?? 0,
  );

  const cause = end.result?.cause ?? "";
  const races = raceTracks(end, description);
  // What a game's own words name last is usually what wins it.
  const words = `${description.description} ${end.result?.text}`.toLowerCase();
  const weight = (measure: Measure) => {
    const [decisive, race] = [words.length + 1, words.length];
    if (measure === score || measure === completed) return decisive;
    if (measure === cards) return cause === "exhaustion" ? decisive : -1;
    if (measure === hp) return ["damage", "fatigue"].includes(cause) ? decisive : 0;
    const endsAt = races.get(measure.name);
    if (endsAt === undefined) return words.lastIndexOf(measure.name.toLowerCase());
    return endsAt.toLowerCase() === cause.replaceAll("_", " ") ? decisive : race;
  };
  const measures = [hp, score, completed, ...tracks, cards]
    .sort((a, b) => weight(b) - weight(a))
    .map(({ name, lines }) => ({ name, lines: lines.filter(({ values }) => values.some(Boolean)) }))
    .filter(({ lines }) => lines.some(({ values }) => new Set(values).size > 1));
  return {
    rounds: positions.map(({ round, step }) =>
      step === end.step ? round : step === 0 ? 0 : round - 1,
    ),
    measures: measures.slice(0, mostMeasures),
  };
}
