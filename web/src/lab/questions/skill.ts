import type { Ruleset, RunOptions, Skill } from "attrition-engine";
import { ladderFigure } from "../../charts/review-figures";
import { element } from "../../shared/elements";
import { type Asked, Inspection } from "../question";

@element("attrition-skill")
export class SkillQuestion extends Inspection<Skill> {
  readonly heading = "Does skill matter?";
  protected readonly intro =
    "Ever better bots take a player's seat, on the same luck and against the same opponents. Bars of one length mean that choices do not matter.";
  protected override readonly gamesLabel = "Games each";

  protected ask(rules: Ruleset, options: RunOptions<Skill>) {
    return rules.skill(options);
  }

  protected results({ result }: Asked<Skill>) {
    return this.figures([ladderFigure(result)], "wide");
  }
}
