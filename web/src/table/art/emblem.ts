import type { PlayInfo } from "attrition-engine";
import { html } from "lit";
import { glyphs } from "./icons";

// Every card and actor gets a picture of its own, grown from its id: a sun over a landscape.

type Role = PlayInfo["role"];

const looks: Record<Role, { hue: number; glyph: keyof typeof glyphs }> = {
  attack: { hue: 12, glyph: "sword" },
  heal: { hue: 135, glyph: "heart" },
  guard: { hue: 208, glyph: "shield" },
  draw: { hue: 272, glyph: "eye" },
  summon: { hue: 178, glyph: "banner" },
  other: { hue: 38, glyph: "spark" },
};

/** Returns a die of any size that always rolls the same for one id. */
function dieFor(id: string): (sides: number) => number {
  let state = 7;
  for (const letter of id) state = Math.imul(state ^ letter.charCodeAt(0), 0x9e3779b1);
  return (sides) => {
    state = Math.imul(state ^ (state >>> 15), 0x85ebca6b) + 1;
    return (state >>> 8) % sides;
  };
}

/** A ring of spikes or petals around the origin. */
function rosette(points: number, inner: number, outer: number, round: boolean): string {
  const at = (turns: number, radius: number) => {
    const angle = (2 * Math.PI * turns) / points;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  };
  let path = `M${at(-0.5, inner)}`;
  for (let point = 0; point < points; point++) {
    path += `${round ? "Q" : "L"}${at(point, outer)} ${at(point + 0.5, inner)}`;
  }
  return path;
}

function ridge(roll: (sides: number) => number, top: number, jagged: boolean): string {
  let path = `M-90 40V${top}`;
  for (let x = -90; x < 90; ) {
    const width = 18 + roll(jagged ? 14 : 40);
    path += `${jagged ? "L" : "Q"}${x + width / 2} ${top - 4 - roll(14)} ${x + width} ${top + roll(5)}`;
    x += width;
  }
  return `${path}V40Z`;
}

/** A creature's face, alike on both sides: its crown, horns, cheeks and jaw, less its eyes. */
function mask(roll: (sides: number) => number): string {
  const half = [
    [2 + roll(3), 4 + roll(4)],
    [4 + roll(8), roll(4) - 1],
    [7 + roll(2), 8 + roll(3)],
    [8 + roll(5), 12 + roll(4)],
    [4 + roll(3), 17 + roll(3)],
    [1 + roll(4), 22 + roll(3)],
  ] as const;
  const side = (way: number) => half.map(([x, y]) => `${12 + way * x} ${y}`);
  const brow = 9 + roll(3);
  const eye = (way: number) => `M${12 + way * 1.5} 14H${12 + way * 5}L${12 + way * 6} ${brow}Z`;
  return `M12 ${1 + roll(7)} ${side(1).join(" ")} 12 ${19 + roll(6)} ${side(-1).reverse().join(" ")}Z${eye(1)}${eye(-1)}`;
}

/** Cards that do alike are coloured alike, but never quite the same. */
export function hueOf(id: string, role: Role): number {
  return role === "summon" ? unitHue(id) : looks[role].hue + dieFor(id)(29) - 14;
}

/** Units lie side by side, small, so each kind has a colour from the whole wheel. */
export function unitHue(id: string): number {
  return dieFor(id)(360);
}

const sideHues = [8, 212, 140, 42];

/** By the side's place in the ruleset. */
export function sideHue(index: number): number | undefined {
  return sideHues[index];
}

export function emblem(id: string, role: Role) {
  const roll = dieFor(id);
  const jagged = roll(2) === 0;
  const points = 5 + roll(8);
  const stars = Array.from({ length: 9 }, () => `M${roll(130) - 65} ${roll(40) - 32}h.1`);
  return html`<svg class="emblem" viewBox="-60 -32 120 64" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <path class="rays" d=${rosette(points * (1 + roll(2)), 12, 110, false)} />
    <path class="stars" d=${stars.join("")} />
    <path class="far" d=${ridge(roll, 16, jagged)} />
    <path class="near" d=${ridge(roll, 29, !jagged)} />
    <path class="sun" d=${rosette(points, 18, 27 + roll(6), roll(2) === 0)} />
    <circle r="15.5" />
    <path class="glyph" d=${role === "summon" ? mask(roll) : glyphs[looks[role].glyph]} transform="rotate(${role === "attack" ? roll(5) * 20 - 40 : 0}) scale(.9) translate(-12 -12)" />
  </svg>`;
}

/** An actor's seal: its initial on a rosette. */
export function seal(kind: string, name: string) {
  const roll = dieFor(kind);
  return html`<svg class="seal" viewBox="-25 -25 50 50" aria-hidden="true">
    <path d=${rosette(8 + roll(9), 20, 25, roll(2) === 0)} />
    <circle r="16" />
    <text y="7">${[...name.replace(/^the /i, "")][0]?.toUpperCase()}</text>
  </svg>`;
}
