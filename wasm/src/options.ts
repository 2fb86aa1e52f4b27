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

const megabytes = { ruleset: 2, sheet: 2, replay: 64 };

/** Refuses what is sure to be past the engine's limit, so that it is never copied into the engine. */
export function checkSize(code: keyof typeof megabytes, file: string, length: number): void {
  if (length <= megabytes[code] * 2 ** 20) return;
  const message = `this ${code} is too large: the limit is ${megabytes[code]} MB`;
  throw new AttritionError(code, `${file}: ${message}`, [
    { severity: "error", file, line: 0, column: 0, message, excerpt: "" },
  ]);
}

export function documentText(
  code: "ruleset" | "replay",
  file: string,
  document: string | object,
): string {
  const isBytes = ArrayBuffer.isView(document) || document instanceof ArrayBuffer;
  if (document === undefined || document === null || isBytes) {
    throw new TypeError(`a ${code} is given as a string or a plain object`);
  }
  const text = typeof document === "string" ? document : toJson(document);
  checkSize(code, file, text.length);
  return text;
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
