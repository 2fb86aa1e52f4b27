import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import base from "../../shared/base.css";
import { element } from "../../shared/elements";
import { counted } from "../../shared/words";
import forms from "../../site/forms.css";
import { ProjectElement } from "../../site/project-element";
import alarm from "./alarm.css";
import { testResults } from "./results";

/** Milliseconds without a change, so that a slider is not held up by the tests. */
const pause = 250;

/** Runs the designer's tests after each edit, and tells of those that fail on whatever screen is open. */
@element("attrition-test-alarm")
export class TestAlarm extends ProjectElement {
  static override styles = [base, forms, alarm];

  @state() private failures: string[] = [];

  #tested: object | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected override willUpdate(): void {
    const { rules } = this.project;
    if (rules === this.#tested) return;
    this.#tested = rules;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const { failed, findings } = testResults(rules);
      this.failures = failed > 0 ? findings : [];
    }, pause);
  }

  protected override render() {
    const [first, ...others] = this.failures;
    if (!first) return nothing;
    return html`<div class="problem"><p role="alert">Your test ${first}${others.length > 0 ? ` The Lab lists ${counted(others.length, "more failure")}, under Tests.` : ""}<attrition-help topic="tests"></attrition-help></p>
      <button class="button" @click=${() => Object.assign(this, { failures: [] })}>Dismiss</button></div>`;
  }
}
