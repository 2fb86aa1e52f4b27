import type { Condition, Finds, Ruleset, RunOptions } from "attrition-engine";
import { rowDatum } from "../../charts/figure";
import { element } from "../../shared/elements";
import { conditionFields } from "../condition";
import { type Asked, Question } from "../question";

@element("attrition-find")
export class FindQuestion extends Question<Finds> {
  readonly heading = "Show me a game where…";
  protected readonly intro =
    "Bots play until ten games fit. You can watch any of them, and take over at any turn.";
  protected override readonly gamesLabel = "Look through";
  protected override games: number | undefined = 10_000;

  #where: Condition = {};

  protected ask(rules: Ruleset, options: RunOptions<Finds>) {
    return rules.find({ ...options, where: this.#where, count: 10 });
  }

  protected override form() {
    return conditionFields("The game", this.project.description, this.#where, (where) => {
      this.#where = where;
      this.changed();
    });
  }

  protected results({ result, description }: Asked<Finds>) {
    const data = (result.tables.found?.rows ?? []).map((row) => ({
      ...rowDatum({
        ...row,
        winner: description.sides.find(({ id }) => id === row.winner)?.name ?? "Nobody",
      }),
      games: { numbers: [row.game], round: row.reached_in },
    }));
    return this.figures([{ title: "Games found", data }], "wide");
  }
}
