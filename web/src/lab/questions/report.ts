import type { Report, Ruleset, RunOptions } from "attrition-engine";
import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { cardFigures, countFigures, roundFigures } from "../../charts/report-figures";
import { measureFigures } from "../../charts/review-figures";
import { element } from "../../shared/elements";
import { choice } from "../../site/fields";
import { type Asked, Question } from "../question";

@element("attrition-report")
export class ReportQuestion extends Question<Report> {
  /** Only the findings and the first charts. */
  @property({ type: Boolean }) brief = false;

  readonly heading = "How does it end?";
  protected readonly intro =
    "Bots play these rules many times, to show who wins, how long a game lasts and what ends it.";

  protected override get takesMeasures() {
    return !this.brief;
  }

  #measure = "hp";

  protected ask(rules: Ruleset, options: RunOptions<Report>) {
    return rules.simulate(options);
  }

  protected results(asked: Asked<Report>) {
    const {
      outcomes,
      causes,
      lengths,
      measures: _,
      ...others
    } = Object.fromEntries(countFigures(asked.result));
    const main = [
      this.figures([lengths], "wide"),
      this.figures([outcomes, causes, ...measureFigures(asked.result.measures)]),
    ];
    if (this.brief) return main;
    const cards = cardFigures(asked.result, asked.description);
    return html`${main}${this.#byRound(asked)}
      ${cards.length > 0 ? html`<h3>How much is each card played?</h3>${this.figures(cards, "wide")}` : nothing}
      ${Object.keys(others).length > 0 ? html`<h3>What is it like to play?</h3>${this.figures(Object.values(others))}` : nothing}`;
  }

  #byRound(asked: Asked<Report>) {
    const { result, description } = asked;
    const measures = new Map(result.tables.by_round?.rows.map(({ id, name }) => [id, name]));
    const shown = measures.has(this.#measure) ? this.#measure : [...measures.keys()][0];
    if (!shown) return nothing;
    const choose = (id: string) => {
      this.#measure = id;
      this.asked = { ...asked };
    };
    return html`<div class="toolbar"><h3>What wears down?</h3>${choice("Show", shown, [...measures], choose)}</div>
      <p class="help">As each round begins, for those still in the game: the median, the middle half, and nine in ten.</p>
      ${this.figures(roundFigures(result, description, shown), "small")}`;
  }
}
