import type { Ruleset } from "attrition-engine";
import { own } from "./own";
import { resolvedOf } from "./resolved";

export interface Strategy {
  name?: string;
  prefer?: string[];
  never?: string[];
  else?: string;
}

/** The ruleset's own `[bots]`, by id. */
export function strategiesOf(rules: Ruleset): Record<string, Strategy> {
  return (resolvedOf(rules).bots ?? {}) as Record<string, Strategy>;
}

/** Whether a bot has to be trained before it can play. That takes seconds, so it needs a worker. */
export function learns(rules: Ruleset, bot: string): boolean {
  const strategy = own(strategiesOf(rules), bot);
  return strategy ? learns(rules, strategy.else ?? "greedy") : /^(learner|search)(:|$)/.test(bot);
}
