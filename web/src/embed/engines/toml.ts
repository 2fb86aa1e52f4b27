// The small engine's TOML is read here. Whatever the whole engine might take differently is left to it.
import { parse } from "smol-toml";

/** The engine's limit on the parts of dotted keys and headers. */
const mostKeyParts = 40_000;

/** JSON has no dates and no infinity, and an object puts a variant named "2" before the others. */
function survivesJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object" || value === null) return true;
  if (value instanceof Date) return false;
  if (Array.isArray(value)) return value.every(survivesJson);
  return Object.entries(value).every(
    ([key, member]) => !(/^\d+$/.test(key) && typeof member === "object") && survivesJson(member),
  );
}

/** Throws if it is not TOML at all. */
export function tomlAsJson(source: string): string | undefined {
  const text = source.replaceAll("\r\n", "\n");
  if (text.split(/\.|\[\[/).length > mostKeyParts) return undefined;
  const tree = parse(text);
  return survivesJson(tree) ? JSON.stringify(tree) : undefined;
}
