import type { Actor, Description, GameEvent, Holdings } from "attrition-engine";
import { html, nothing } from "lit";
import { title } from "../../shared/words";
import { speedTracks } from "../../table/parts/speed";
import { chip, meter, tracks } from "../../table/parts/tracks";
import trackStyles from "../../table/styles/tracks.css";
import { type FigureView, sideBySide, type Version, type ViewContext } from "../figure-view";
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
  #meters: VersionMeters[];
  #presses = 0;

  constructor(
    private readonly context: ViewContext,
    private readonly opening: Opening,
    private readonly shown: string[],
  ) {
    this.#meters = this.#deal();
    const known = this.#meters.flatMap(({ description }) => Object.keys(description.tracks));
    const choices = new Set([...builtIn.keys(), ...known]);
    const stranger = shown.find((id) => !choices.has(id));
    if (stranger) throw new Error(`It cannot show “${stranger}”, only ${[...choices].join(", ")}.`);

    const presses = context.earlier instanceof Meters ? context.earlier.#presses : 0;
    while (this.#presses < presses) this.#advance();
  }

  render() {
    const over = this.#meters.every(({ autoplay }) => autoplay.view.result);
    const rewind = () => this.#restart();
    return html`<div class="panel" part="meters">
      ${sideBySide(this.#meters, (half) => this.#draw(half))}
      <div class="buttons">
        ${this.#presses > 0 && !over ? html`<button class="button" part="button" @click=${rewind}>Start again</button>` : nothing}
        <button class="button primary" part="button" @click=${over ? rewind : () => this.#endTurn()}>${over ? "Play again" : "End turn"}</button>
      </div>
    </div>`;
  }

  #deal(): VersionMeters[] {
    return this.context.versions.map((version) => ({
      ...version,
      description: version.rules.describe(),
      autoplay: new Autoplay(version.rules, this.opening),
      news: [],
    }));
  }

  #restart(): void {
    this.#meters = this.#deal();
    this.#presses = 0;
    this.context.redraw();
  }

  #endTurn(): void {
    for (const { variant, autoplay } of this.#advance()) {
      const detail = { variant, view: autoplay.view };
      this.context.tell("attrition-step", detail);
      if (detail.view.result) this.context.tell("attrition-over", detail);
    }
    this.context.redraw();
  }

  /** Plays a round of each game that is still going, and gives those. */
  #advance(): VersionMeters[] {
    this.#presses++;
    const types = ["out", ...this.shown.flatMap((id) => builtIn.get(id) ?? [])];
    const going = this.#meters.filter(({ autoplay }) => !autoplay.view.result);
    for (const half of going) {
      const { round, step } = half.autoplay.view;
      half.autoplay.playUntil((view) => view.round > round);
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
    const seated = Object.entries(view.actors).filter(([id, { out, kind }]) => !out || id === kind);
    // A figure about the heroes' stress has no use for the monsters' health.
    const tracked = seated.filter(([, actor]) => this.shown.some((id) => id in actor.tracks));
    const actors = new Map(tracked.length > 0 ? tracked : seated);
    const rows = [
      this.#row(description, "", view),
      ...Object.values(view.sides).map((side) => this.#row(description, side.name, side)),
      ...[...actors.values()].map((actor) => this.#row(description, actor.name, actor, actor)),
    ];
    const lines = news
      .filter(({ type, actor }) => type === "out" || !actor || actors.has(actor))
      .map(({ text }) => text);
    if (this.#presses === 0) lines.push("The cards play themselves, a round at a time.");
    return html`<p class="standing" role="status"><b>Round ${view.round}</b> ${view.result?.text}</p>
      ${rows}
      <ol class="news" tabindex="0" aria-label="The last round">${lines.map((text) => html`<li>${text}</li>`)}</ol>`;
  }

  #row(description: Description, name: string, owner: Holdings, actor?: Actor) {
    const own = Object.entries(owner.tracks).filter(([id]) => this.shown.includes(id));
    const { meters, chips } = tracks(
      { description },
      { ...owner, tracks: Object.fromEntries(own) },
    );
    const gauges = actor ? this.shown.flatMap((id) => builtInGauge(id, description, actor)) : [];
    if (actor && this.shown.includes("fatigue")) chips.push(...fatigueChips(actor));
    if (chips.length + own.length + gauges.length === 0) return nothing;
    const out = actor?.out ? chip("Out:", title(actor.cause ?? ""), "harm") : nothing;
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
