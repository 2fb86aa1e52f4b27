import { at, type Table } from "../edit/tree";
import { shown } from "../shared/words";

/** Variants that wear the first side down, or hurry it, with no change to anyone's cards. */
export function exhaustionRules(ruleset: Table): Record<string, Table> {
  const [party = "", foes = ""] = [0, 1].map((side) => shown(at(ruleset, ["sides", side, "id"])));
  const heroes = [at(ruleset, ["sides", 0, "actors"]) ?? []].flat();
  // Monsters may have decks too, which must not run out with the heroes'.
  const drawing = (draw: Table) => Object.fromEntries(heroes.map((id) => [shown(id), { draw }]));
  return {
    fatigue: {
      description: "The deck is never reshuffled, and each missing card hurts more.",
      actors: drawing({ when_empty: "fatigue" }),
    },
    reshuffles: {
      name: "One reshuffle",
      description: "Whoever needs a second reshuffle is out.",
      actors: drawing({ when_empty: "reshuffle", max_reshuffles: 1 }),
    },
    lost_cards: {
      description: "Only a rest brings cards back, and each rest loses one for good.",
      actors: drawing({ when_empty: "nothing" }),
      rest: { who: party, lose: 1, negate: false },
    },
    reclaim: {
      description: "Each turn, take back your cards or raise your mana.",
      actors: drawing({ when_empty: "nothing" }),
      reclaim: { who: party, growth: 1 },
    },
    threat: {
      description: "Plays spend tokens, and each rest returns fewer tokens and fewer cards.",
      actors: drawing({ when_empty: "nothing" }),
      threat: { tokens: 24 },
    },
    escalation: {
      description: "The enemies hit harder as the rounds pass.",
      params: { escalate_every: 5 },
      rules: [
        { name: "Escalation", on: "dealing", who: foes, do: "amount += round / escalate_every" },
      ],
    },
    narrator: {
      description: "Each kill moves the story towards its end.",
      narrator: { length: 12, day: 3 },
    },
    doom: {
      description: "Doom gathers every round.",
      doom: { thresholds: [6, 6, 6] },
    },
  };
}
