import type { Holdings, Mark, TrackInfo } from "attrition-engine";
import { html, nothing, type TemplateResult } from "lit";
import type { Scene } from "../scene";

interface Meter {
  name: string;
  value: number;
  min: number;
  max: number;
  /** The value in words. */
  label?: string;
  help?: string;
  marks?: Mark[];
}

/** A meter of up to this many steps is drawn as that many boxes. */
const mostBoxes = 16;

/** A meter without a floor is drawn from 0, and one without a ceiling to its highest threshold. */
const noFloor = -1_000_000;

export function meter({ name, value, min, max, label, help, marks = [] }: Meter) {
  const span = Math.max(1, max - min);
  const share = (at: number) => `${Math.min(100, Math.max(0, (100 * (at - min)) / span))}%`;
  const next = marks.find((mark) => mark.at > value && mark.name);
  const coming = next ? `${next.name} at ${next.at}` : "";
  const spoken = [`${value} of ${max}`, label, coming].filter(Boolean).join(", ");
  return html`<div class="meter" role="meter" title=${help || nothing} aria-label=${name} aria-valuenow=${value}
    aria-valuemin=${min} aria-valuemax=${max} aria-valuetext=${spoken}>
    <span class="reading"><span>${name} <b>${value}</b>/${max}${label ? html` <i>${label}</i>` : nothing}</span> ${coming ? html`<small>${coming}</small>` : nothing}</span>
    <span class="bar" .style=${`--fill:${share(value)};--boxes:${span <= mostBoxes ? span : 1}`}>
      ${marks
        .filter(({ at }) => at > min && at <= max)
        .map(
          ({ at, name: rule }) =>
            html`<span class="mark" title="${rule} at ${at}" .style=${`left:${share(at)}`}></span>`,
        )}
    </span>
  </div>`;
}

export function chip(name: string, value: number | string | undefined, look = "", help = "") {
  return html`<span class="chip ${look}" title=${help || nothing}>${name}${value === undefined ? nothing : html` <b>${value}</b>`}</span>`;
}

export function labelAt(track: TrackInfo, value: number): string | undefined {
  return track.labels.findLast(({ from }) => from <= value)?.text;
}

/** The tracks of an actor, a side or the game, each drawn the way its ruleset asks. */
export function tracks({ description }: Pick<Scene, "description">, owner: Holdings) {
  const meters: TemplateResult[] = [];
  const chips: TemplateResult[] = [];
  for (const [id, value] of Object.entries(owner.tracks)) {
    const track = description.tracks[id];
    const range = owner.ranges[id];
    if (!track || !range || track.show === "never") continue;

    const { name, help, show, scope } = track;
    const label = labelAt(track, value);
    const min = range.min > noFloor ? range.min : 0;
    const max = range.max ?? Math.max(min, ...range.marks.map(({ at }) => at));
    // A shared count that a rule is waiting for is a race, and is on show from its start.
    const isRace = show === "status" && scope !== "actor" && range.max === null;
    if ((show === "meter" || isRace) && max > min) {
      meters.push(meter({ marks: range.marks, min, max, name, value, label, help }));
    } else if (show !== "status") {
      chips.push(chip(name, label ?? value, "", help));
    } else if (value !== 0) {
      chips.push(chip(label ?? name, label || range.max === 1 ? undefined : value, "status", help));
    }
  }
  return { meters, chips };
}
