import type { View } from "attrition-engine";
import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import type { Match } from "../match/match";
import { isForWholeTurn, type Offer, offersFor } from "../match/offers";
import base from "../shared/base.css";
import { element, Watching } from "../shared/elements";
import { pictures } from "./art/pictures";
import { whereabouts } from "./expedition/expedition";
import { town } from "./expedition/town";
import { bar } from "./parts/bar";
import { hand } from "./parts/hand";
import { announcements, log } from "./parts/log";
import { middle } from "./parts/middle";
import { handOver, spreadCards } from "./parts/overlays";
import { sideArea } from "./parts/seat";
import type { Scene, Spread } from "./scene";
import cards from "./styles/cards.css";
import delve from "./styles/delve.css";
import emblem from "./styles/emblem.css";
import layout from "./styles/layout.css";
import piles from "./styles/piles.css";
import seats from "./styles/seats.css";
import timeline from "./styles/timeline.css";
import townStyles from "./styles/town.css";
import tracks from "./styles/tracks.css";
import units from "./styles/units.css";

/** Where the focus goes when what had it is gone, best first. */
const focusOrder = [
  ".overlay [data-next]",
  ".options [aria-disabled=false]",
  ".hand [aria-disabled=false]",
  ".unit > .button[aria-disabled=false]",
  "[data-next]",
  ".buttons [aria-disabled=false]",
  ".prompt",
];

/** Draws a Match and passes on what the player clicks. It fires `again` for another game. */
@element("attrition-table")
export class Table extends LitElement {
  static override styles = [
    base,
    layout,
    seats,
    tracks,
    cards,
    emblem,
    piles,
    units,
    timeline,
    delve,
    townStyles,
  ];

  @property({ attribute: false }) match?: Match;

  @state() private holder: string | undefined;
  @state() private picking: Offer | null = null;
  @state() private pointedKey: string | undefined;
  @state() private tappedKey: string | undefined;
  @state() private spread: Spread | null = null;

  #drawn: View | undefined;
  #logIsStale = false;
  #hadFocus = false;
  #byTouch = false;
  #opener: Element | null | undefined;

  constructor() {
    super();
    new Watching(this, () => this.match);
    new Watching(this, () => pictures);
  }

  protected override willUpdate(): void {
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
    const { match } = this;
    if (!match || match.view === this.#drawn) return;
    this.#drawn = match.view;
    this.#logIsStale = true;
    this.picking = null;
    this.tappedKey = undefined;
    this.holder = holderOf(match, this.holder);
    if (match.handOver || !match.before) this.spread = null;
  }

  protected override render() {
    const { match, spread } = this;
    if (!match) return nothing;
    const scene = this.#scene(match);

    return html`<div class="table" @keydown=${this.#onKey} @pointerdown=${this.#onPress}>
      <div class="felt">
        <div class="board" ?inert=${spread !== null || match.handOver !== null}>
          ${this.#board(scene)}
        </div>
        ${match.handOver ? handOver(scene, match.handOver) : spread ? spreadCards(scene, spread) : nothing}
      </div>
      ${log(match)}
      ${announcements(match)}
    </div>`;
  }

  protected override updated(changed: Map<string, unknown>): void {
    if (this.#logIsStale) this.#showPresentStep();
    if (!this.#hadFocus) return;

    const focused = this.shadowRoot?.activeElement;
    const parked = focused?.matches(".prompt") || focused?.closest("[inert]");
    if (changed.get("spread") && this.#opener instanceof HTMLElement && this.#opener.isConnected) {
      this.#opener.focus();
    } else if (!focused || parked || (changed.has("picking") && this.picking)) {
      const next = focusOrder.map((selector) => this.#find(selector)).find(Boolean);
      next?.focus({ preventScroll: !next.closest(".overlay") });
    }
  }

  #board(scene: Scene) {
    const { match } = scene;
    const sides = match.description.sides.map(({ id }) => id);
    const near =
      match.viewer ?? match.handOver ?? sides.find((id) => !match.seats[id]) ?? sides[0] ?? "";
    const again = () => this.dispatchEvent(new Event("again"));

    const { expedition } = match.view;
    if (expedition?.campaign && expedition.phase === "town") {
      return town(scene, expedition, expedition.campaign, again);
    }
    const atPeace = expedition !== undefined && expedition.phase !== "fighting";
    const far = atPeace ? [] : sides.filter((id) => id !== near);
    return html`${expedition ? whereabouts(scene, expedition) : nothing}
      <div class="far">${far.map((id) => sideArea(scene, id))}</div>
      ${middle(scene)}
      ${sideArea(scene, atPeace ? (sides[0] ?? near) : near)}
      ${hand(scene)}
      ${bar(scene, again)}`;
  }

  #scene(match: Match): Scene {
    const { view, description } = match;
    const { holder, picking } = this;
    const offers = match.awaitsViewer && holder ? offersFor(holder, view, description) : [];
    const onShow = [...(picking?.options ?? []), ...offers];
    const [tapped = null, pointed = null] = [this.tappedKey, this.pointedKey].map((wanted) =>
      onShow.find(({ key }) => key === wanted),
    );
    return {
      match,
      view,
      description,
      holder,
      offers,
      picking,
      pointed: tapped ?? pointed,
      tapped,
      take: (offer) => this.#take(match, offer),
      point: (offer) => {
        this.pointedKey = offer?.key;
      },
      cancel: () => {
        this.picking = null;
      },
      hold: (actor) => {
        this.holder = actor;
        this.picking = null;
      },
      spread: (spread) => {
        if (spread) this.#opener = this.shadowRoot?.activeElement;
        this.spread = spread;
      },
    };
  }

  #take(match: Match, offer: Offer): void {
    // A finger cannot hover, so its first tap on anything with a price only previews it.
    const previews = this.#byTouch && hasPrice(offer) && this.tappedKey !== offer.key;
    this.tappedKey = undefined;
    if (offer.reason !== undefined) this.pointedKey = offer.key;
    else if (offer.options.length > 0)
      this.picking = this.picking?.key === offer.key ? null : offer;
    else if (previews) this.tappedKey = offer.key;
    else match.act(offer.action.text);
  }

  #onPress({ pointerType, target }: PointerEvent): void {
    this.#byTouch = pointerType === "touch";
    if (!(target as Element).closest("[data-offer]")) this.tappedKey = undefined;
  }

  #onKey(event: KeyboardEvent): void {
    this.#byTouch = false;
    if (event.key !== "Escape") return;
    if (this.spread) this.spread = null;
    else this.picking = null;
  }

  /** Scrolls the log alone: `scrollIntoView` would move the page as well. */
  #showPresentStep(): void {
    this.#logIsStale = false;
    const steps = this.#find(".steps");
    const now = this.#find(".step.now");
    if (!steps || !now) return;
    const lowest = now.offsetTop + now.offsetHeight - steps.clientHeight + 8;
    steps.scrollTop = Math.max(lowest, Math.min(steps.scrollTop, now.offsetTop));
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }
}

function hasPrice({ action: { card, ability, verb } }: Offer): boolean {
  return card !== undefined || ability !== undefined || verb.startsWith("rest");
}

/** Whose hand to lay out: the viewer's actor who is asked, or else the one they last held. A unit's is its owner's. */
function holderOf({ view, viewer, awaitsViewer }: Match, last: string | undefined) {
  const ownerOf = (id: string) => view.actors[id]?.unit?.owner ?? id;
  const mine = (id: string | undefined) => {
    const actor = view.actors[id ?? ""];
    return actor !== undefined && (viewer === undefined || actor.side === viewer);
  };
  const asked = view.to_act === null ? undefined : ownerOf(view.to_act);
  if (awaitsViewer) {
    const able = view.actions
      .filter((action) => !isForWholeTurn(action))
      .map(({ actor }) => ownerOf(actor));
    return able.find((id) => id === last) ?? able[0] ?? asked;
  }
  return [asked, last, ...Object.keys(view.actors)].find(mine);
}
