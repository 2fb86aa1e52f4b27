import type { Combos, Replay, Ruleset, RunOptions } from "attrition-engine";
import { html, nothing } from "lit";
import { element } from "../../shared/elements";
import { type Asked, Inspection } from "../question";

@element("attrition-combos")
export class CombosQuestion extends Inspection<Combos> {
  readonly heading = "Is there an endless combo?";
  protected readonly intro =
    "The turns of many games are searched for plays that can be repeated, gaining something each time, and for the earliest win. Finding none is not a proof.";

  protected ask(rules: Ruleset, options: RunOptions<Combos>) {
    return rules.combos(options);
  }

  protected results({ result: { loops, earliest_win: win, tables } }: Asked<Combos>) {
    const watch = (label: string, replay: Replay) =>
      html`<button class="button" @click=${() => this.show(replay, replay.notes[0]?.step)}>${label}</button>`;
    return html`<div class="toolbar">
      ${loops.map(({ replay }, index) => watch(`Watch the loop of ${tables.loops?.rows[index]?.cards}`, replay))}
      ${win ? watch(`Watch the win in round ${win.round}`, win.replay) : nothing}
    </div>`;
  }
}
