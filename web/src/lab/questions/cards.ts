import type { CardWorths, Ruleset, RunOptions } from "attrition-engine";
import { worthFigures } from "../../charts/review-figures";
import { element } from "../../shared/elements";
import { type Asked, Inspection } from "../question";

@element("attrition-worths")
export class CardsQuestion extends Inspection<CardWorths> {
  readonly heading = "What is each card worth?";
  protected readonly intro =
    "The same games are played with a card, and with a blank in place of one copy; in a market, with the card banned. A chart's table has the price at which each would be average.";
  protected override readonly gamesLabel = "Games a card";

  protected override obstacle() {
    return Object.keys(this.project.description.cards).length === 0 && "These rules have no cards.";
  }

  protected ask(rules: Ruleset, options: RunOptions<CardWorths>) {
    return rules.cards(options);
  }

  protected results({ result, description }: Asked<CardWorths>) {
    return description.sides.map(({ id }) => {
      const { ranked, byPrice } = worthFigures(result, description, id);
      return this.figures([byPrice, ranked], "wide");
    });
  }
}
