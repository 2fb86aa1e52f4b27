import type { SheetField, SheetMapping, SheetOptions } from "attrition-engine";
import { html } from "lit";
import { entered } from "../shared/elements";
import { option } from "../shared/option";

export type Choices = NonNullable<SheetOptions["columns"]>;

const fieldNames: Record<SheetField | "", string> = {
  "": "Keep, unread",
  name: "Name",
  count: "Copies",
  cost: "Cost",
  text: "Card text",
  effect: "Effect",
  lost: "Lost after play",
  tags: "Tags",
  image: "Image",
  id: "Id",
};

const separatorNames: Record<string, string> = { ",": "commas", ";": "semicolons", "\t": "tabs" };

/** The choices after one column is given a field. The field that it had stays with any rival. */
function withField(mapping: SheetMapping, choices: Choices, header: string, field: string) {
  const { columns } = mapping;
  const had = columns.find((column) => column.header === header)?.field;
  const rival = columns.find((column) => column.field === had && column.header !== header);
  return {
    ...choices,
    ...(had ? { [had]: rival?.header ?? null } : {}),
    ...(field ? { [field]: header } : {}),
  };
}

export function mappingPanel(
  mapping: SheetMapping,
  choices: Choices,
  choose: (choices: Choices) => void,
) {
  const { columns, encoding, separator } = mapping;
  const isContested = (field: SheetField | null) =>
    field !== null && columns.filter((column) => column.field === field).length > 1;
  return html`<section class="panel" aria-labelledby="columns">
    <h2 id="columns">Columns</h2>
    <p class="help">The header is on line ${mapping.header_line}; ${encoding}, with ${separatorNames[separator] ?? separator} between cells.</p>
    <ul class="columns">${columns.map(
      ({ header, field, sample }) => html`<li class=${field ? "" : "unread"}>
        <b>${header}</b><span class="help">${sample}</span>
        <select aria-label="Read ${header} as" aria-invalid=${isContested(field)}
          @change=${(event: Event) => choose(withField(mapping, choices, header, entered(event)))}>${Object.entries(
            fieldNames,
          ).map(([id, name]) => option(id, name, field ?? ""))}</select>
      </li>`,
    )}</ul>
  </section>`;
}
