// Checks what callers pass, and puts it as the engine takes it.
import { AttritionError } from "./error.js";
import { toJson } from "./module.js";
import type { Json, Seed } from "./types.js";

export function seedText(seed: Seed = 1): string {
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) {
    throw new AttritionError("option", "a seed above 2^53 must be a bigint or a string");
  }
  return String(seed);
}

export function wholeNumber(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new AttritionError("option", `${name} must be a whole number from ${min} to ${max}`);
}

function toml(path: string, value: Json | undefined): string {
  if (value === null || value === undefined) {
    throw new AttritionError("option", `${path} cannot be set to ${value}`);
  }
  if (typeof value === "string") return toJson(value).replaceAll("\x7f", "\\u007f");
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `[${value.map((item) => toml(path, item)).join(", ")}]`;
  const members = Object.entries(value).map(
    ([key, item]) => `${toml(path, key)} = ${toml(path, item)}`,
  );
  return `{ ${members.join(", ")} }`;
}

/** As for `--set`. */
export function overrides(set: Record<string, Json> = {}): string[] {
  return Object.entries(set).map(([path, value]) => `${path}=${toml(path, value)}`);
}

/** As for `--bot`. */
export function botChoices(bots: string | Record<string, string> = {}): string[] {
  if (typeof bots === "string") return [bots];
  return Object.entries(bots).map(([side, bot]) => `${side}=${bot}`);
}
