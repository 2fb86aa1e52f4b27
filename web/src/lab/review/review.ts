import type { Finding, Review, Ruleset, RunOptions } from "attrition-engine";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { measureFigures } from "../../charts/review-figures";
import { download, fileName } from "../../shared/download";
import { element } from "../../shared/elements";
import { type Asked, Inspection } from "../question";
import { type Exhibit, exhibitsOf, pendingText, verdictOf } from "./evidence";
import exhibits from "./exhibits.css";
import "./trial";

@element("attrition-review")
export class ReviewQuestion extends Inspection<Review> {
  static override styles = [...Inspection.styles, exhibits];

  readonly heading = "What is wrong with my game?";
  protected readonly intro =
    "A bot teaches itself these rules, and then checks who wins, which cards are too strong or useless, whether skill matters, and whether a turn or a game can go on for ever.";

  protected override get takesMeasures() {
    return true;
  }

  protected ask(rules: Ruleset, options: RunOptions<Review>) {
    return rules.review(options);
  }

  protected override isFirstLook({ result }: Asked<Review>) {
    return result.first_look;
  }

  protected override tools() {
    return html`<button class="button" aria-disabled=${!this.asked} @click=${this.#save}>Save as a page</button>`;
  }

  protected override sentences({ result }: Asked<Review>) {
    if (result.first_look) return nothing;
    return html`<p class="verdict"><b>${verdictOf(result)}</b> ${pendingText(result)}</p>`;
  }

  protected results(asked: Asked<Review>) {
    const { result, description } = asked;
    return html`${repeat(
      exhibitsOf(result, description),
      ({ key }) => key,
      (exhibit) => this.#exhibit(exhibit, asked),
    )}${this.figures(measureFigures(result.measures))}${this.caveats(asked)}`;
  }

  #exhibit({ fault, findings, figure }: Exhibit, asked: Asked<Review>) {
    return html`<article class="exhibit ${fault ? "fault" : ""}">
      <div class="said">
        ${fault ? html`<p class="flag">Needs attention</p>` : nothing}
        ${findings.map((finding) => this.#finding(finding, asked))}
      </div>
      ${this.figures([figure], "wide")}
    </article>`;
  }

  #finding({ text, replay, change }: Finding, { draft, bots }: Asked<Review>) {
    const watch = () => replay && this.show(replay, replay.notes[0]?.step);
    return html`<p class="finding">${text} ${replay ? html`<button class="link" @click=${watch}>Watch a game</button>` : nothing}</p>
      ${change ? keyed(draft, html`<attrition-trial .project=${this.project} .change=${change} .bots=${bots} .games=${this.games}></attrition-trial>`) : nothing}`;
  }

  async #save(): Promise<void> {
    const { asked } = this;
    if (!asked) return;
    const { reviewPage } = await import("./saved-page");
    download(
      fileName(`${asked.description.name} review`, "html"),
      "text/html",
      reviewPage(asked, this.basisOf(asked)),
    );
  }
}
