// New values as TOML, in the manner of the shipped rulesets.
import type { Json } from "attrition-engine";
import { isTable, type Path } from "./tree";

const lineWidth = 100;

const quoted = (text: string) => JSON.stringify(text).replaceAll("\x7f", "\\u007f");

/** The indexes of lists are not spelled: a heading means the list's last table. */
export function keyText(path: Path): string {
  return path
    .filter((key) => typeof key === "string")
    .map((key) => (/^[\w-]+$/.test(key) ? key : quoted(key)))
    .join(".");
}

export function valueText(value: Json): string {
  if (value === null) throw new Error("A ruleset cannot hold null.");
  if (typeof value === "string") return quoted(value);
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `[${Object.values(value).map(valueText).join(", ")}]`;
  const pairs = Object.entries(value).map(
    ([key, item]) => `${keyText([key])} = ${valueText(item)}`,
  );
  return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
}

/** A value that ends its line, and so may run over several. */
export function tallText(value: Json): string {
  if (typeof value === "string" && value.includes("\n")) {
    return `"""\n${value
      .split("\n")
      .map((line) => quoted(line).slice(1, -1))
      .join("\n")}"""`;
  }
  const flat = valueText(value);
  if (!Array.isArray(value) || flat.length < lineWidth) return flat;
  return `[\n${Object.values(value)
    .map((item) => `  ${valueText(item)},\n`)
    .join("")}]`;
}

export function pairText(key: Path, value: Json): string {
  return `${keyText(key)} = ${tallText(value)}\n`;
}

/** A table, or a list of them, can have headings of its own. */
export function isSection(value: Json): boolean {
  return isTable(value) || (Array.isArray(value) && value.length > 0 && value.every(isTable));
}

export function sectionText(path: Path, value: Json): string {
  if (Array.isArray(value))
    return value.map((item, index) => sectionText([...path, index], item)).join("");
  const entries = Object.entries(value ?? {});
  if (path.length === 1 && entries.length > 0 && entries.every(([, item]) => isTable(item))) {
    return entries.map(([key, item]) => sectionText([...path, key], item)).join("");
  }
  const heading = typeof path.at(-1) === "number" ? `[[${keyText(path)}]]` : `[${keyText(path)}]`;
  return `\n${heading}\n${entries.map(([key, item]) => pairText([key], item)).join("")}`;
}
