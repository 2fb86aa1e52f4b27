import type { Ruleset, RunOptions, Stall } from "attrition-engine";
import { html, nothing } from "lit";
import type { Draft } from "../../shared/draft";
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

  /** The remedy that is being tried. It is named for as long as `after` is the draft. */
  #tried: { name: string; before: Draft; after: Draft } | undefined;

  protected override form() {
    const { project } = this;
    if (this.#tried?.after !== project.draft) return nothing;
    const { name, before } = this.#tried;
    return html`<div class="notice"><p>You are trying “${name}”. To keep it, write it into the rules under Edit.</p>
      <button class="button" @click=${() => project.change({ overrides: before.overrides })}>Take it back</button></div>`;
  }

  protected async ask(rules: Ruleset, { seed, signal, pool }: RunOptions<Verdict>) {
    const stall = await rules.stall({ seed, signal, pool });
    const { rounds, exact } = stall.longest;
    const findings = [headlines[stall.verdict], stall.reason];
    findings.push(...(stall.cycle?.text ?? []), ...(stall.obstacles ?? []));
    const longest = `The longest game ${exact ? "possible" : "found"} lasts ${counted(rounds, "round")}.`;
    if (stall.verdict === "ends") findings.push(longest);
    // Without a proof, this is the best evidence that there is.
    if (stall.verdict === "unknown") findings.splice(1, 0, longest);
    return { ...stall, findings, caveats: [] };
  }

  protected results({ result }: Asked<Verdict>) {
    const game = result.verdict === "endless" ? "the stall" : "the longest game";
    return html`<div><button class="button" @click=${() => this.show(result.replay, result.cycle?.step ?? 0)}>Watch ${game}</button></div>
      ${this.#proof(result)}${this.#remedies(result)}`;
  }

  #proof({ certificate }: Stall) {
    if (!certificate) return nothing;
    return html`<details class="proof"><summary>The proof</summary>${certificate.text.map((line) => html`<p>${line}</p>`)}</details>`;
  }

  #remedies({ remedies = [] }: Stall) {
    if (remedies.length === 0) return nothing;
    const row = ({ name, set, last_round }: (typeof remedies)[number]) => {
      const apply = () => {
        const before = this.project.draft;
        this.project.change({ overrides: { ...before.overrides, ...set } });
        this.#tried = { name, before, after: this.project.draft };
      };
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
