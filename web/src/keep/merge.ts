// Two tabs may change one project. Unless both have rewritten its rules, their work is put together.
import { hasWork, holds, withLine } from "../playtest/lines";
import type { Draft } from "../shared/draft";
import type { KeptGame, Work } from "./work";

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Our game stays on the table. Theirs joins the earlier games. */
function mergedGame(ours: KeptGame, theirs: KeptGame): KeptGame {
  const { seed, variants, moves, notes, earlier = [] } = theirs;
  const branches = [
    ...ours.branches,
    ...theirs.branches.filter((branch) => !ours.branches.some((own) => same(own, branch))),
  ];
  const lines = [...earlier.toReversed(), { seed, variants, moves, notes }].filter(
    (line) => hasWork(line) && !holds(ours, line),
  );
  return { ...ours, branches, earlier: lines.reduce(withLine, ours.earlier ?? []) };
}

/** `base` is the draft that this tab last read or saved. Undefined if the two cannot be merged. */
export function merged(base: Draft, ours: Work, theirs: Work): Work | undefined {
  const changed = ({ draft }: Work, key: keyof Draft) => !same(draft[key], base[key]);
  const clashes = (key: keyof Draft) =>
    changed(ours, key) && changed(theirs, key) && !same(ours.draft[key], theirs.draft[key]);
  if (clashes("source") || clashes("overrides")) return undefined;

  const newer = (key: keyof Draft) => (changed(ours, key) ? ours : theirs);
  const { draft: text, loaded } = newer("source");
  const { game } = ours;
  return {
    draft: {
      ...text,
      overrides: newer("overrides").draft.overrides,
      variants: newer("variants").draft.variants,
      seed: ours.draft.seed,
    },
    ...(loaded && { loaded: { ...loaded, seed: (ours.loaded ?? ours.draft).seed } }),
    game: game && theirs.game ? mergedGame(game, theirs.game) : game,
  };
}
