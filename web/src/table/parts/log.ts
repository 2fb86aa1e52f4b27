import type { GameEvent } from "attrition-engine";
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Match } from "../../match/match";
import { icon } from "../art/icons";
import { pictures } from "../art/pictures";
import type { Scene } from "../scene";

/** Up and Down move between the steps, which together are one stop for Tab. */
function moveFocus(event: KeyboardEvent): void {
  const item = (event.target as Element).closest("li");
  const next = { ArrowUp: item?.previousElementSibling, ArrowDown: item?.nextElementSibling }[
    event.key
  ];
  if (next === undefined) return;
  event.preventDefault();
  next?.querySelector("button")?.focus();
}

function entry(match: Match, events: readonly GameEvent[], step: number, when: string) {
  const lines = events.filter(({ text }) => text);
  if (lines.length === 0) return nothing;
  return html`<li><button class="step ${when}" tabindex=${when === "now" ? 0 : -1}
    aria-current=${when === "now" ? "step" : nothing} @click=${() => match.goTo(step)}>${lines.map(
      ({ type, text }) => html`<span data-event=${type}>${text} </span>`,
    )}</button></li>`;
}

function entries(match: Match) {
  const now = match.log.findLastIndex(
    (events, step) => step <= match.view.step && events.some(({ text }) => text),
  );
  return match.log.map((events, step) => {
    const when = step < now ? "past" : step === now ? "now" : "undone";
    return guard([match, events, when], () => entry(match, events, step, when));
  });
}

/** The log, which is also the timeline: a click on a step goes to just after it. */
export function log({ match, toggleLog }: Scene) {
  const { undoStep, redoStep, view } = match;
  return html`<div class="timeline" role="group" aria-label="Log">
    <div class="heading">
      <b>Log</b>
      <button class="button" aria-disabled=${undoStep < 0} @click=${() => match.goTo(undoStep)}>${icon("undo")} Undo</button>
      <button class="button" aria-disabled=${redoStep === view.step} @click=${() => match.goTo(redoStep)}>${icon("redo")} Redo</button>
      <button class="button close" @click=${toggleLog}>Close</button>
    </div>
    ${match.spoiled ? html`<p class="spoiled">${icon("eye")} An undo in this game crossed a revealed card.</p>` : nothing}
    ${pictures.question(match.description)}
    <ol class="steps" @keydown=${moveFocus}>${guard([match.log, view.step], () => entries(match))}</ol>
    <p class="tip">Click a line to go back to it.</p>
  </div>`;
}

/** Scrolls the log alone: `scrollIntoView` would move the page as well. */
export function showPresentStep(root: ParentNode): void {
  const steps = root.querySelector(".steps");
  const now = root.querySelector<HTMLElement>(".step.now");
  if (!steps || !now) return;
  const lowest = now.offsetTop + now.offsetHeight - steps.clientHeight + 8;
  steps.scrollTop = Math.max(lowest, Math.min(steps.scrollTop, now.offsetTop));
}

/** Speaks what has happened since a person last acted. */
export function announcements(match: Match) {
  const { log: steps, view, undoStep } = match;
  const events = steps.slice(undoStep < 0 ? view.step : undoStep + 1, view.step + 1).flat();
  return html`<div class="spoken" aria-live="polite">${events.map(({ text }) => html`<p>${text}</p>`)}</div>`;
}
