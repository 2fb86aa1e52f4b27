import type { Point, Ruleset, RunOptions, Sweep } from "attrition-engine";
import { html, nothing } from "lit";
import { type Datum, type Figure, spanOf } from "../../charts/figure";
import { measureFigures } from "../../charts/review-figures";
import { element } from "../../shared/elements";
import { shown } from "../../shared/words";
import { Axes } from "../axes";
import { type Measure, outcomes, rounds, valueCells } from "../overview";
import { type Asked, Question } from "../question";

@element("attrition-sweep")
export class SweepQuestion extends Question<Sweep> {
  readonly heading = "What does this number do?";
  protected readonly intro =
    "The same games are played at every value. One key gives a curve, and two give a grid.";
  protected override readonly gamesLabel = "Games each";

  readonly #axes = new Axes(
    () => this.project,
    2,
    () => this.changed(),
  );

  protected override get takesMeasures() {
    return true;
  }

  protected override subject() {
    return this.#axes.subject;
  }

  protected ask(rules: Ruleset, options: RunOptions<Sweep>) {
    return rules.sweep({ ...options, vary: this.#axes.vary });
  }

  protected override worded(sentence: string) {
    return this.#axes.labelled(sentence);
  }

  protected override form() {
    return html`${this.#speedDuel()}${this.#axes.fields()}`;
  }

  /** Offered where two actors race. */
  #speedDuel() {
    const { speed, actors } = this.project.description;
    if (!speed || Object.keys(actors).length !== 2) return nothing;
    const max =
      speed.system === "marker"
        ? speed.track - 1
        : speed.system === "lanes"
          ? speed.lanes.length
          : 7;
    const choose = () => {
      const range = { min: 1, max: Math.min(max, 12), step: 1 };
      this.#axes.choose(Object.keys(actors).map((id) => ({ path: `actors.${id}.speed`, range })));
      this.run();
    };
    return html`<div><button class="button" @click=${choose}>Play speed against speed</button></div>`;
  }

  protected results(asked: Asked<Sweep>) {
    const nameOf = ({ values }: Pick<Point, "values">) =>
      Object.values(values).map(shown).join(" and ");
    return [this.#outcomes(asked), this.figures(measureFigures(asked.result.measures, nameOf))];
  }

  #outcomes({ result, description }: Asked<Sweep>) {
    const rows = result.tables.points?.rows ?? [];
    const label = (path: string) => this.#axes.label(path);
    const [first = "", second] = Object.keys(rows[0]?.values ?? {}).map(label);
    const measures = outcomes(this.project, rows);
    const datum = (row: Point, measure: Measure): Datum => {
      const values = valueCells(row, label);
      return {
        cells: { ...values, Measure: measure.name, Value: measure.of(row), Games: row.games },
        at: values[second ?? first],
        series: second ? String(values[first]) : measure.name,
        games: { numbers: measure.examples(row), set: row.values },
        ...spanOf(measure.of(row)),
      };
    };
    const figure = (title: string, some: Measure[], layout: Partial<Figure>): Figure => ({
      title,
      shares: some[0]?.shares,
      data: some.flatMap((measure) => rows.map((row) => datum(row, measure))),
      ...layout,
    });

    const [wins] = measures;
    if (!wins) return nothing;
    const main = [wins, rounds, ...measures.filter(({ name }) => name === "Unfinished")];
    if (second) {
      const level = description.sides.length > 1 ? 1 / description.sides.length : undefined;
      const grid = { kind: "grid", across: second, down: first } as const;
      return this.figures(
        main.map((each) =>
          figure(each.name, [each], { ...grid, level: each === wins ? level : undefined }),
        ),
      );
    }
    if (rows.every((row) => typeof datum(row, wins).at === "number")) {
      const curves = { kind: "curves", across: first } as const;
      return this.figures([
        figure("Who wins", measures, curves),
        figure(rounds.name, [rounds], curves),
      ]);
    }
    return this.figures(
      main.map((each) => figure(each.name, [each], { kind: each.shares ? "bars" : "intervals" })),
    );
  }
}
