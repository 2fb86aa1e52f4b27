// Figures and tables as they appear in docs/performance.md.

export const digits = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

export const amount = (number) => (number >= 1e6 ? `${digits(number / 1e6)}M` : digits(number));

export const duration = (seconds) =>
  seconds >= 1 ? `${digits(seconds)} s` : `${digits(seconds * 1000)} ms`;

export const code = (text) => `\`${text}\``;

export const target = (text, met) => (met ? text : `${text}: **missed**`);
export const atLeast = (value, least) => target(`${digits(least)} or more`, value >= least);
export const atMost = (value, most, format = digits) =>
  target(`at most ${format(most)}`, value <= most);

/** Prints a table's head, and returns a function that prints a row as soon as it is known. */
export function table(title, columns) {
  const row = (...cells) =>
    console.log(`| ${columns.map((_, index) => cells[index] ?? "").join(" | ")} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  console.log(
    `|${columns.map((name, index) => (index === 0 || name === "Target" ? "---" : "--:")).join("|")}|`,
  );
  return row;
}

/** For a result that makes the figures worthless. The run goes on, and fails at its end. */
export function complain(message) {
  console.error(`FAILED: ${message}`);
  process.exitCode = 1;
}
