import { adoptGame, type Game } from "./game.js";
import { type Cached, type Core, withCall } from "./handles.js";
import { type Questions, questionsFor } from "./lab/lab.js";
import { seedText } from "./options.js";
import type { Control, Description, Seed } from "./types.js";

export interface Ruleset extends Questions {
  describe(): Description;
  /** The control for any key, such as `fatigue.step` or `actors.ada.hp`. */
  control(path: string): Control | null;
  start(options?: { seed?: Seed }): Game;
}

/** A ruleset that is loaded from `request` whenever it is not in memory. */
export interface RulesetSource extends Cached {
  request: object;
}

export function rulesetSource(core: Core, request: object): RulesetSource {
  return { request, open: () => core.call("ruleset", request) };
}

const sources = new WeakMap<Ruleset, RulesetSource>();

export function sourceOf(rules: Ruleset): RulesetSource {
  const source = sources.get(rules);
  if (!source) throw new TypeError("this takes a ruleset from an engine");
  return source;
}

export function makeRuleset(core: Core, source: RulesetSource): Ruleset {
  const call = <Answer>(name: string, request?: object) =>
    core.call<Answer>(name, { rules: core.rulesets.of(source), ...request });

  const rules: Ruleset = {
    describe: () => call("describe"),
    control: (path) => call("control", { path }),
    start: ({ seed } = {}) =>
      adoptGame(core, rules, source, call("start", { seed: seedText(seed) })),
    ...questionsFor(core, source),
  };
  sources.set(rules, source);
  return withCall(rules, call);
}
