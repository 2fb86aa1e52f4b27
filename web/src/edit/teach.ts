import { AttritionError, type Json } from "attrition-engine";
import { readCards } from "../../../wasm/src/sheets";
import type { Project } from "../site/project";
import { type Change, changesBetween, patch } from "./patch";
import { at, treeOf } from "./tree";

/** Makes the changes and reads every card again, as one edit. If either fails, it throws and does neither. */
export function teach(project: Project, changes: readonly Change[]): void {
  const { engine, draft } = project;
  const tree = treeOf(draft.source);
  const taught = patch(draft.source, changes);
  try {
    const oldPhrases = (tree.phrases ?? {}) as Record<string, Json>;
    const { cards } = readCards(engine.ruleset(taught), { oldPhrases });
    const followed = Object.entries(cards).flatMap(([id, card]) =>
      changesBetween(at(tree, ["cards", id]), card, ["cards", id]),
    );
    const source = patch(taught, followed);
    engine.ruleset(source);
    project.change({ source });
  } catch (error) {
    // Its place is in a text that the designer never saw.
    throw error instanceof AttritionError
      ? new Error(error.diagnostics[0]?.message ?? error.message)
      : error;
  }
}

/** Throws if the engine refuses this as the effect, or the condition, of a card. */
export function checkCode(
  { engine, draft }: Project,
  key: "effect" | "if",
  code: string,
  gaps: readonly string[],
): void {
  const filled = code.replace(/\b[a-z]\w*/g, (word) =>
    !gaps.includes(word) ? word : word === "who" ? "target" : "1",
  );
  try {
    engine.ruleset(draft.source, { set: { [`abilities.phrase_on_trial.${key}`]: filled } });
  } catch (error) {
    throw error instanceof AttritionError
      ? new Error(error.diagnostics[0]?.message ?? error.message)
      : error;
  }
}
