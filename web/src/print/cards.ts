import type { CardInfo, Description, PlayInfo } from "attrition-engine";
import { html, nothing, svg } from "lit";
import { title } from "../shared/words";
import { hueOf } from "../table/art/emblem";
import { pictures } from "../table/art/pictures";

/** Poker size, in millimetres. Three by three fit both A4 and Letter. */
const width = 63;
const height = 88;
const across = 3;
export const cardsOnPage = across * across;

export interface Copy {
  id: string;
  deck: string;
}

function price(description: Description, play: PlayInfo) {
  const terms = Object.entries(play.pay).map(
    ([id, amount]) => `${amount} ${description.tracks[id]?.name ?? id}`,
  );
  if (typeof play.cost === "string") terms.unshift(`X: ${play.cost}`);
  return terms.map((term) => html` <span class="term">${term}</span>`);
}

function cost({ cost: mana }: PlayInfo) {
  return mana === null
    ? nothing
    : html`<b class="cost">${typeof mana === "number" ? mana : "X"}</b>`;
}

function hidesLoss({ lost, text }: PlayInfo): boolean {
  return lost && !/\blost\b/i.test(text);
}

/** What the card's own text may leave unsaid. */
function footnotes(card: CardInfo): string[] {
  const karta = Object.entries(card.karta ?? {}).filter(([, amount]) => amount !== 0);
  // Generated text gives a unit's numbers.
  const { text, ...numbers } = card.unit ?? {};
  const unit = Object.entries(text === card.text ? numbers : {}).filter(
    ([id, amount]) => amount !== (id === "speed" ? 1 : 0),
  );
  return [
    ...[...unit, ...karta, ...Object.entries(card.values)].map(
      ([id, amount]) => `${title(id)} ${amount}`,
    ),
    ...(card.charges > 0 ? [`Charges ${card.charges}`] : []),
    ...(card.plain && hidesLoss(card) ? ["Lost"] : []),
    ...card.tags.map(title),
  ];
}

function face(description: Description, { id, deck }: Copy) {
  const card = description.cards[id];
  if (!card) return nothing;
  const modes = Object.values(card.modes);
  const letters = modes.reduce((sum, mode) => sum + mode.text.length + 45, card.text.length);
  // Long text first pushes out the picture, and then shrinks to keep its area.
  const points = Math.min(11, 10 * Math.sqrt(330 / Math.max(letters, 1)));
  return html`<div class="card" .style=${`--hue:${hueOf(id, card.role)};--points:${points}pt`}>
    <div class="title">${card.plain ? cost(card) : nothing}<b>${card.name}</b></div>
    <div class="art">${pictures.art(id, card)}</div>
    <div class="text">
      ${card.text || card.plain ? html`<p><span>${card.text}</span>${card.plain ? price(description, card) : nothing}</p>` : nothing}
      ${modes.map(
        (mode) =>
          html`<p>${cost(mode)} <b>${mode.name}:</b> <span>${mode.text}</span>${price(description, mode)}${hidesLoss(mode) ? html` <span class="term">Lost</span>` : nothing}</p>`,
      )}
    </div>
    <div class="foot"><b>${footnotes(card).join(" · ")}</b><span>${deck}</span></div>
  </div>`;
}

/** Lines in the margin, and a small cross where cards meet, so that no line runs along an edge. */
function cutMarks() {
  const cuts = Array.from({ length: across + 1 }, (_, index) => index);
  const [right, bottom] = [width * across, height * across];
  const path = cuts.flatMap((cut) => [
    `M${cut * width} -4V0M${cut * width} ${bottom}v4M-4 ${cut * height}H0M${right} ${cut * height}h4`,
    ...cuts.map((row) => `M${cut * width - 1.5} ${row * height}h3m-1.5 -1.5v3`),
  ]);
  return html`<svg class="cuts" viewBox="0 0 ${right} ${bottom}" aria-hidden="true">${svg`<path d=${path.join("")} />`}</svg>`;
}

export function cardPages(description: Description, copies: Copy[]) {
  return Array.from({ length: Math.ceil(copies.length / cardsOnPage) }, (_, page) => {
    const cards = copies.slice(page * cardsOnPage, (page + 1) * cardsOnPage);
    return html`<div class="page cards" role="group" aria-label="Cards, page ${page + 1}">
      <div class="grid">${cards.map((copy) => face(description, copy))}${cutMarks()}</div>
    </div>`;
  });
}
