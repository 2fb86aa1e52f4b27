import { html, nothing } from "lit";
import type { Scene, Spread } from "../scene";
import { cardFace, stacks } from "./card";

export function spreadCards(scene: Scene, { title, note, cards, copies, keywords }: Spread) {
  const close = () => scene.spread(null);
  const closeOutside = (event: Event) => event.target === event.currentTarget && close();
  const shown = stacks(cards, copies);
  const explained =
    keywords ?? shown.flatMap(({ id }) => scene.description.cards[id ?? ""]?.keywords ?? []);
  const reminders = new Map(explained.map(({ name, text }) => [name, text]));
  return html`<div class="overlay" @click=${closeOutside}>
    <div class="sheet" role="dialog" aria-label=${title}>
      <div class="heading">
        <p><b>${title}</b> ${note}</p>
        <button class="button" data-next @click=${close}>Close</button>
      </div>
      ${
        shown.length === 0
          ? nothing
          : html`<ul class="spread" tabindex="0" aria-label="Cards">${shown.map((stack) => html`<li>${cardFace(scene, stack)}</li>`)}</ul>`
      }
      ${[...reminders].map(([name, text]) => html`<p class="reminder"><b>${name}.</b> ${text}</p>`)}
    </div>
  </div>`;
}

/** Behind it is the onlooker's view, so no hand is anywhere on the page. */
export function handOver({ match, view }: Scene, side: string) {
  const name = view.sides[side]?.name;
  return html`<div class="overlay">
    <div class="sheet hand-over" role="dialog" aria-label="Hand over">
      <span class="heap back thick"></span>
      <b>Pass the screen to ${name}</b>
      <p>Hands stay hidden until ${name} is ready.</p>
      <button class="button primary" data-next @click=${() => match.takeOver()}>Show ${name}'s cards</button>
    </div>
  </div>`;
}
