import type { GameEvent } from "attrition-engine";
import { html } from "lit";
import type { Match } from "../../match/match";
import { type Cue, cuesOf, type Moment, playsOfCards } from "../../match/moments";
import { signed, title } from "../../shared/words";
import { cardFace } from "../parts/card";
import { type Effects, frame, type Point } from "./effects";

/** Where something lay before the move. */
interface Place extends Point {
  element: HTMLElement;
  box: DOMRect;
}

const mostCues = 48;
const mostCardsAtOnce = 5;
/** A card's size, as it lies on a pile. */
const small = 0.25;

/** The piles of the events that name none. */
const routes = new Map([
  ["deal", ["deck", "hand"]],
  ["draw", ["deck", "hand"]],
  ["burn", ["deck", "lost"]],
  ["commit", ["hand", "committed"]],
  ["reshuffle", ["discard", "deck"]],
  ["flip", ["discard", "deck"]],
]);

const keyOf = ({ dataset }: HTMLElement) => dataset.actor ?? `card ${dataset.held}`;
const movables = ".tabletop [data-actor], .hand [data-held]";

/** Where the actors and the cards in hand lie. It is taken before the table is drawn again. */
export function placesOn(root: ParentNode, effects: Effects): Map<string, Place> {
  return new Map(
    [...root.querySelectorAll<HTMLElement>(movables)].map((element) => [
      keyOf(element),
      { element, box: element.getBoundingClientRect(), ...effects.centreOf(element) },
    ]),
  );
}

/**
 * Shows one move. The table already has the new position, and takes input; this only lays the
 * way there over it.
 */
export class Motion {
  /** Those of the table's own elements, which the next move cuts short. */
  readonly animations: Animation[] = [];

  readonly #now: Map<string, Place>;
  readonly #centre: Point;
  /** The pictures of actors that have left the table, which stay until their turn to go. */
  readonly #leaving = new Map<string, HTMLElement>();
  /** All measuring is done before any drawing, so that the page is laid out only once. */
  readonly #drawings: (() => void)[] = [];

  constructor(
    private readonly match: Match,
    private readonly root: ParentNode,
    private readonly effects: Effects,
    private readonly before: Map<string, Place>,
  ) {
    this.#now = placesOn(root, effects);
    this.#centre = effects.centreOf(root.querySelector(".middle") ?? effects.layer);
  }

  show(events: readonly GameEvent[]): void {
    const { view, description, viewer, beat } = this.match;
    const { cues } = cuesOf(events, view, description, viewer);
    this.#regroup(cues);
    for (const cue of cues.filter(({ moment }, index) => moment || index < mostCues))
      this.#cue(cue.event, cue.at * beat, cue.moment);
    for (const draw of this.#drawings) draw();

    // What stays in the middle of the table appears once it has been shown in passing.
    const appear = (selector: string, cue: Cue | undefined) => {
      const element = [...this.root.querySelectorAll(selector)].at(-1);
      const frames = [{ opacity: 0 }, {}];
      if (element && cue) this.#animate(element, frames, (cue.at + 1) * beat, 0.3, "backwards");
    };
    appear(
      ".played:not(.asked) > .tile",
      cues.findLast(({ event }) => playsOfCards.includes(event.type)),
    );
    appear(
      ".moments",
      cues.findLast(({ moment }) => moment),
    );

    const turn = cues.findLast(({ event }) => event.type === "turn" && this.#isOwn(event));
    const followsOthers = view.actors[this.match.before?.to_act ?? ""]?.side !== viewer;
    if (turn && followsOthers && !cues.some(({ moment, at }) => moment && at >= turn.at))
      this.#banner("turn", "Your turn", "", turn.at * beat, 1.3);
  }

  #isOwn({ actor = "" }: GameEvent): boolean {
    return this.match.view.actors[actor]?.side === this.match.viewer;
  }

  /** Where an actor is while the move is shown, which for a unit is where it was. */
  #actor(id = ""): Place | undefined {
    const now = this.#now.get(id);
    return now?.element.matches(".seat") ? now : (this.before.get(id) ?? now);
  }

  #pile(owner: string | undefined, pile = ""): Point {
    const seat = this.#now.get(owner ?? "")?.element;
    const named = `[data-pile="${CSS.escape(pile)}"]`;
    const isLaidOut = pile === "hand" && owner !== undefined;
    const found = [
      isLaidOut && this.root.querySelector(`.hand[data-holder="${CSS.escape(owner)}"]`),
      seat?.querySelector(named),
      seat?.closest(".side")?.querySelector(`.banner ${named}`),
      this.root.querySelector(`:is(.middle, .banner) ${named}`),
    ].find((element) => element && element.clientWidth > 0);
    return found ? this.effects.centreOf(found) : (this.#actor(owner) ?? this.#centre);
  }

  #animate(element: Element, frames: Keyframe[], delay: number, beats: number, fill?: FillMode) {
    const duration = beats * this.match.beat;
    this.animations.push(element.animate(frames, { delay, duration, fill, easing: "ease-in-out" }));
  }

  #run(look: string, content: unknown, frames: Keyframe[], delay: number, beats: number): void {
    this.#drawings.push(() =>
      this.effects.run(this.effects.add(look, content), frames, delay, beats * this.match.beat),
    );
  }

  /** Those who have left fade away, and then the rest close ranks. Newcomers wait for their cue. */
  #regroup(cues: Cue[]): void {
    const { effects, match } = this;
    const timeOf = (types: string[], matches: (event: GameEvent) => boolean) =>
      match.beat *
      (cues.findLast(({ event }) => types.includes(event.type) && matches(event))?.at ?? 0);
    const departures = ["out", "dismiss"];
    const regroups = timeOf(departures, () => true);

    for (const [key, now] of this.#now) {
      const was = this.before.get(key);
      const { element } = now;
      if (!was) {
        const delay = element.dataset.held
          ? timeOf(["draw", "move", "create"], ({ card, cards }) =>
              (cards ?? [card]).includes(element.dataset.held ?? ""),
            )
          : timeOf(["summon"], ({ actor }) => actor === key);
        const frames = [{ opacity: 0, scale: 0.7 }, { opacity: 0, scale: 0.7 }, {}];
        this.#drawings.push(() => this.#animate(element, frames, delay, 0.5, "backwards"));
      } else if (was.x !== now.x && !element.matches(".seat")) {
        const frames = [
          { translate: `${was.x - now.x}px ${was.y - now.y}px` },
          { translate: "0 0" },
        ];
        const delay = element.dataset.held ? 0 : regroups;
        this.#drawings.push(() => this.#animate(element, frames, delay, 0.4, "backwards"));
      }
    }
    for (const [id, was] of this.before) {
      if (this.#now.has(id) || !was.element.dataset.actor) continue;
      const stays = timeOf(departures, ({ actor }) => actor === id);
      const duration = stays + 0.6 * match.beat;
      this.#drawings.push(() => {
        const copy = effects.copyOf(was.element, was.box);
        this.#leaving.set(id, copy.firstElementChild as HTMLElement);
        effects.run(
          copy,
          [frame(was), frame(was, 1, 1, stays / duration), frame(was, 0.4, 0)],
          0,
          duration,
        );
      });
    }
  }

  #cue(event: GameEvent, delay: number, moment: Moment | undefined): void {
    const { type, actor, amount = 0, value = "" } = event;
    if (moment) {
      this.#banner(moment.look, moment.title, event.text, delay, 1.9);
      this.#jolt(actor, [{ scale: 1 }, { scale: 1.05 }, { scale: 1 }], delay);
    }
    if (playsOfCards.includes(type)) this.#play(event, delay);
    else if (routes.has(type) || event.to) this.#travel(event, delay);
    else if (type === "damage") this.#hit(event, signed(-amount), "harm", delay);
    else if (type === "absorb" || type === "shield")
      this.#hit(event, `${amount} stopped`, "", delay);
    else if (type === "heal") this.#float(actor, signed(amount), "help", delay);
    else if (type === "use")
      this.#float(actor, this.match.description.abilities[event.ability ?? ""]?.name, "", delay);
    else if (type === "change" && !moment) {
      const track = this.match.description.tracks[value];
      if (!track?.labels.length)
        this.#float(actor, `${signed(amount)} ${track?.name ?? title(value)}`, "", delay);
    }
  }

  /** A card leaves the hand, is held up for the others to read, and goes where it is aimed. */
  #play(event: GameEvent, delay: number): void {
    const { actor, other, card = null, type } = event;
    const isOwn = type !== "resolve" && this.#isOwn(event);
    const from = (isOwn && this.before.get(`card ${card}`)) || this.#pile(actor, "hand");
    const info = this.match.description.cards[card ?? ""];
    const to =
      this.#actor(other) ??
      (info?.unit || info?.stays || info?.karta
        ? this.#actor(actor)
        : this.#pile(actor, "discard"));
    const centre = this.#centre;
    const path = isOwn
      ? [frame(from, 0.9), frame(centre, 0.9, 1, 0.55)]
      : [frame(from, small), frame(centre, 1.2, 1, 0.2), frame(centre, 1.2, 1, 0.8)];
    const face = cardFace(this.match, { id: card });
    this.#run("flying", face, [...path, frame(to ?? centre, small, 0.3)], delay, isOwn ? 0.7 : 1.5);
  }

  #travel(event: GameEvent, delay: number): void {
    const { type, actor, other = actor, card = null, cards = [card] } = event;
    const [fromPile, toPile] = routes.get(type) ?? [event.from, event.to];
    if (type === "put_away" && toPile !== "lost") return;
    const from = fromPile ? this.#pile(other, fromPile) : this.#centre;
    const to = this.#pile(actor, toPile);
    const size = toPile === "hand" && this.#isOwn(event) ? 0.8 : small;
    for (const [index, id] of cards.slice(0, mostCardsAtOnce).entries()) {
      const between = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 24 };
      const frames = [frame(from, small), frame(between, 0.55), frame(to, size, 0.6)];
      this.#run(
        "flying",
        cardFace(this.match, { id }),
        frames,
        delay + index * 0.1 * this.match.beat,
        0.6,
      );
    }
  }

  /** A unit lunges at its victim, and a streak joins the two. */
  #hit({ actor, other }: GameEvent, text: string, look: string, delay: number): void {
    const [from, to] = [this.#actor(other), this.#actor(actor)];
    const { effects, match } = this;
    if (from && to && actor !== other) {
      const lunge = `translate(${0.6 * (to.x - from.x)}px, ${0.6 * (to.y - from.y)}px)`;
      if (from.element.matches(".unit"))
        this.#jolt(
          other,
          [
            { transform: "none", zIndex: 3 },
            { transform: lunge },
            { transform: "none", zIndex: 3 },
          ],
          delay,
        );
      this.#drawings.push(() => {
        const streak = effects.add("streak");
        effects.place(streak, from);
        effects.stretch(streak, from, to);
        const frames = [
          { scale: "0 1", opacity: 1 },
          { scale: "1", opacity: 1, offset: 0.35 },
          { scale: "1", opacity: 0 },
        ];
        effects.run(streak, frames, delay, 0.7 * match.beat);
      });
    }
    const lands = delay + 0.22 * match.beat;
    this.#jolt(
      actor,
      ["0deg", "-2deg", "2deg", "-1deg", "0deg"].map((rotate) => ({ rotate })),
      lands,
    );
    this.#float(actor, text, look, lands);
  }

  #jolt(id = "", frames: Keyframe[], delay: number): void {
    this.#drawings.push(() => {
      const element = this.#leaving.get(id) ?? this.#now.get(id)?.element;
      if (element) this.#animate(element, frames, delay, 0.45);
    });
  }

  #float(actor: string | undefined, text: string | undefined, look: string, delay: number): void {
    const at = this.#actor(actor) ?? this.#centre;
    const above = { x: at.x, y: Math.max(16, at.y - 26) };
    const frames = [
      frame(at, 0.5),
      frame(at, 1.1, 1, 0.12),
      frame(above, 1, 1, 0.75),
      frame(above, 1, 0),
    ];
    if (text) this.#run(`float ${look}`, html`<b>${text}</b>`, frames, delay, 1.3);
  }

  #banner(look: string, heading: string, text: string, delay: number, beats: number): void {
    const at = this.#centre;
    const frames = [
      frame(at, 1.3, 0),
      frame(at, 1, 1, 0.1),
      frame(at, 1, 1, 0.85),
      frame(at, 1, 0),
    ];
    const banner = this.effects.add(`headline ${look}`, html`<p><b>${heading}</b>${text}</p>`);
    this.effects.run(banner, frames, delay, beats * this.match.beat);
  }
}
