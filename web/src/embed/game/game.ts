import { botsIn, count, words } from "../attributes";
import type { GameElement } from "../attrition";
import type { FigureView, ViewContext } from "../figure-view";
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
  return shown.length > 0 ? new Meters(context, opening, shown) : new Tables(context, opening);
}
