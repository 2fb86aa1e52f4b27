import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const duelFile = inRoot("tests/rulesets/reference-duel.toml");
export const duelText = readFileSync(duelFile, "utf8");

/**
 * Items a second for each job, which returns how many it did. The jobs take turns, so that a busy
 * moment slows them all, and each one's best pass counts.
 */
export async function rates(jobs, passes = 5) {
  const best = {};
  for (let pass = 0; pass < passes; pass++) {
    for (const [name, job] of Object.entries(jobs)) {
      const started = performance.now();
      const items = await job();
      best[name] = Math.max(best[name] ?? 0, (items * 1000) / (performance.now() - started));
    }
  }
  return best;
}

const digits = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

export const perSecond = (rate) => (rate >= 1e6 ? `${digits(rate / 1e6)}M/s` : `${digits(rate)}/s`);

export function duration(seconds) {
  const [scale, unit] = [
    [1, "s"],
    [1e-3, "ms"],
    [1e-6, "µs"],
  ].find(([size]) => seconds >= size) ?? [1e-9, "ns"];
  return `${digits(seconds / scale)} ${unit}`;
}

export const figure = (what, measured) => ({ what, measured, target: "" });

export function atLeast(what, value, target, detail) {
  return {
    what,
    measured: `${digits(value)} (${detail})`,
    target: `${digits(target)} or more`,
    met: value >= target,
  };
}

export function atMost(what, value, target, format = digits) {
  return {
    what,
    measured: format(value),
    target: `at most ${format(target)}`,
    met: value <= target,
  };
}

/** A row for the ratio of two rates. */
export function ratio(what, rate, base, target) {
  const detail = `${perSecond(rate)} against ${perSecond(base)}`;
  return target
    ? atLeast(what, rate / base, target, detail)
    : figure(what, `${digits(rate / base)} (${detail})`);
}
