import type { Line } from "../keep/work";

/** Of the earlier games without notes, only this many are kept. */
const mostEarlier = 100;

/** How many moves two lines share; -1 if they were not even dealt alike. */
export function sharedMoves(a: Line, b: Line): number {
  if (a.seed !== b.seed || String(a.variants ?? "") !== String(b.variants ?? "")) return -1;
  const parting = a.moves.findIndex(({ action }, step) => action !== b.moves[step]?.action);
  return parting < 0 ? a.moves.length : parting;
}

/** `holder` has every move and note of `line`. */
export function holds(holder: Line, line: Line): boolean {
  return (
    sharedMoves(line, holder) === line.moves.length &&
    line.notes.every((note) =>
      holder.notes.some(({ step, text }) => step === note.step && text === note.text),
    )
  );
}

/** A person has put something into it, after its first `from` moves. */
export function hasWork({ moves, notes }: Line, from = -1): boolean {
  return (
    moves.some(({ chosen }, step) => chosen && step >= from) ||
    notes.some(({ step }) => step > from)
  );
}

/** The earlier games with one more, newest first. It takes the place of those that it holds. */
export function withLine(earlier: readonly Line[], line: Line): readonly Line[] {
  if (earlier.some((other) => holds(other, line))) return earlier;
  return [line, ...earlier.filter((other) => !holds(line, other))].filter(
    ({ notes }, index) => index < mostEarlier || notes.length > 0,
  );
}
