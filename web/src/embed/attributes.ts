// Attributes are text. These read them, and say what is wrong with one.
import type { Json } from "attrition-engine";

export function words(attribute: string | null): string[] {
  return attribute?.match(/[^\s,]+/g) ?? [];
}

export function count(name: string, attribute: string | null): number | undefined {
  if (!attribute) return undefined;
  if (/^\d{1,12}$/.test(attribute)) return Number(attribute);
  throw new Error(`${name} must be a whole number, not “${attribute}”.`);
}

export function overridesIn(attribute: string | null): Record<string, Json> {
  try {
    const set = JSON.parse(attribute || "{}");
    if (set?.constructor === Object) return set;
  } catch {
    // It is refused below.
  }
  throw new Error(`set must be a JSON object, such as {"fatigue.step": 2}.`);
}

/** By side. A bot that names no side plays each of `sides`. */
export function botsIn(attribute: string | null, sides: string[]): Record<string, string> {
  return Object.fromEntries(
    words(attribute).flatMap((word) =>
      word.includes("=") ? [word.split("=")] : sides.map((side) => [side, word]),
    ),
  );
}
