import type { Description } from "attrition-engine";

/** Milliseconds left: for the whole game, and for each side that has a clock. */
export interface Clocks {
  readonly game: number | null;
  readonly sides: Readonly<Record<string, number>>;
}

export function fullClocks({ clocks: { game, side }, sides }: Description): Clocks {
  return {
    game: game === null ? null : game * 1000,
    sides: side === null ? {} : Object.fromEntries(sides.map(({ id }) => [id, side * 1000])),
  };
}

export function hasClocks(clocks: Clocks): boolean {
  return clocks.game !== null || Object.keys(clocks.sides).length > 0;
}

/** The clocks after `side` has thought for `elapsed`. */
export function runClocks(clocks: Clocks, side: string, elapsed: number): Clocks {
  const less = (left: number) => Math.max(0, left - elapsed);
  return {
    game: clocks.game === null ? null : less(clocks.game),
    sides: Object.fromEntries(
      Object.entries(clocks.sides).map(([id, left]) => [id, id === side ? less(left) : left]),
    ),
  };
}

/** The action that tells the engine of a clock that has run out, if one has. */
export function timeoutOf(clocks: Clocks, side: string): string | null {
  if (clocks.game === 0) return "timeout all";
  return clocks.sides[side] === 0 ? "timeout" : null;
}
