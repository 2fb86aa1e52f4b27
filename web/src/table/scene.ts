import type { Description, Pile, View } from "attrition-engine";
import type { Match } from "../match/match";
import type { Offer } from "../match/offers";
import type { Copy } from "./parts/card";

export interface Fact {
  name: string;
  text: string;
}

/** Cards laid out over the table for a closer look. */
export interface Spread {
  title: string;
  note?: string;
  cards: Pile;
  copies?: Copy[];
  /** What to explain; by default, the cards' keywords. */
  facts?: Fact[];
}

/** What the parts of the table draw from, and how they report what the player wants. */
export interface Scene {
  match: Match;
  view: View;
  description: Description;
  /** The actor whose hand is laid out, if any is. */
  holder: string | undefined;
  offers: Offer[];
  /** The offer whose options are on show. */
  picking: Offer | null;
  /** The offer under the pointer or the focus. */
  pointed: Offer | null;
  /** The offer that has been tapped once, and that a second tap takes. */
  tapped: Offer | null;

  take(offer: Offer): void;
  point(offer: Offer | null): void;
  cancel(): void;
  hold(actor: string): void;
  spread(spread: Spread | null): void;
  /** For a table too narrow to have the log beside it. */
  toggleLog(): void;
  showResult(shown: boolean): void;
}

/** The properties that the parts leave on their elements, for the table's listeners to find. */
export interface Marked extends HTMLElement {
  /** With `data-offer`. */
  offer: Offer;
  /** With `data-spread`: what enlarging it shows. */
  spread(): Spread;
}

export function marked(target: EventTarget | null | undefined, selector: string): Marked | null {
  return target instanceof Element ? target.closest<Marked>(selector) : null;
}
