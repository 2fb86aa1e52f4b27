import type { Comparison, Ruleset, RunOptions } from "attrition-engine";
import { html } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Games } from "../../charts/figure";
import { underVariants } from "../../shared/draft";
import { element } from "../../shared/elements";
import { choice, group } from "../../site/fields";
import "../invent";
import { comparisonFigures } from "../comparison";
import { type Asked, Question } from "../question";

/** With the rules behind each of its rows. */
type Compared = Comparison & { rivals: Omit<Games, "numbers">[] };

@element("attrition-compare")
export class CompareQuestion extends Question<Compared> {
  readonly heading = "Which rule is better?";
  protected readonly intro =
    "Every variant plays the same games, with the same shuffles and rolls, so a difference is the rule's and not luck's.";
  protected override readonly gamesLabel = "Games each";

  protected override get takesMeasures() {
    return true;
  }

  @state() private leftOut = new Set<string>();
  @state() private baseline = "";

  /** The variants are what is compared, so the one that is chosen above plays no part. Each gets those of the sliders' values that it has a key for. */
  protected override subject() {
    return { ...this.project.loaded, variants: [], overrides: {} };
  }

  protected async ask(rules: Ruleset, { onProgress, ...options }: RunOptions<Compared>) {
    const { engine, loaded } = this.project;
    const all = this.#choices();
    const first = all.find(({ id }) => id === this.baseline) ?? all[0];
    const rivals = [
      first,
      ...all.filter((each) => each !== first && !this.leftOut.has(each.id)),
    ].map((each) => {
      const variants = each?.id ? [each.id] : [];
      return { name: each?.name, variants, set: underVariants(engine, loaded, variants).overrides };
    });
    const [baseline, ...variants] = rivals;
    if (variants.length === 0)
      throw new Error("There is nothing to compare: tick a variant, or invent one.");
    const named = (report: Comparison) => ({ ...report, rivals });
    return named(
      await rules.compare({
        ...options,
        baseline,
        variants,
        onProgress: (progress) => onProgress?.({ ...progress, report: named(progress.report) }),
      }),
    );
  }

  #choices() {
    return [{ id: "", name: "As written", description: "" }, ...this.project.description.variants];
  }

  protected override form() {
    const all = this.#choices();
    const toggle = (id: string) => {
      if (!this.leftOut.delete(id)) this.leftOut.add(id);
      this.changed();
    };
    const box = ({ id, name, description }: (typeof all)[number]) =>
      html`<label class="check" title=${description}><input type="checkbox" ?disabled=${id === this.baseline}
        .checked=${live(id === this.baseline || !this.leftOut.has(id))} @change=${() => toggle(id)}>${name}</label>`;
    return html`${group("Variants", all.map(box))}
      <attrition-invent .project=${this.project}></attrition-invent>
      <div>${choice(
        "Measure from",
        this.baseline,
        all.map(({ id, name }) => [id, name]),
        (id) => {
          this.baseline = id;
          this.changed();
        },
      )}</div>`;
  }

  protected results({ result }: Asked<Compared>) {
    return comparisonFigures(
      result,
      this.project,
      (index) => result.rivals[index] ?? {},
      this.figures.bind(this),
    );
  }
}
