// What the gallery knows of each mechanic, beyond what the engine lists.
import type { Json } from "attrition-engine";
import type { Change } from "../edit/patch";
import { helpOf, rulesetSchema } from "../edit/schema";
import { at, type Table } from "../edit/tree";
import type { Project } from "../site/project";

/** A shipped ruleset that shows a mechanic at work. */
export interface Example {
  ruleset: string;
  variant?: string;
  set?: Record<string, Json>;
}

export interface Mechanic {
  id: string;
  name: string;
  description: string;
  builtIn: boolean;
  keys: {
    key: string;
    label: string;
    help: string;
    usual: Json | undefined;
    illustrative: boolean;
  }[];
  example: Example;
}

/** These are in the engine, so they have no text of their own to be described by. */
const builtIn: Record<string, string> = {
  fatigue:
    "Each draw from an empty deck hurts, and hurts more than the last. The deck becomes a clock, so drawing fast wins now and costs later.",
  rest: "Played cards come back only by resting, and each rest loses some for good. The hand is a store of turns that shrinks however well you play.",
  speed:
    "A faster actor earns extra turns, by a marker on a track, by lanes or by ticks. Speed multiplies everything else, so one point can be worth a great deal.",
  karta:
    "A piece of equipment is a stat, a shield or a one-time skill, and using it one way gives up the others. Damage that gets past it starts a bleed, which goes on until it is cured.",
  mana: "Cards cost mana, which is renewed each turn and grows as the game goes on. Turns start small and get larger, which pushes a game towards its end.",
};

const survey = "exhaustion-survey";

/** Any other mechanic is shown by its variant of the survey. */
const examples: Record<string, Example> = {
  fatigue: { ruleset: "fatigue-duel" },
  rest: { ruleset: "lost-cards" },
  speed: { ruleset: "speed-duel" },
  karta: { ruleset: "karta-duel" },
  mana: { ruleset: "minion-duel" },
  combat: { ruleset: "minion-duel" },
  blocking: { ruleset: "land-duel" },
  stress: { ruleset: "breaking-point" },
  torch: { ruleset: "breaking-point" },
  mood: { ruleset: survey, set: { "mood.start": -10, "mood.rise": 25 } },
  hunger: { ruleset: survey, set: { "hunger.burn": 20 } },
};

export function catalog({ engine, library }: Project): Mechanic[] {
  const sections = rulesetSchema(engine).properties ?? {};
  const entries = [
    ...Object.entries(builtIn).map(([id, description]) => ({ id, description, controls: [] })),
    ...library.mechanics,
  ];
  return entries.map(({ id, description, controls }) => {
    const { enabled: _, ...keys } = sections[id]?.properties ?? {};
    return {
      id,
      name: sections[id]?.title ?? id,
      description,
      builtIn: id in builtIn,
      keys: Object.entries(keys).map(([key, schema]) => ({
        key,
        label: schema.title ?? key,
        help: helpOf(schema),
        usual: schema.default,
        illustrative: controls.some(
          ({ path, illustrative }) => illustrative && path === `${id}.${key}`,
        ),
      })),
      example: examples[id] ?? { ruleset: survey, variant: id },
    };
  });
}

/** Stress needs a source, and a game that was not written for it has none. */
const firstValues: Record<string, Table> = { stress: { per_wound: 10 } };

/**
 * Turned off, a section stays, so that its numbers are not lost and cards can still name its tracks.
 * `whenEmpty` is what an empty deck does without fatigue.
 */
export function switched(
  tree: Table,
  id: string,
  on: boolean,
  whenEmpty: Json | undefined,
): Change[] {
  if (id === "fatigue")
    return [{ path: ["draw", "when_empty"], value: on ? "fatigue" : (whenEmpty ?? "nothing") }];
  if (on && at(tree, [id]) === undefined) return [{ path: [id], value: firstValues[id] ?? {} }];
  return [{ path: [id, "enabled"], value: on }];
}
