// The small engine's TOML is read here, by a parser of TOML 1.1. The whole engine reads 1.0, so
// whatever the two might take differently is left to it.
import { parse } from "smol-toml";

/** The engine's limit on the parts of dotted keys and headers. */
const mostKeyParts = 40_000;

/** A string, a comment, or one other character that is not a space. */
const token = /"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#[^\n]*|[^ \t]/gs;

/** For a text that is valid TOML 1.1. */
function isToml10(text: string): boolean {
  const open: string[] = [];
  let previous = "";
  let keyParts = 0;
  for (const [mark] of text.matchAll(token)) {
    if (mark[0] === '"' && /\\[ex]/.test(mark.replaceAll("\\\\", ""))) return false;
    if (mark === "\n" && open.at(-1) === "{") return false;
    if (mark === "}" && previous === ",") return false;
    if (mark === "." || (mark === "[" && previous === "[")) keyParts++;
    if (mark === "{" || mark === "[") open.push(mark);
    if (mark === "}" || mark === "]") open.pop();
    previous = mark;
  }
  return keyParts <= mostKeyParts;
}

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
  const tree = parse(text);
  return isToml10(text) && survivesJson(tree) ? JSON.stringify(tree) : undefined;
}
