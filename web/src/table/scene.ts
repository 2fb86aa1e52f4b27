import type { Actor, Description, Pile, View } from "attrition-engine";
import type { Match } from "../match/match";
import type { Offer } from "../match/offers";
import type { Copy } from "./parts/card";

/** Cards laid out over the table for a closer look. */
export interface Spread {
  title: string;
  note?: string;
  cards: Pile;
  copies?: Copy[];
  /** Those to explain; by default, the cards' own. */
  keywords?: Actor["keywords"];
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
}
