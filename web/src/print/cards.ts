import { html, svg } from "lit";
import { type Printed, printedFace, type TextSizes } from "./faces";

/** Poker size, in millimetres. Three by three fit both A4 and Letter. */
const width = 63;
const height = 88;
const across = 3;
export const cardsOnPage = across * across;

export interface Copy {
  id: string;
  deck: string;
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

export function cardPages(printed: Printed, copies: Copy[], sizes: TextSizes) {
  return Array.from({ length: Math.ceil(copies.length / cardsOnPage) }, (_, page) => {
    const cards = copies.slice(page * cardsOnPage, (page + 1) * cardsOnPage);
    return html`<div class="page cards" role="group" aria-label="Cards, page ${page + 1}">
      <div class="grid">${cards.map(({ id, deck }) => html`<div class="place">${printedFace(printed, id, sizes)}<span class="deck">${deck}</span></div>`)}${cutMarks()}</div>
    </div>`;
  });
}
