import { adoptGame, type Game } from "./game.js";
import type { Core, Resident } from "./handles.js";
import { seedText } from "./options.js";
import { type SimulateOptions, simulate } from "./simulate.js";
import type { Control, Description, Report, Seed } from "./types.js";

export interface Ruleset {
  describe(): Description;
  /** The control for any key, such as `fatigue.step` or `actors.ada.hp`. */
  control(path: string): Control | null;
  start(options?: { seed?: Seed }): Game;
  simulate(options?: SimulateOptions): Promise<Report>;
}

/** A ruleset that is loaded from `request` whenever it is not in memory. */
export function rulesetSource(core: Core, request: object): Resident {
  return { open: () => core.call("ruleset", request) };
}

export function makeRuleset(core: Core, source: Resident): Ruleset {
  const call = <Answer>(name: string, request?: object) =>
    core.call<Answer>(name, { rules: core.rulesets.of(source), ...request });

  const rules: Ruleset = {
    describe: () => call("describe"),
    control: (path) => call("control", { path }),
    start: ({ seed } = {}) =>
      adoptGame(core, rules, source, call("start", { seed: seedText(seed) })),
    simulate: (options = {}) => simulate(core, source, options),
  };
  return rules;
}
