import type { CardInfo, Holdings, PlayInfo } from "attrition-engine";
import { html, nothing } from "lit";
import { own } from "../../shared/own";
import { counted, title } from "../../shared/words";
import { hueOf } from "../art/emblem";
import { icon } from "../art/icons";
import { pictures } from "../art/pictures";
import type { Scene } from "../scene";

type Described = Pick<Scene, "description">;
type Copy = Holdings["copies"][string][number];

/** Each card once, with its number of copies, in order of first appearance. */
export function stacks<Card>(cards: readonly Card[]): [Card, number][] {
  const counts = new Map<Card, number>();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  return [...counts];
}

/** A mana cost. One that varies is an X, with its words for those who ask. */
export function gem(cost: PlayInfo["cost"] | undefined) {
  if (cost === null || cost === undefined) return nothing;
  return html`<span class="gem" role="img" title="Costs ${cost}" aria-label="Costs ${cost}.">${typeof cost === "number" ? cost : "X"}</span>`;
}

/** What a play costs besides mana. */
function terms({ description }: Described, play: PlayInfo) {
  return Object.entries(play.pay).map(
    ([id, amount]) =>
      html`<span class="term">${amount} ${description.tracks[id]?.name ?? id}</span> `,
  );
}

function rulesText(
  scene: Described,
  card: CardInfo,
  priceOf: (mode: string) => number | undefined,
) {
  return html`<span class="text">
    ${card.text || card.plain ? html`<span>${card.text} ${card.plain ? terms(scene, card) : nothing}</span>` : nothing}
    ${Object.entries(card.modes).map(
      ([id, mode]) =>
        html`<span class="mode">${gem(priceOf(id) ?? mode.cost)} <b class=${mode.lost ? "warning" : ""}>${mode.name}:</b> ${mode.text} ${terms(scene, mode)}</span>`,
    )}
  </span>`;
}

function numbers(card: CardInfo) {
  const values = Object.entries(card.values);
  if (values.length === 0) return nothing;
  return html`<span class="numbers">${values.map(([id, value]) => html`<span>${title(id)} <b>${value}</b></span> `)}</span>`;
}

function picture(id: string, card: CardInfo) {
  return html`<span class="art">${pictures.art(id, card)}</span>`;
}

/** A whole card. `prices` are what it costs now, where that is known. */
export function cardFace(
  scene: Described,
  id: string | null,
  copies = 1,
  prices: Record<string, number> = {},
) {
  const count = copies > 1 ? html`<span class="copies">×${copies}</span>` : nothing;
  const card = id === null ? undefined : scene.description.cards[id];
  if (id === null || !card) {
    return html`<span class="card back"><span class="spoken">Hidden card</span>${count}</span>`;
  }
  const price = own(prices, id) ?? card.cost;
  return html`<span class="card ${copies > 1 ? "stacked" : ""}" .style=${`--hue:${hueOf(id, card.role)}`}>
    ${picture(id, card)}
    <span class="name">${card.name}</span>
    ${card.plain ? gem(price) : nothing}
    ${card.karta?.shield ? html`<span class="guard">${icon("shield")}<span class="spoken">Shield</span> ${card.karta.shield}</span>` : nothing}
    ${rulesText(scene, card, (mode) => prices[`${id}:${mode}`])}
    ${numbers(card)}
    ${count}
  </span>`;
}

function wear(copy: Copy | undefined) {
  if (!copy) return nothing;
  return html`${
    copy.shield > 0
      ? html`<span class="left">${icon("shield")}<span class="spoken">Shield</span> ${copy.shield - copy.wear}/${copy.shield}</span>`
      : nothing
  }${copy.charges > 0 ? html`<span class="left">${counted(copy.charges, "charge")}</span>` : nothing}`;
}

/** A card lying on the table, small. A click shows all of it. */
export function tile(scene: Scene, id: string | null, caption: string, copy?: Copy, art = false) {
  const card = id === null ? undefined : scene.description.cards[id];
  if (id === null || !card) {
    return html`<span class="tile back" role="img" aria-label="${caption}: a hidden card"></span>`;
  }
  const text =
    card.text ||
    Object.values(card.modes)
      .map((mode) => mode.name)
      .join(" / ");
  return html`<button class="tile" .style=${`--hue:${hueOf(id, card.role)}`} @click=${() => scene.spread({ title: caption, cards: [id] })}>
    ${art ? picture(id, card) : nothing}
    <span class="name">${card.name} ${wear(copy)}</span>
    <span class="text">${text}</span>
    ${art ? nothing : numbers(card)}
  </button>`;
}

/** A row of face-up cards under a caption; nothing if there are none. */
export function tiles(
  scene: Scene,
  caption: string,
  cards: (string | null)[],
  copies: Copy[] = [],
  slots = 0,
) {
  if (cards.length === 0 && slots === 0) return nothing;
  const free = Math.max(0, Math.min(slots, 6) - cards.length);
  return html`<div class="row" role="group" aria-label=${caption}>
    <span class="caption" aria-hidden="true">${caption}</span>
    ${cards.map((id, index) => tile(scene, id, caption, copies[index]))}
    ${Array.from({ length: free }, () => html`<span class="slot" role="img" aria-label="Free slot"></span>`)}
  </div>`;
}
