import type { Thinker } from "../../match/match";
import { learns } from "../../shared/bots";
import { own } from "../../shared/own";
import { botsIn, count, words } from "../attributes";
import type { GameElement } from "../attrition";
import type { FigureView, ViewContext } from "../figure-view";
import { Learning } from "./learning";
import { Meters } from "./meters";
import type { Opening } from "./opening";
import { Tables } from "./tables";

export function gameView(figure: GameElement, context: ViewContext): FigureView {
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
  const makeView = (earlier: FigureView | undefined, thinker?: Thinker) =>
    shown.length > 0
      ? new Meters({ ...context, earlier }, opening, shown)
      : new Tables({ ...context, earlier }, opening, thinker);
  const pupils = context.versions.flatMap(({ rules }) =>
    rules.describe().sides.flatMap(({ id: side, bot: usual }) => {
      const bot = own(bots, side) ?? usual;
      return bot && learns(rules, bot) ? { rules, side, bot } : [];
    }),
  );
  if (pupils.length === 0) return makeView(context.earlier);
  return new Learning(context, pupils, makeView, shown.length > 0 ? Meters.styles : []);
}
