import type { GameEvent, View } from "attrition-engine";
import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import type { Match } from "../match/match";
import { cuesOf } from "../match/moments";
import { confirmation, holderOf, type Offer, offersFor, takeOffer } from "../match/offers";
import base from "../shared/base.css";
import { element, Watching } from "../shared/elements";
import { pictures } from "./art/pictures";
import { makeRoom } from "./crowding";
import { whereabouts } from "./expedition/expedition";
import { town } from "./expedition/town";
import { dragOf } from "./input/drag";
import { lead, moveFocus, park } from "./input/focus";
import { Presses } from "./input/presses";
import { Effects } from "./motion/effects";
import { Motion, placesOn } from "./motion/motion";
import { bar } from "./parts/bar";
import { ending } from "./parts/ending";
import { hand } from "./parts/hand";
import { announcements, log, showPresentStep } from "./parts/log";
import { middle } from "./parts/middle";
import { handOver, peek, spreadCards } from "./parts/overlays";
import { sideArea } from "./parts/seat";
import { type Marked, marked, type Scene, type Spread } from "./scene";
import { styles } from "./styles/styles";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Draws a Match and passes on what the player does. It fires `again` for another game. Its height
 * is set from outside, or else is nearly the window's. Its children are shown as a notice, or with the
 * result if they ask for the slot `ending`, or above the log if they ask for `beside`.
 */
@element("attrition-table")
export class Table extends LitElement {
  static override styles = [base, ...styles];

  @property({ attribute: false }) match?: Match;

  @state() private holder: string | undefined;
  @state() private picking: Offer | null = null;
  @state() private pointedKey: string | undefined;
  @state() private tappedKey: string | undefined;
  @state() private hovered: Marked | null = null;
  @state() private spread: Spread | null = null;
  @state() private logIsOpen = false;
  @state() private resultIsShown = true;
  @query(".felt") private felt!: HTMLElement;
  @query("[name=beside]") private beside!: HTMLElement;

  #drawn: { match: Match; view: View } | undefined;
  /** What has happened since the last drawing, unless the game has jumped; null if it has not moved. */
  #news: readonly GameEvent[] | null = null;
  /** Another game, round or room is about to be drawn. */
  #isNewScene = false;
  #places: ReturnType<typeof placesOn> | undefined;
  #motion: Motion | undefined;
  #effects: Effects | undefined;
  #hadFocus = false;
  #hasActed = false;
  #opener: Element | null | undefined;
  /** The last press was in the lower half of the table. */
  #pressedLow = true;
  /** Milliseconds until the last move has been shown. */
  #showing = 0;

  readonly #presses = new Presses({
    position: () => this.match?.view,
    enlarge: (element) => this.#open(element.spread()),
    drag: (element) =>
      this.#effects &&
      dragOf(element, this.#effects, {
        pick: (picking) => Object.assign(this, { picking, tappedKey: undefined }),
        point: (offer) => Object.assign(this, { pointedKey: offer?.key }),
        take: (offer) => this.#take(offer, false),
      }),
  });

  constructor() {
    super();
    new Watching(this, () => this.match);
    new Watching(this, () => pictures);
  }

  override focus(): void {
    lead(this.renderRoot, false);
  }

  protected override willUpdate(): void {
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
    const { match } = this;
    const drawn = this.#drawn;
    if (!match || match.view === drawn?.view) return;
    const { view, description, viewer, before, handOver, beat } = match;
    const movedOn = drawn?.match === match && before !== null && view.step > drawn.view.step;
    this.#isNewScene =
      !movedOn ||
      view.round !== drawn.view.round ||
      view.expedition?.phase !== drawn.view.expedition?.phase;
    this.#drawn = { match, view };
    this.#news = movedOn ? match.log.slice(drawn.view.step + 1, view.step + 1).flat() : [];

    const moves = movedOn && beat > 0 && !handOver && !stillness.matches;
    this.#places = moves && this.#effects ? placesOn(this.renderRoot, this.#effects) : undefined;
    this.#showing = moves ? beat * (cuesOf(this.#news, view, description, viewer).beats + 1) : 0;
    this.picking = this.hovered = null;
    this.tappedKey = this.pointedKey = undefined;
    this.holder = holderOf(match, this.holder);
    this.resultIsShown ||= !view.result;
    if (handOver || !before) this.spread = null;
  }

  protected override render() {
    const { match } = this;
    const scene = match && this.#scene(match);
    const overlay = scene && this.#overlay(scene);
    return html`<div class="table ${this.logIsOpen ? "with-log" : ""}" @keydown=${this.#onKey}>
      <div class="felt" @pointerdown=${this.#onPress} @pointermove=${this.#onHover} @pointerleave=${this.#onHover}>
        <div class="board" ?inert=${overlay}>${scene && this.#board(scene)}</div>
        <div class="effects" inert></div>
        ${overlay}
      </div>
      <slot name="beside"></slot>
      ${scene && [log(scene), overlay ? nothing : peek(scene, this.hovered?.spread(), this.#pressedLow), announcements(scene.match)]}
    </div>`;
  }

  protected override firstUpdated(): void {
    this.#effects = new Effects(this.felt.querySelector(".effects") as HTMLElement);
    this.#presses.listenTo(this.felt);
    new ResizeObserver(() => makeRoom(this.felt, true)).observe(this.felt);
    new ResizeObserver(() => showPresentStep(this.renderRoot)).observe(this.beside);
  }

  protected override updated(changed: PropertyValues): void {
    const news = this.#news;
    if (news || changed.has("holder")) makeRoom(this.felt, news !== null && this.#isNewScene);
    if (news || changed.has("logIsOpen")) showPresentStep(this.renderRoot);
    if (news) this.#move(news);
    if (this.#hadFocus) this.#keepFocus(changed, news);
    this.#news = null;
    this.#hasActed = false;
  }

  #move(news: readonly GameEvent[]): void {
    const { match } = this;
    for (const animation of this.#motion?.animations ?? []) animation.cancel();
    this.#motion = undefined;
    if (!match || !this.#effects) return;
    // What is in flight may be a card of the player who has just left the screen.
    if (!this.#places) this.#effects.clear();
    else this.#motion = new Motion(match, this.renderRoot, this.#effects, this.#places);
    this.#motion?.show(news);
    this.#places = undefined;
  }

  /** A key that was meant for one turn must find nothing to do in the next. */
  #keepFocus(changed: PropertyValues, news: readonly GameEvent[] | null): void {
    const root = this.renderRoot;
    const focused = this.shadowRoot?.activeElement;
    const isLost = !focused || focused.closest("[inert]") || focused.clientWidth === 0;
    const staysInTurn = this.#hasActed && !news?.some(({ type }) => /turn$|^expedition/.test(type));
    if (changed.get("spread") && !this.spread && this.#opener?.isConnected) {
      (this.#opener as HTMLElement).focus();
    } else if (news && !staysInTurn) {
      if (isLost || focused.matches("[data-offer]")) park(root);
    } else if (
      isLost ||
      (changed.has("picking") && this.picking) ||
      (news && this.match?.view.pending && focused.matches(".buttons button"))
    ) {
      lead(root, Boolean(this.match?.view.pending));
    }
  }

  #overlay(scene: Scene) {
    const { match, view } = scene;
    if (match.handOver) return handOver(scene, match.handOver, this.#pressedLow);
    if (this.spread) return spreadCards(scene, this.spread);
    const again = () => this.dispatchEvent(new Event("again"));
    return view.result && this.resultIsShown ? ending(scene, this.#showing, again) : undefined;
  }

  #board(scene: Scene) {
    const { match } = scene;
    const sides = match.description.sides.map(({ id }) => id);
    const near =
      match.viewer ?? match.handOver ?? sides.find((id) => !match.seats[id]) ?? sides[0] ?? "";

    const { expedition } = match.view;
    if (expedition?.campaign && expedition.phase === "town") {
      return town(scene, expedition, expedition.campaign);
    }
    const atPeace = expedition !== undefined && expedition.phase !== "fighting";
    const far = atPeace ? [] : sides.filter((id) => id !== near);
    return html`<div class="tabletop ${scene.picking?.options[0]?.target ? "aiming" : ""}">
        ${expedition ? whereabouts(scene, expedition) : nothing}
        <div class="far">${far.map((id) => sideArea(scene, id))}</div>
        ${middle(scene)}
        ${sideArea(scene, atPeace ? (sides[0] ?? near) : near)}
      </div>
      ${hand(scene)}
      ${bar(scene)}`;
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
      take: (offer) => this.#take(offer, this.#presses.byTouch),
      point: (offer) => Object.assign(this, { pointedKey: offer?.key }),
      cancel: () => Object.assign(this, { picking: null }),
      hold: (actor) => Object.assign(this, { holder: actor, picking: null }),
      spread: (spread) => this.#open(spread),
      toggleLog: () => Object.assign(this, { logIsOpen: !this.logIsOpen }),
      showResult: (shown) => {
        this.#showing = 0;
        this.resultIsShown = shown;
      },
    };
  }

  #open(spread: Spread | null): void {
    if (spread && !this.spread) this.#opener = this.shadowRoot?.activeElement;
    this.spread = spread;
  }

  #take(offer: Offer, byTouch: boolean): void {
    const { match, picking } = this;
    if (!match) return;
    // A finger cannot hover, so its first tap on anything with a price only previews it.
    const previews = byTouch && hasPrice(offer) && this.tappedKey !== offer.key;
    const question = picking?.options.includes(offer) ? undefined : confirmation(offer, match);
    this.tappedKey = undefined;
    if (offer.reason !== undefined) {
      this.pointedKey = offer.key;
      if (byTouch) this.tappedKey = offer.key;
    } else if (question || offer.options.length > 0) {
      this.picking = picking?.key === offer.key ? null : (question ?? offer);
    } else if (previews) {
      this.tappedKey = offer.key;
    } else {
      this.#hasActed = true;
      takeOffer(match, offer);
    }
  }

  #onPress({ target, currentTarget, y }: PointerEvent): void {
    const { top, height } = (currentTarget as Element).getBoundingClientRect();
    this.#pressedLow = y > top + height / 2;
    if (!marked(target, "[data-offer]")) this.tappedKey = undefined;
  }

  #onHover({ target, pointerType, buttons }: PointerEvent): void {
    const hovers = pointerType !== "touch" && buttons === 0;
    this.hovered = hovers ? marked(target, "[data-spread]:not(.seat)") : null;
  }

  #onKey(event: KeyboardEvent): void {
    this.#presses.byTouch = false;
    this.#pressedLow = true;
    const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
    if (event.defaultPrevented || ctrlKey || metaKey || altKey) return;
    const enlarged = key === "i" && marked(target, "[data-spread]");
    if (enlarged) this.#open(enlarged.spread());
    else if (repeat && (key === "Enter" || key === " ")) event.preventDefault();
    else if (key === "Escape") this.#escape();
    else moveFocus(this.renderRoot, event);
  }

  #escape(): void {
    if (this.spread) this.spread = null;
    else if (this.logIsOpen) this.logIsOpen = false;
    else if (this.match?.view.result) this.resultIsShown = false;
    else if (this.match?.awaitsViewer) this.picking = null;
    else this.match?.skip();
  }
}

/** A target has been picked for a reason, and needs no second thought. */
function hasPrice({ action: { card, ability, verb }, target, all }: Offer): boolean {
  return (
    !target && !all && (card !== undefined || ability !== undefined || verb.startsWith("rest"))
  );
}
