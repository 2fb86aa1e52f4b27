import { css, html, LitElement } from "lit";
import { property } from "lit/decorators.js";
import base from "../shared/base.css";
import { element } from "../shared/elements";

/** Each kind of error, and its heading in docs/troubleshooting.md. */
const headings = {
  rules: "the-rules-do-not-load",
  warnings: "there-are-things-to-check",
  tests: "a-test-fails",
  sheet: "a-sheet-is-refused-or-misread",
  words: "a-word-cannot-be-taught",
  byHand: "a-change-by-hand-is-refused",
  bots: "a-bot-cannot-be-trained",
  lab: "the-lab-gives-no-answer",
  printing: "cards-do-not-print-well",
  saving: "your-work-is-not-being-saved",
  opening: "a-file-a-link-or-a-project-does-not-open",
  replays: "a-testers-game-is-refused",
  loading: "the-page-does-not-load",
  update: "a-new-version-is-ready",
};

export type Trouble = keyof typeof headings;

/** Follows an error's message, and links to what the manual says about errors of that kind. */
@element("attrition-help")
export class Help extends LitElement {
  static override styles = [
    base,
    css`
      :host { display: inline; margin-left: 0.6em; color: inherit; font: inherit; }
      a { color: inherit; white-space: nowrap; }
    `,
  ];

  @property() topic!: Trouble;

  protected override render() {
    return html`<a href="help/troubleshooting.html#${headings[this.topic]}" target="_blank">What to do</a>`;
  }
}
