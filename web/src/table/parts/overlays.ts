import { html, nothing } from "lit";
import type { Fact, Scene, Spread } from "../scene";
import { previewLines } from "./bar";
import { cardFace, stacks } from "./card";

function factsOf({ description }: Scene, { cards, facts }: Spread): Fact[] {
  const all = facts ?? cards.flatMap((id) => description.cards[id ?? ""]?.keywords ?? []);
  return [...new Map(all.map((fact) => [fact.name + fact.text, fact])).values()];
}

function reminders(facts: Fact[]) {
  return facts.map(
    ({ name, text }) =>
      html`<p class="reminder">${name ? html`<b>${name}.</b> ` : nothing}${text}</p>`,
  );
}

export function spreadCards(scene: Scene, spread: Spread) {
  const { title, note, cards, copies } = spread;
  const close = () => scene.spread(null);
  const closeOutside = (event: Event) => event.target === event.currentTarget && close();
  const shown = stacks(cards, copies);
  return html`<div class="overlay" @click=${closeOutside}>
    <div class="sheet" role="dialog" tabindex="-1" aria-label=${title}>
      <div class="heading">
        <p><b>${title}</b> ${note}</p>
        <button class="button" data-next @click=${close}>Close</button>
      </div>
      <div class="contents" tabindex="0" role="group" aria-label="Details">
        ${shown.length === 0 ? nothing : html`<ul class="spread">${shown.map((stack) => html`<li>${cardFace(scene, stack)}</li>`)}</ul>`}
        ${reminders(factsOf(scene, spread))}
      </div>
    </div>
  </div>`;
}

/** The card under the pointer, the focus or a first tap, enlarged, with all of its preview. It keeps clear of the finger. */
export function peek(scene: Scene, hovered: Spread | undefined, pressedLow: boolean) {
  const { pointed, tapped } = scene;
  const { card, changes } =
    pointed && !pointed.target && !pointed.all ? (pointed.answer ?? pointed.action) : {};
  const copies = [{ shield: 0, wear: 0, charges: 0, changes }];
  const spread = hovered ?? { title: "", cards: card ? [card] : [], copies };
  const [stack] = stacks(spread.cards, spread.copies);
  const lines = previewLines(scene);
  if (!stack && lines.length < 3) return nothing;
  return html`<div class="peek ${tapped ? "tapped" : ""} ${pressedLow ? "" : "low"}" aria-hidden="true">
    ${stack ? cardFace(scene, stack) : nothing}
    <div>${reminders(factsOf(scene, spread))}${lines.length > 0 ? html`<p class="reminder"><b>${pointed?.label}?</b> ${lines.join(" ")}</p>` : nothing}</div>
  </div>`;
}

/**
 * Behind it is the onlooker's view, so no hand is anywhere on the page. Its button keeps away from
 * the half of the table that was last pressed, and does not take the focus.
 */
export function handOver({ match, view }: Scene, side: string, pressedLow: boolean) {
  const name = view.sides[side]?.name;
  return html`<div class="overlay ${pressedLow ? "high" : "low"}">
    <div class="sheet hand-over" role="dialog" tabindex="-1" aria-label="Pass the screen to ${name}">
      <b>Pass the screen to ${name}</b>
      <p>Hands stay hidden until ${name} is ready.</p>
      <button class="button primary late" data-next @click=${() => match.takeOver()}>Show ${name}'s cards</button>
    </div>
  </div>`;
}
