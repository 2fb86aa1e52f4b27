import type { Ruleset } from "attrition-engine";
import { learns, strategiesOf } from "../../shared/bots";
import { own } from "../../shared/own";
import { botsIn, count, words } from "../attributes";
import type { GameElement } from "../attrition";
import type { FigureView, ViewContext } from "../figure-view";
import { Bots } from "./bots";
import { Learning } from "./learning";
import { Meters } from "./meters";
import type { Opening } from "./opening";
import { Tables } from "./tables";

/** The bots that both engines have, besides a ruleset's own. */
const quickBots = ["random", "pass", "greedy", "staller"];

export function gameView(figure: GameElement, context: ViewContext) {
  const sides = context.versions[0]?.rules.describe().sides ?? [];
  const automatic = sides.filter(({ bot }) => bot).map(({ id }) => id);
  const bots = botsIn(figure.bots, automatic);
  const stranger = Object.keys(bots).find((side) => !sides.some(({ id }) => id === side));
  if (stranger) throw new Error(`These rules have no side “${stranger}”.`);

  const opening: Opening = {
    seed: context.seed,
    script: context.replay?.actions ?? [],
    bots,
    round: count("round", figure.round),
    step: count("step", figure.step),
  };
  const shown = words(figure.show);
  const makeView = (earlier: FigureView | undefined, thinking: Bots) =>
    shown.length > 0
      ? Meters.open({ ...context, earlier }, opening, thinking, shown)
      : Tables.open({ ...context, earlier }, opening, thinking);
  const pupils = context.versions.flatMap(({ rules }) =>
    rules.describe().sides.flatMap(({ id: side, bot: usual }) => {
      const bot = own(bots, side) ?? usual;
      return bot && !isQuick(rules, bot) ? { rules, side, bot } : [];
    }),
  );
  if (pupils.length === 0) return makeView(context.earlier, new Bots(context.bots));
  return new Learning(context, pupils, makeView, shown.length > 0 ? Meters.styles : []);
}

/** Any other name is a bot that learns, or else a slip, which is refused before the game begins. */
function isQuick(rules: Ruleset, bot: string): boolean {
  return (
    quickBots.includes(bot) || (Object.hasOwn(strategiesOf(rules), bot) && !learns(rules, bot))
  );
}
