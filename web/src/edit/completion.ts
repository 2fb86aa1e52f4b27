// Completion in a TOML ruleset: headings and keys from the schema, and the words of effects.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Project } from "../site/project";
import { isDeckAt } from "./decks";
import { phrases } from "./phrases";
import { formOf, helpOf, rulesetSchema, type Schema, schemaAt } from "./schema";

const pathIn = (dotted: string) =>
  dotted
    .split(".")
    .map((key) => key.trim())
    .filter(Boolean);
const labelled = (labels: readonly string[]) => labels.map((label) => ({ label }));

function keysOf(schema: Schema | undefined): Completion[] {
  const { properties = {} } = formOf(schema?.items ?? schema ?? {}, {});
  return Object.entries(properties).map(([label, key]) => ({
    label,
    detail: key.title,
    info: helpOf(key),
  }));
}

function valuesOf(
  { description, engine }: Project,
  key: string | undefined,
  schema: Schema,
  quoted: boolean,
  text: string,
): Completion[] {
  if (schema.type === "boolean") return labelled(["true", "false"]);
  const root = rulesetSchema(engine);
  // `on` is also typed in inline tables, whose paths are not known here.
  const choices = key === "on" ? schemaAt(root, ["rules", "on"])?.examples : schema.enum;
  if (choices) return choices.map((label) => ({ label, apply: quoted ? label : `"${label}"` }));
  if (["name", "text", "description", "help"].includes(key ?? "") || !quoted) return [];
  const { cards, tracks, actors, abilities, piles, keywords = [] } = description;
  const words = root.definitions?.word.enum ?? [];
  const ids = [cards, tracks, actors, abilities, piles].flatMap(Object.keys);
  const calls = [...text.matchAll(/^[ \t]*\[effects\.(\w+)\]/gm)].map(([, id]) => `${id}(`);
  return [
    ...Object.entries(phrases).map(([detail, label]) => ({ label, detail })),
    ...labelled([...new Set([...words, ...ids, ...keywords.map(({ id }) => id)])]),
    ...labelled(calls),
  ];
}

/** It reads lines rather than a parse, since text that is being typed seldom parses. */
export function complete(project: Project, context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/\w*/);
  if (!word || (word.text === "" && !context.explicit)) return null;
  const root = rulesetSchema(project.engine);
  const before = context.state.sliceDoc(0, word.from);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const offer = (options: Completion[]) => ({ from: word.from, options, validFor: /^\w*$/ });

  const heading = /^\s*\[+([\w.]*)$/.exec(line)?.[1];
  if (heading !== undefined) return offer(keysOf(schemaAt(root, pathIn(heading))));

  const section = pathIn([...before.matchAll(/^[ \t]*\[+([\w. ]+)\]/gm)].at(-1)?.[1] ?? "");
  const inLongText = before.split('"""').length % 2 === 0;
  if (!inLongText && /^\s*[\w.]*$/.test(line)) {
    const path = [...section, ...pathIn(line)];
    return offer(
      isDeckAt(path)
        ? labelled(Object.keys(project.description.cards))
        : keysOf(schemaAt(root, path)),
    );
  }

  const opening = inLongText
    ? before
        .slice(0, before.lastIndexOf('"""') + 1)
        .split("\n")
        .at(-1)
    : line;
  const key = [...(opening ?? "").matchAll(/(?:^|[{,])\s*([\w.]+)\s*=/g)].at(-1)?.[1];
  if (!key) return null;
  const path = [...section, ...pathIn(key)];
  const quoted = inLongText || line.split(/["']/).length % 2 === 0;
  const text = context.state.doc.toString();
  return offer(valuesOf(project, path.at(-1), schemaAt(root, path) ?? {}, quoted, text));
}
