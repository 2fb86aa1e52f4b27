import type { Condition, Mean, Rate, Ruleset, RunOptions, Tuning } from "attrition-engine";
import { html, nothing } from "lit";
import { type Figure, tableFigure } from "../../charts/figure";
import { element } from "../../shared/elements";
import { choice, group, numberField, textField } from "../../site/fields";
import { apply } from "../applying";
import { Axes } from "../axes";
import { conditionFields } from "../condition";
import { outcomes, overviewCells, rounds, valueCells } from "../overview";
import { type Asked, Question } from "../question";

type Tuned = Tuning<Rate | Mean>;

@element("attrition-tune")
export class TuneQuestion extends Question<Tuned> {
  readonly heading = "Which numbers give the game I want?";
  protected readonly intro =
    "Say what should happen and what may change. The best values found are then tried on fresh seeds, so the answer is not a lucky one.";

  readonly #axes = new Axes(
    () => this.project,
    4,
    () => this.changed(),
  );
  #where: Condition = { rounds: { min: 12, max: 16 } };
  readonly #percent: { min?: number; max?: number } = { min: 90 };
  #target = "share";
  #measure = "round";
  readonly #mean: { min?: number; max?: number } = { min: 12, max: 16 };

  protected override subject() {
    return this.#axes.subject;
  }

  protected ask(rules: Ruleset, options: RunOptions<Tuned>) {
    const { vary } = this.#axes;
    if (this.#target === "mean")
      return rules.tune({ ...options, vary, measures: [this.#measure], mean: this.#mean });
    const { min = 0, max = 100 } = this.#percent;
    const share = { min: min / 100, max: max / 100 };
    return rules.tune({ ...options, vary, where: this.#where, share });
  }

  protected override worded(sentence: string) {
    return this.#axes.labelled(sentence);
  }

  protected override form() {
    const targets = [
      ["share", "A kind of game"],
      ["mean", "A number, on average"],
    ] as const;
    const aim = choice("Aim at", this.#target, targets, (target) => {
      this.#target = target;
      this.changed();
    });
    return [
      html`<div>${aim}</div>`,
      this.#target === "mean" ? this.#meanFields() : this.#shareFields(),
      this.#axes.fields(),
    ];
  }

  #ends(range: { min?: number; max?: number }) {
    const end = (label: string, key: "min" | "max") =>
      numberField(label, range[key], (value) => {
        range[key] = value;
        this.changed();
      });
    return [end("At least", "min"), end("At most", "max")];
  }

  #meanFields() {
    const measure = textField("Measure", this.#measure, "round", (text) => {
      this.#measure = text;
      this.changed();
    });
    return group("I want this at the end of a game", [measure, this.#ends(this.#mean)]);
  }

  #shareFields() {
    return [
      conditionFields("I want games like this", this.project.description, this.#where, (where) => {
        this.#where = where;
        this.changed();
      }),
      group("This often, in percent", this.#ends(this.#percent)),
    ];
  }

  protected results({ result, isFirstLook }: Asked<Tuned>) {
    const { values, tables } = result;
    const rows = tables.tried?.rows ?? [];
    const measures = outcomes(this.project, rows).slice(0, 1);
    const tried: Figure = {
      title: "The values tried, best first",
      data: rows.map((row) => ({
        cells: {
          ...valueCells(row, (path) => this.#axes.label(path)),
          [result.measures?.[0]?.expression ?? "As wanted"]: row.met,
          Games: row.games,
          ...overviewCells(row, measures),
        },
        games: { numbers: rounds.examples(row).slice(0, 1), set: row.values },
      })),
    };
    const lengths = tables.lengths && tableFigure(tables.lengths);
    for (const { games } of lengths?.data ?? []) Object.assign(games ?? {}, { set: values });
    const advice = html`<p class="help">To get closer, widen a range or vary another key too.</p>`;
    return html`${result.verdict === "missed" && !isFirstLook ? advice : nothing}
      ${values && !isFirstLook ? html`<div><button class="button" @click=${() => apply(this, this.#axes.settings(values))}>Use these values</button></div>` : nothing}
      ${this.figures([lengths, tried], "wide")}`;
  }
}
