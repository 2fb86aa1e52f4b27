import type { GameEvent } from "attrition-engine";

/** The turn that moved a side's chances furthest towards how the game came out. */
export interface Swing {
  /** The event that began it. */
  turn: GameEvent;
  before: number;
  after: number;
}

/** `chances` and `log` are both by step. */
export function swingOf(
  log: readonly (readonly GameEvent[])[],
  chances: readonly number[],
  won: boolean,
): Swing | undefined {
  const turns = log
    .slice(0, chances.length - 1)
    .flatMap((events) => events.find(({ type }) => type === "turn" || type === "bonus_turn") ?? []);
  const gain = ({ before, after }: Swing) => (won ? after - before : before - after);
  const [swing] = turns
    .map((turn, index) => ({
      turn,
      before: chances[turn.step] ?? 0,
      after: chances[turns[index + 1]?.step ?? chances.length - 1] ?? 0,
    }))
    .sort((a, b) => gain(b) - gain(a));
  return swing && gain(swing) > 0 ? swing : undefined;
}
