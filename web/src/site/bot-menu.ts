import type { Ruleset } from "attrition-engine";
import { html, nothing } from "lit";
import { strategiesOf } from "../shared/bots";
import { option } from "../shared/option";
import { own } from "../shared/own";
import { title } from "../shared/words";
import type { Project } from "./project";

/** What the three main bots are called at the table. */
const levels: Record<string, string> = { greedy: "Easy", learner: "Fair", search: "Hard" };

export function botName(rules: Ruleset, bot: string): string {
  return own(levels, bot) ?? own(strategiesOf(rules), bot)?.name ?? title(bot);
}

/**
 * A menu's entries for every bot that these rules can have. The Lab's findings call the bots by
 * their ids, so its menus have those too.
 */
export function botOptions(
  { library }: Project,
  rules: Ruleset,
  chosen: string,
  { withIds = false } = {},
) {
  const entry = (bot: string) => {
    const name = botName(rules, bot);
    return option(bot, withIds && own(levels, bot) ? `${title(bot)} (${name})` : name, chosen);
  };
  const main = Object.keys(levels);
  const strategies = Object.keys(strategiesOf(rules));
  const all = [...library.bots.map(({ id }) => id), chosen];
  const others = [...new Set(all)].flatMap((bot) =>
    bot && ![...main, ...strategies].includes(bot) ? bot : [],
  );
  const group = (label: string, bots: string[]) =>
    bots.length > 0 ? html`<optgroup label=${label}>${bots.map(entry)}</optgroup>` : nothing;
  return [main.map(entry), group("Strategies", strategies), group("Other bots", others)];
}
