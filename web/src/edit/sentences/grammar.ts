// Code taken apart into the blanks of a sentence, and put together again. Only the engine judges it.

/** Those with forms of their own, which nest. */
export type Nested = "step" | "branch" | "outcome" | "amount" | "condition" | "who" | "event";
export type Kind = Nested | "steps" | "branches" | "outcomes" | "name" | "word" | "text";

export interface Form {
  /** `$n` is a blank, and a part in square brackets is left out while its blank is as `usual`. */
  code: string;
  says: string;
  usual?: Blanks;
  /** What its blanks hold when it is first chosen, where that is not the blank's own start. */
  start?: Blanks;
  group?: string;
}

export type Blanks = Record<string, string>;
export type Choice = readonly [code: string, name: string];

export interface Blank {
  kind: Kind;
  label: string;
  start: string;
  /** For a `name`. */
  choices?: readonly Choice[];
}

export interface Grammar {
  blanks: Record<string, Blank>;
  /** In the order in which they are tried, so from the loosest operator to the tightest. */
  forms: Record<Nested, Form[]>;
}

export const itemKinds: Partial<Record<Kind, Nested>> = {
  steps: "step",
  branches: "branch",
  outcomes: "outcome",
};

interface Token {
  text: string;
  from: number;
  to: number;
  /** How many brackets it is inside. A bracket itself is outside. */
  depth: number;
}

function tokensOf(code: string): Token[] {
  let depth = 0;
  return [...code.matchAll(/"[^"]*"|'[^']*'|\$?\w+|[-+<>=!]=|\n|\S/g)].map(({ 0: text, index }) => {
    if (text === ")" || text === "}") depth--;
    const token = { text, from: index, to: index + text.length, depth };
    if (text === "(" || text === "{") depth++;
    return token;
  });
}

/** The statements of an effect. A line goes on after an operator, and before an `else`. */
export function itemsIn(code: string): string[] {
  const tokens = tokensOf(code);
  const ends = tokens.filter(({ text, depth }, index) => {
    const goesOn =
      /^([-+*/%<>,]|.?=|and|or)$/.test(tokens[index - 1]?.text ?? "") ||
      tokens[index + 1]?.text === "else";
    return depth === 0 && (text === ";" || (text === "\n" && !goesOn));
  });
  return [...ends, undefined]
    .map((end, index) => code.slice(ends[index - 1]?.to, end?.from).trim())
    .filter(Boolean);
}

function isEnclosed(tokens: Token[], opener: string): boolean {
  const outer = tokens.filter(({ depth }) => depth === tokens[0]?.depth);
  return tokens[0]?.text === opener && outer.length === 2;
}

function withoutBrackets(code: string, opener = "("): string {
  return isEnclosed(tokensOf(code), opener) ? code.trim().slice(1, -1).trim() : code.trim();
}

/** With every part that may be left out, and then with fewer. */
function spellings(code: string): string[] {
  const optional = /\[([^\]]*)\]/;
  if (!optional.test(code)) return [code];
  return [...spellings(code.replace(optional, "$1")), ...spellings(code.replace(optional, ""))];
}

const sameWord = (word: string) => word.toLowerCase().replace(/^for$/, "to");

function canFill({ kind, choices }: Blank, run: Token[], before: string, after: string): boolean {
  const [{ text, depth } = { text: "", depth: 0 }] = run;
  if (kind === "name") {
    const words = run.map((token) => token.text.toLowerCase()).join(" ");
    return choices?.some(([code]) => code === words) ?? false;
  }
  if (kind === "word") return run.length === 1 && /^\w+$/.test(text);
  if (kind === "text") return run.length === 1 && /^["']/.test(text);
  if (itemKinds[kind]) return isEnclosed(run, "{") || before === ":" || before === "else";
  if (after === ".") return run.length === 1 || isEnclosed(run, "(");
  return !run.some((token) => token.depth === depth && token.text === "{");
}

function match(
  code: string,
  tokens: Token[],
  pattern: string[],
  grammar: Grammar,
  before = "",
): Blanks | undefined {
  const [part, ...later] = pattern;
  if (part === undefined || tokens.length === 0)
    return part === undefined && tokens.length === 0 ? {} : undefined;
  const blank = part.startsWith("$") ? grammar.blanks[part.slice(1)] : undefined;
  if (!blank) {
    const fits = sameWord(tokens[0]?.text ?? "") === sameWord(part);
    return fits ? match(code, tokens.slice(1), later, grammar, part) : undefined;
  }
  const depth = tokens[0]?.depth ?? 0;
  // The longest first, so that "a - b - c" is cut at its last sign.
  for (let length = tokens.length - later.length; length > 0; length--) {
    const run = tokens.slice(0, length);
    const last = run.at(-1);
    const isWhole = last?.depth === depth && !/^[({]$/.test(last.text);
    if (!isWhole || !canFill(blank, run, before, later[0] ?? "")) continue;
    const rest = match(code, tokens.slice(length), later, grammar);
    if (!rest) continue;
    const text = code.slice(run[0]?.from, last.to);
    const inner =
      blank.kind === "text"
        ? text.slice(1, -1)
        : withoutBrackets(text, itemKinds[blank.kind] ? "{" : "(");
    return { ...rest, [part.slice(1)]: blank.kind === "name" ? inner.toLowerCase() : inner };
  }
  return undefined;
}

/** The form that some code has, if any, and what is in its blanks. */
export function parse(grammar: Grammar, kind: Nested, written: string) {
  const code = withoutBrackets(written);
  const tokens = tokensOf(code).filter(({ text }) => text !== "\n");
  const forms = grammar.forms[kind];
  // One with no blanks, such as "each enemy unit", is a plainer name than the form that it fits.
  for (const form of [...forms.filter(isWhole), ...forms.filter((each) => !isWhole(each))]) {
    for (const spelling of spellings(form.code)) {
      const blanks = match(
        code,
        tokens,
        tokensOf(spelling).map(({ text }) => text),
        grammar,
      );
      if (blanks) return { form, blanks: { ...form.usual, ...blanks } };
    }
  }
  return undefined;
}

export function isWhole(form: Form): boolean {
  return !form.code.includes("$");
}

export function startOf(grammar: Grammar, form: Form): Blanks {
  const names = [...form.code.matchAll(/\$(\w+)/g)].map(([, name = ""]) => name);
  const own = Object.fromEntries(names.map((name) => [name, grammar.blanks[name]?.start ?? ""]));
  return { ...own, ...form.usual, ...form.start };
}

/** Operators that bind more loosely than whatever a blank of this kind stands beside. */
const looseSigns: Partial<Record<Kind, RegExp>> = {
  amount: /^[-+*/%]$/,
  condition: /^(and|or)$/,
  who: /^(where|of)$/,
};

function isLoose(kind: Kind, code: string): boolean {
  return tokensOf(code).some(
    ({ text, depth }, index) => index > 0 && depth === 0 && looseSigns[kind]?.test(text),
  );
}

export function write(grammar: Grammar, kind: Nested, form: Form, blanks: Blanks): string {
  const isUsual = (part: string) =>
    [...part.matchAll(/\$(\w+)/g)].every(([, name = ""]) => blanks[name] === form.usual?.[name]);
  return form.code
    .replace(/\[([^\]]*)\]/g, (_, part) => (isUsual(part) ? "" : part))
    .replace(/\$(\w+)(\.?)/g, (_, name, dot) => {
      const value = blanks[name] ?? "";
      const inner = grammar.blanks[name]?.kind ?? "word";
      if (inner === "text") return `"${value.replaceAll('"', "”")}"`;
      if (itemKinds[inner]) return value ? `{ ${value} }` : "{}";
      return (isLoose(inner, value) && (dot || inner === kind) ? `(${value})` : value) + dot;
    });
}

/** What the menus would read, as plain text. Code that fits no sentence stays as it is. */
export function inWords(
  grammar: Grammar,
  { kind, choices }: Pick<Blank, "kind" | "choices">,
  code: string,
): string {
  const item = itemKinds[kind];
  if (item) {
    return itemsIn(code)
      .map((each) => inWords(grammar, { kind: item }, each))
      .join("; ");
  }
  if (kind === "name") return choices?.find(([id]) => id === code)?.[1] ?? code;
  const found = kind in grammar.forms ? parse(grammar, kind as Nested, code) : undefined;
  const fill = (_: string, name: string) => {
    const blank = grammar.blanks[name];
    const inner = found?.blanks[name] ?? "";
    const words = blank ? inWords(grammar, blank, inner) : "";
    return kind !== "who" && blank?.kind === kind && isLoose(kind, inner) ? `(${words})` : words;
  };
  // "For good" and "where always" are there only to be changed.
  const said = found?.form.says.replace(/,? (?:where )?\$(until|only)/g, (part, name) =>
    found.blanks[name] === found.form.usual?.[name] ? "" : part,
  );
  return said?.replace(/\$(\w+)/g, fill) ?? code;
}
