import type { Condition, Ruleset, RunOptions, Tuning } from "attrition-engine";
import { html, nothing } from "lit";
import { type Figure, tableFigure } from "../../charts/figure";
import { element } from "../../shared/elements";
import { group, numberField } from "../../site/fields";
import { Axes } from "../axes";
import { conditionFields } from "../condition";
import { outcomes, overviewCells, rounds, valueCells } from "../overview";
import { type Asked, Question } from "../question";

@element("attrition-tune")
export class TuneQuestion extends Question<Tuning> {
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

  protected ask(rules: Ruleset, options: RunOptions<Tuning>) {
    const { min = 0, max = 100 } = this.#percent;
    const share = { min: min / 100, max: max / 100 };
    return rules.tune({ ...options, vary: this.#axes.vary, where: this.#where, share });
  }

  protected override worded(sentence: string) {
    return this.#axes.labelled(sentence);
  }

  protected override form() {
    const end = (label: string, key: "min" | "max") =>
      numberField(label, this.#percent[key], (value) => {
        this.#percent[key] = value;
        this.changed();
      });
    return [
      conditionFields("I want games like this", this.project.description, this.#where, (where) => {
        this.#where = where;
        this.changed();
      }),
      group("This often, in percent", [end("At least", "min"), end("At most", "max")]),
      this.#axes.fields(),
    ];
  }

  protected results({ result, description }: Asked<Tuning>) {
    const { values, tables } = result;
    const rows = tables.tried?.rows ?? [];
    const measures = outcomes(description, rows).slice(0, 1);
    const tried: Figure = {
      title: "The values tried, best first",
      data: rows.map((row) => ({
        cells: {
          ...valueCells(row, (path) => this.#axes.label(path)),
          "As wanted": row.met,
          Games: row.games,
          ...overviewCells(row, measures),
        },
        games: { numbers: rounds.examples(row).slice(0, 1), set: row.values },
      })),
    };
    const lengths = tables.lengths && tableFigure(tables.lengths);
    for (const { games } of lengths?.data ?? []) Object.assign(games ?? {}, { set: values });
    const adopt = () => {
      const { overrides } = this.project.draft;
      this.project.change({ overrides: { ...overrides, ...values } });
    };
    return html`${values ? html`<div><button class="button" @click=${adopt}>Use these values</button></div>` : nothing}
      ${this.figures([lengths, tried], "wide")}`;
  }
}
