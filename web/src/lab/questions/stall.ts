import type { Ruleset, RunOptions, Stall } from "attrition-engine";
import { html, nothing } from "lit";
import { element } from "../../shared/elements";
import { counted } from "../../shared/words";
import { type Asked, Question } from "../question";

type Verdict = Stall & { findings: string[]; caveats: string[] };

const headlines = {
  ends: "No: every game ends.",
  endless: "Yes: this game can go on for ever.",
  unknown: "It could not be proved either way.",
};

@element("attrition-stall")
export class StallQuestion extends Question<Verdict> {
  readonly heading = "Can it go on for ever?";
  protected readonly intro =
    "Suppose that every player, and luck itself, tries to drag the game out. This looks for a proof either way, and for the longest game.";
  protected override readonly gamesLabel = "";
  protected override readonly asksAtOnce = true;

  protected async ask(rules: Ruleset, { seed, signal, pool }: RunOptions<Verdict>) {
    const stall = await rules.stall({ seed, signal, pool });
    const { rounds, exact } = stall.longest;
    const findings = [headlines[stall.verdict], stall.reason];
    findings.push(...(stall.cycle?.text ?? []), ...(stall.obstacles ?? []));
    if (stall.verdict !== "endless") {
      findings.push(
        `The longest game ${exact ? "possible" : "found"} lasts ${counted(rounds, "round")}.`,
      );
    }
    return { ...stall, findings, caveats: [] };
  }

  protected results({ result }: Asked<Verdict>) {
    const game = result.verdict === "endless" ? "the stall" : "the longest game";
    return html`<div><button class="button" @click=${() => this.show(result.replay, result.cycle?.step ?? 0)}>Watch ${game}</button></div>
      ${this.#proof(result)}${this.#remedies(result)}`;
  }

  #proof({ certificate }: Stall) {
    if (!certificate) return nothing;
    return html`<details><summary>The proof</summary>${certificate.text.map((line) => html`<p>${line}</p>`)}</details>`;
  }

  #remedies({ remedies = [] }: Stall) {
    if (remedies.length === 0) return nothing;
    const row = ({ name, set, last_round }: (typeof remedies)[number]) => {
      const apply = () =>
        this.project.change({ overrides: { ...this.project.draft.overrides, ...set } });
      const changes = Object.entries(set).map(
        ([path, value]) => `${path} = ${JSON.stringify(value)}`,
      );
      return html`<div class="toolbar">
        <button class="button" @click=${apply}>Try: ${name}</button>
        <span class="help">${changes.join(", ")}${last_round === null ? "" : `. Over by round ${last_round}.`}</span>
      </div>`;
    };
    return html`<h3>What would end it?</h3>${remedies.map(row)}`;
  }
}
