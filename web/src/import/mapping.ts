import type { SheetField, SheetMapping, SheetOptions } from "attrition-engine";
import { html } from "lit";
import { entered } from "../shared/elements";
import { option } from "../shared/option";

export type Choices = NonNullable<SheetOptions["columns"]>;

const fieldNames: Record<SheetField | "unread", string> = {
  name: "Name",
  count: "Copies",
  cost: "Cost",
  text: "Card text",
  effect: "Effect",
  attack: "Attack",
  health: "Health",
  stats: "Attack/health",
  deck: "Deck",
  type: "Type line",
  keywords: "Keywords",
  flag: "A keyword, yes or no",
  number: "A number",
  pay: "Another cost",
  deck_count: "Copies in one deck",
  lost: "Lost after play",
  flavor: "Flavour",
  tags: "Tags",
  image: "Image",
  id: "Id",
  unread: "A rule, by hand",
  note: "A note",
};

const repeatable: unknown[] = [
  "text",
  "tags",
  "type",
  "keywords",
  "flavor",
  "pay",
  "number",
  "flag",
  "deck_count",
  "note",
  null,
];

const separatorNames: Record<string, string> = { ",": "commas", ";": "semicolons", "\t": "tabs" };

/** The choices after one column is given a field. Any column that had it alone becomes a note. */
function withField({ columns }: SheetMapping, choices: Choices, header: string, field: string) {
  const had = columns.find((column) => column.header === header)?.field;
  const fieldOf = (column: (typeof columns)[number]) => {
    if (column.header === header) return field;
    return column.field === field && !repeatable.includes(field)
      ? "note"
      : (column.field ?? "unread");
  };
  // Columns that were never touched are left to be guessed, since the next sheet may differ.
  const touched = new Set([...Object.keys(choices), had ?? "unread", field, "note"]);
  const entries = [...touched].map((each) => {
    const headers = columns
      .filter((column) => fieldOf(column) === each)
      .map((column) => column.header);
    return [each, headers] as const;
  });
  return Object.fromEntries(entries.filter(([, headers]) => headers.length > 0));
}

export function mappingPanel(
  mapping: SheetMapping,
  choices: Choices,
  choose: (choices: Choices) => void,
) {
  const { columns, encoding, separator } = mapping;
  const isContested = (field: SheetField | null) =>
    !repeatable.includes(field) && columns.filter((column) => column.field === field).length > 1;
  return html`<section class="panel" aria-labelledby="columns">
    <h2 id="columns">Columns</h2>
    <p class="help">${mapping.header_line > 0 ? `The header is on line ${mapping.header_line}` : "There is no header"}; ${encoding}, with ${separatorNames[separator] ?? separator} between cells.</p>
    <ul class="columns">${columns.map(
      ({ header, field, sample }) => html`<li class=${field === "note" ? "unread" : ""}>
        <b>${header}</b><span class="help">${sample}</span>
        <select aria-label="Read ${header} as" aria-invalid=${isContested(field)}
          @change=${(event: Event) => choose(withField(mapping, choices, header, entered(event)))}>${Object.entries(
            fieldNames,
          ).map(([id, name]) => option(id, name, field ?? "unread"))}</select>
      </li>`,
    )}</ul>
  </section>`;
}
