import type { Condition, Description } from "attrition-engine";
import { choice, group, numberField, textField } from "../site/fields";

/** The part of a form that describes a kind of game. */
export function conditionFields(
  legend: string,
  { sides }: Description,
  where: Condition,
  set: (where: Condition) => void,
) {
  const nobody = "-";
  const winners = sides.map(({ id, name }) => [id, name] as const);
  const setWinner = (id: string) =>
    set({ ...where, winner: id === nobody ? null : id || undefined });
  const round = (label: string, end: "min" | "max") =>
    numberField(label, where.rounds?.[end], (value) =>
      set({ ...where, rounds: { ...where.rounds, [end]: value } }),
    );
  const words = (label: string, key: "cause" | "if" | "ever", example: string) =>
    textField(label, where[key] ?? "", example, (text) => set({ ...where, [key]: text }));
  const side = sides[0]?.id;
  return group(legend, [
    choice(
      "Won by",
      where.winner === null ? nobody : (where.winner ?? ""),
      [["", "Any result"], ...winners, [nobody, "Nobody"]],
      setWinner,
    ),
    round("Ending from round", "min"),
    round("to round", "max"),
    words("Cause", "cause", "any"),
    words("True at the end", "if", `such as ${side}.hp > 10`),
    words("True at some turn", "ever", `such as ${side}.hp < 5`),
  ]);
}
