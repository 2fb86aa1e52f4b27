import type { ExactTables, Ruleset } from "attrition-engine";
import { html, nothing } from "lit";
import { type Figure, rowDatum } from "../../charts/figure";
import { element } from "../../shared/elements";
import { type Asked, Question } from "../question";

@element("attrition-tables")
export class TablesQuestion extends Question<ExactTables> {
  readonly heading = "What does one more point buy?";
  protected readonly intro =
    "Exact figures that need no simulation: turns by speed, turns of stamina by hand size, and the fatigue clock.";
  protected override readonly asksAtOnce = true;

  protected async ask(rules: Ruleset) {
    return rules.tables();
  }

  protected override toolbar() {
    return nothing;
  }

  #link(name: string) {
    const turn = () =>
      this.dispatchEvent(
        new CustomEvent("turn-to", { detail: name, bubbles: true, composed: true }),
      );
    return html`<button class="link" @click=${turn}>${name}</button>`;
  }

  protected results({ result: { tables }, description }: Asked<ExactTables>) {
    const nameOf = (id: string) => description.actors[id]?.name ?? id;
    const speeds = tables.speed?.rows ?? [];
    const speed: Figure = {
      title: tables.speed?.title ?? "",
      data: speeds.map(({ strip: _, ...row }) => rowDatum(row)),
    };
    const strip: Figure = {
      title: "Turns taken in each of the next twenty rounds",
      kind: "grid",
      across: "Round",
      down: "Speed",
      data: speeds.flatMap((row) =>
        row.strip.map((turns, index) => ({
          cells: { Speed: row.speed, Round: index + 1, Turns: turns },
          at: index + 1,
          series: String(row.speed),
          value: turns,
        })),
      ),
    };
    /** A chart for each actor. */
    const charts = <Row extends { actor: string }>(
      rows: Row[] = [],
      title: string,
      across: string,
      place: (row: Row) => [at: number, value: number],
    ) =>
      [...new Set(rows.map(({ actor }) => actor))].map(
        (id): Figure => ({
          title: `${nameOf(id)}: ${title}`,
          kind: "columns",
          across,
          data: rows
            .filter(({ actor }) => actor === id)
            .map((row) => ({
              ...rowDatum({ ...row, actor: nameOf(id) }),
              at: place(row)[0],
              value: place(row)[1],
            })),
        }),
      );
    return [
      tables.speed
        ? html`<p>Two more answers need games to be played: ${this.#link("Sweep")} draws the grid of wins for speed against speed,
            and ${this.#link("Simulate")} finds the longest wait between a player's turns.</p>`
        : nothing,
      this.figures([speed, strip], "wide"),
      this.figures([
        ...charts(tables.stamina?.rows, "turns of stamina", "Cards in hand", (row) => [
          row.hand,
          row.turns,
        ]),
        ...charts(tables.fatigue?.rows, "total fatigue, with no extra draws", "Turn", (row) => [
          row.turn,
          row.total,
        ]),
      ]),
    ];
  }
}
