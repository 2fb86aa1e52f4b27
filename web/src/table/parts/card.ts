import type { CardInfo, Holdings, Pile, PlayInfo } from "attrition-engine";
import { html, nothing } from "lit";
import { own } from "../../shared/own";
import { amountOf, signed, title } from "../../shared/words";
import { hueOf } from "../art/emblem";
import { icon } from "../art/icons";
import { pictures } from "../art/pictures";
import type { Scene } from "../scene";
import { emphasised } from "./emphasis";

/** `smallPrint` is for paper, where no engine enforces what a text leaves out. */
type Described = Pick<Scene, "description"> & { smallPrint?: Record<string, string> };
export type Copy = Holdings["copies"][string][number] | undefined;
export type Changes = NonNullable<Copy>["changes"];

const longText = 110;

/** Cards that are alike. */
export interface Stack {
  id: string | null;
  changes?: Changes;
  count: number;
  /** The frontmost of them. */
  copy?: Copy;
}

/** What tells a copy from others, for comparing. */
export function likeness(...traits: unknown[]): string {
  return JSON.stringify(traits);
}

/** Each card once, in order of first appearance. Those that differ in what `tells` are kept apart. */
export function stacks(
  cards: Pile,
  copies: Copy[] = [],
  tells: (copy: Copy, index: number) => unknown = (copy) => copy?.changes,
): Stack[] {
  const found = new Map<string, Stack>();
  for (const [index, id] of cards.entries()) {
    const copy = copies[index];
    const key = likeness(id, tells(copy, index));
    const stack = found.get(key) ?? { id, changes: copy?.changes, count: 0, copy };
    stack.count++;
    found.set(key, stack);
  }
  return [...found.values()];
}

/** A mana cost. One that varies is an X, with its words for those who ask. */
export function gem(cost: PlayInfo["cost"] | undefined) {
  if (cost === null || cost === undefined) return nothing;
  return html`<span class="gem" role="img" title="Costs ${cost}" aria-label="Costs ${cost}.">${typeof cost === "number" ? cost : "X"}</span>`;
}

/** What a play costs besides mana. */
function terms({ description }: Described, play: PlayInfo) {
  return Object.entries(play.pay).map(([id, amount]) => {
    const name = description.tracks[id]?.name ?? id;
    return html`<span class="term">Pay ${amountOf(amount, name)}</span> `;
  });
}

/** Its text, but for a unit's numbers, which have a place of their own. */
export function faceText({ unit, text }: CardInfo) {
  const words = unit?.text ?? text;
  return words && emphasised(words);
}

/** On a card of which people have to carry out some or all. */
export function byHandMark({ simulated, unread = [] }: CardInfo) {
  if (!simulated) return nothing;
  return html`<span class="by-hand" title="Not simulated: ${unread.join("; ") || "it does nothing"}">${simulated === "none" ? "By hand" : "Partly by hand"}</span>`;
}

/** Keywords that its own text does not name. An imported card's came from that text. */
function unsaidKeywords({ keywords = [], text, imported }: CardInfo) {
  const unsaid = keywords.filter(({ name }) => !text.toLowerCase().includes(name.toLowerCase()));
  if (imported || unsaid.length === 0) return nothing;
  return html`<b>${unsaid.map(({ name }) => name).join(", ")}</b>`;
}

function rulesText(
  scene: Described,
  card: CardInfo,
  price: (mode: string, play: PlayInfo) => unknown,
  smallPrint: string | undefined,
) {
  return html`<span class="text ${card.text.length > longText ? "long" : ""}">
    ${unsaidKeywords(card)}
    ${card.text || card.plain ? html`<span>${faceText(card)} ${card.plain ? terms(scene, card) : nothing}</span>` : nothing}
    ${Object.entries(card.modes).map(
      ([id, mode]) =>
        html`<span class="mode">${price(id, mode)} <b class=${mode.lost ? "warning" : ""}>${mode.name}:</b> ${emphasised(mode.text)} ${terms(scene, mode)}</span>`,
    )}
    ${smallPrint ? html`<span class="small-print">${smallPrint}</span>` : nothing}
    ${card.flavor ? html`<i class="flavor">${emphasised(card.flavor)}</i>` : nothing}
  </span>`;
}

/** Its values, as this copy has them. */
export function numbers(card: CardInfo, { cost: _, ...changes }: NonNullable<Changes> = {}) {
  const ids = Object.keys({ ...card.values, ...changes });
  if (ids.length === 0) return nothing;
  return html`<span class="numbers">${ids.map((id) => {
    const [printed, change] = [own(card.values, id), own(changes, id) ?? 0];
    return html`<span class=${change ? "changed" : ""}>${id.length <= 2 ? id.toUpperCase() : title(id)} <b>${printed === undefined ? signed(change) : printed + change}</b></span> `;
  })}</span>`;
}

export function unitNumbers({ unit }: CardInfo) {
  if (!unit) return nothing;
  return html`<span class="might">
    <span>${icon("sword")}<span class="spoken">Strength</span> ${unit.strength}</span>
    ${unit.armor > 0 ? html`<span>${icon("shield")}<span class="spoken">Armor</span> ${unit.armor}</span>` : nothing}
    ${unit.spirit > 0 ? html`<span title="Spirit">${icon("spark")}<span class="spoken">Spirit</span> ${unit.spirit}</span>` : nothing}
    ${unit.speed !== 1 ? html`<span title="Speed">${icon("bolt")}<span class="spoken">Speed</span> ${unit.speed}</span>` : nothing}
    <span>${icon("heart")}<span class="spoken">Hit points</span> ${unit.hp}</span>
  </span>`;
}

export function picture(id: string, card: CardInfo) {
  return html`<span class="art">${pictures.art(id, card)}</span>`;
}

/** A whole card. `priceOf` a mode, or of "" for the plain play, is what that costs now, if known. */
export function cardFace(
  scene: Described,
  { id, count = 1, changes }: Pick<Stack, "id"> & Partial<Stack>,
  priceOf: (mode: string) => number | undefined = () => undefined,
) {
  const copies = count > 1 ? html`<span class="copies">×${count}</span>` : nothing;
  const card = id === null ? undefined : scene.description.cards[id];
  if (id === null || !card) {
    return html`<span class="card back"><span class="spoken">Hidden card</span>${copies}</span>`;
  }
  const price = (mode: string, { cost }: PlayInfo) =>
    gem(
      priceOf(mode) ?? (typeof cost === "number" ? Math.max(0, cost + (changes?.cost ?? 0)) : cost),
    );
  return html`<span class="card ${count > 1 ? "stacked" : ""} ${changes?.cost ? "repriced" : ""} ${card.unit?.text === "" ? "wordless" : ""}" .style=${`--hue:${hueOf(id, card.role)}`}>
    ${picture(id, card)}
    <span class="name">${card.name}</span>
    ${card.plain ? price("", card) : nothing}
    ${card.karta?.shield ? html`<span class="guard">${icon("shield")}<span class="spoken">Shield</span> ${card.karta.shield}</span>` : nothing}
    ${card.type ? html`<span class="type">${card.type}</span>` : nothing}
    ${rulesText(scene, card, price, own(scene.smallPrint ?? {}, id))}
    ${byHandMark(card)}
    ${numbers(card, changes)}
    ${unitNumbers(card)}
    ${copies}
  </span>`;
}
