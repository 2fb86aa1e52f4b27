import type { Actor, Description, GameEvent, Holdings } from "attrition-engine";
import { html, nothing } from "lit";
import { title } from "../../shared/words";
import { speedTracks } from "../../table/parts/speed";
import { chip, meter, tracks } from "../../table/parts/tracks";
import trackStyles from "../../table/styles/tracks.css";
import { type FigureView, sideBySide, type Version, type ViewContext } from "../figure-view";
import type { Bots } from "./bots";
import meterStyles from "./meters.css";
import { Autoplay, type Opening } from "./opening";

interface VersionMeters extends Version {
  description: Description;
  autoplay: Autoplay;
  /** What the last round did to the meters. */
  news: GameEvent[];
}

/** What can be shown besides tracks, with the events that move each. */
const builtIn = new Map([
  ["hp", ["damage", "heal", "fatigue"]],
  ["fatigue", ["fatigue"]],
  ["speed", ["bonus_turn"]],
]);

/** A game with its cards out of sight: bots play, and the reader turns the rounds over. */
export class Meters implements FigureView {
  static readonly styles = [trackStyles, meterStyles];
  readonly styles = Meters.styles;
  /** Rounds played since the opening. */
  #presses = 0;
  /** The presses that bots are still playing out, one after another. */
  #queue = Promise.resolve();
  readonly #closing = new AbortController();

  private constructor(
    private readonly context: ViewContext,
    private readonly shown: string[],
    private readonly halves: VersionMeters[],
  ) {}

  static async open(
    context: ViewContext,
    opening: Opening,
    bots: Bots,
    shown: string[],
  ): Promise<Meters> {
    const { versions, earlier, superseded } = context;
    const described = versions.map((version) => ({
      ...version,
      description: version.rules.describe(),
    }));
    const known = described.flatMap(({ description }) => Object.keys(description.tracks));
    const choices = new Set([...builtIn.keys(), ...known]);
    const stranger = shown.find((id) => !choices.has(id));
    if (stranger) throw new Error(`It cannot show “${stranger}”, only ${[...choices].join(", ")}.`);

    const halves = described.map(async (version) => ({
      ...version,
      autoplay: await Autoplay.open(version.rules, opening, bots, superseded),
      news: [],
    }));
    const meters = new Meters(context, shown, await Promise.all(halves));
    const presses = earlier instanceof Meters ? earlier.#presses : 0;
    while (meters.#presses < presses && !superseded.aborted) await meters.#advance(superseded);
    return meters;
  }

  render() {
    const over = this.halves.every(({ autoplay }) => autoplay.view.result);
    const rewind = () => this.#enqueue(() => this.#restart());
    const endTurn = () => this.#enqueue(() => this.#endTurn());
    return html`<div class="panel" part="meters">
      ${sideBySide(this.halves, (half) => this.#draw(half))}
      <div class="buttons">
        ${this.#presses > 0 && !over ? html`<button class="button" part="button" @click=${rewind}>Start again</button>` : nothing}
        <button class="button primary" part="button" @click=${over ? rewind : endTurn}>${over ? "Play again" : "End turn"}</button>
      </div>
    </div>`;
  }

  close(): void {
    this.#closing.abort();
  }

  #enqueue(press: () => void | Promise<void>): void {
    const { signal } = this.#closing;
    this.#queue = this.#queue
      .then(() => (signal.aborted ? undefined : press()))
      .then(this.context.redraw, (error) => {
        if (!signal.aborted) this.context.fail(error);
      });
  }

  #restart(): void {
    for (const half of this.halves) {
      half.autoplay.backToOpening();
      half.news = [];
    }
    this.#presses = 0;
  }

  async #endTurn(): Promise<void> {
    const { signal } = this.#closing;
    for (const { variant, autoplay } of await this.#advance(signal)) {
      if (signal.aborted) return;
      const detail = { variant, view: autoplay.view };
      this.context.tell("attrition-step", detail);
      if (detail.view.result) this.context.tell("attrition-over", detail);
    }
  }

  /** Plays a round of each game that is still going, and gives those. */
  async #advance(stop: AbortSignal): Promise<VersionMeters[]> {
    this.#presses++;
    const types = ["out", ...this.shown.flatMap((id) => builtIn.get(id) ?? [])];
    const going = this.halves.filter(({ autoplay }) => !autoplay.view.result);
    for (const half of going) {
      const { round, step } = half.autoplay.view;
      await half.autoplay.playUntil((view) => view.round > round, stop);
      if (stop.aborted) break;
      half.news = half.autoplay.game
        .view(null, { since: step + 1 })
        .events.filter(
          ({ type, value }) =>
            types.includes(type) || (type === "change" && this.shown.includes(value ?? "")),
        );
    }
    return going;
  }

  #draw({ description, autoplay: { view }, news }: VersionMeters) {
    const everyone = Object.entries(view.actors);
    // A fallen monster loses its row once another of its kind has come.
    const isReplaced = ({ kind, side }: Actor) =>
      description.sides.some(({ id, bot }) => id === side && bot) &&
      everyone.some(([id, other]) => other.kind === kind && id !== kind);
    const seated = everyone.filter(
      ([id, actor]) => !actor.out || (id === actor.kind && !isReplaced(actor)),
    );
    // A figure about the heroes' stress has no use for the monsters' health.
    const tracked = seated.filter(([, actor]) => this.shown.some((id) => id in actor.tracks));
    const actors = new Map(tracked.length > 0 ? tracked : seated);
    // A vital actor takes its side with it, and all are given its cause, which is not each one's own.
    const fellTogether = (actor: Actor | undefined) => {
      const side = Object.values(view.actors).filter((other) => other.side === actor?.side);
      return (
        side.length > 1 && side.some(({ out, kind }) => out && description.actors[kind]?.vital)
      );
    };
    const standing = (actor: Actor) => {
      if (!actor.out) return nothing;
      return fellTogether(actor)
        ? chip("Out", undefined, "harm")
        : chip("Out:", title(actor.cause ?? ""), "harm");
    };
    const rows = [
      this.#row(description, "", view),
      ...Object.values(view.sides).map((side) => this.#row(description, side.name, side)),
      ...[...actors.values()].map((actor) =>
        this.#row(description, actor.name, actor, actor, standing(actor)),
      ),
    ];
    const lines = news
      .filter(({ type, actor }) => type === "out" || !actor || actors.has(actor))
      .filter(({ type, actor }) => type !== "out" || !fellTogether(view.actors[actor ?? ""]))
      .map(({ text }) => text);
    if (this.#presses === 0) lines.push("The cards play themselves, a round at a time.");
    return html`<p class="standing" role="status"><b>Round ${view.round}</b> ${view.result?.text}</p>
      ${rows}
      <ol class="news" tabindex="0" aria-label="The last round">${lines.map((text) => html`<li>${text}</li>`)}</ol>`;
  }

  #row(
    description: Description,
    name: string,
    owner: Holdings,
    actor?: Actor,
    out: unknown = nothing,
  ) {
    const own = Object.entries(owner.tracks).filter(([id]) => this.shown.includes(id));
    const { meters, chips } = tracks(
      { description },
      { ...owner, tracks: Object.fromEntries(own) },
    );
    const gauges = actor ? this.shown.flatMap((id) => builtInGauge(id, description, actor)) : [];
    if (actor && this.shown.includes("fatigue")) chips.push(...fatigueChips(actor));
    if (chips.length + own.length + gauges.length === 0) return nothing;
    return html`<div class="holder" role="group" aria-label=${name || nothing}>
      <p class="name"><b>${name}</b>${chips}${out}</p>
      <div class="gauges">${gauges}${meters}</div>
    </div>`;
  }
}

function builtInGauge(id: string, description: Description, actor: Actor): unknown[] {
  if (id === "hp") return [meter({ name: "Health", value: actor.hp, min: 0, max: actor.max_hp })];
  return id === "speed" && actor.marker ? [speedTracks(description, actor)] : [];
}

function fatigueChips(actor: Actor) {
  return actor.forecasts
    .filter(({ kind }) => kind === "draws_left" || kind === "fatigue_hit")
    .map(({ label, value }) => chip(label, value, "forecast"));
}
