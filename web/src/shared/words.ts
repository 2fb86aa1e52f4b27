import type { Json } from "attrition-engine";

/** "short_rest" as "Short rest". */
export function title(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replace(/[_-]/g, " ");
}

/** "1 card", "1,000 cards". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "2 Keys", "1 Key". */
export function amountOf(amount: number | string, name: string): string {
  const singular = name.replace(/([^aeious])s$|(ch|sh|x)es$/, "$1$2");
  return `${amount} ${amount === 1 ? singular : name}`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** The engine names a value set by path after the command's flag, which the page does not have. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^--set (.*?)(:\d+)*: (error: )?/gm, "$1: ");
}

/** A share of 1 as "53.9%". What did happen is never rounded to nothing. */
export function percent(share: number): string {
  return share > 0 && share < 0.0005 ? "<0.1%" : `${(100 * share).toFixed(1)}%`;
}

export function wholePercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** A date and a time of day, as the reader writes them. */
export function moment(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** The engine's help for a key, without its backticks and links. Code of several words is put in quotes. */
export function plainHelp(help: string): string {
  return help
    .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/`([^`]*)`/g, (_, code) => (code.includes(" ") ? `“${code}”` : code));
}

/** A key's value as a field shows it, even where a slip has made it a table. */
export function shown(value: Json | undefined): string {
  if (Array.isArray(value)) return value.map(shown).join(", ");
  return value && typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

/** "Ada, Bo and Cy". */
export function listed(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}
