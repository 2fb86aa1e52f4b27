import type { CardInfo, Description, SheetImport, Simulated } from "attrition-engine";
import { html, nothing } from "lit";
import { at, type Table } from "../edit/tree";
import { own } from "../shared/own";
import { counted, title } from "../shared/words";
import { faceText } from "../table/parts/card";
import { emphasised } from "../table/parts/emphasis";

const marks: Record<Simulated, string> = {
  full: "Fully simulated",
  partial: "Partly simulated",
  none: "Not simulated",
};

const mostSkippedShown = 200;
const mostRowsShown = 200;

/** "2/3 · Fame 4". */
function numbersOf({ unit, values, pay }: Table): string {
  const named = (table: unknown, prefix = "") =>
    Object.entries(table ?? {}).map(([id, number]) => `${prefix}${title(id)} ${number}`);
  const might = unit ? [`${at(unit, ["strength"]) ?? 0}/${at(unit, ["hp"])}`] : [];
  return [...might, ...named(values), ...named(pay, "Costs ")].join(" · ");
}

function cardRow(
  { cards, deck }: SheetImport,
  row: SheetImport["rows"][number],
  understood: CardInfo | undefined,
) {
  const card = cards[row.id] ?? {};
  const { name, cost, text, effect, simulated = "full" } = card;
  const meaning = understood && faceText(understood);
  const mark = simulated as Simulated;
  return html`<tr>
    <th scope="row">${name ?? title(row.id)} <span class="help">${numbersOf(card)}</span></th>
    <td class="figure" data-label="Copies">${Object.hasOwn(deck, row.id) ? deck[row.id] : 0}</td>
    <td class="figure" data-label="Cost">${cost === "mana" ? "X" : (cost ?? 0)}</td>
    <td class="prose">${emphasised(String(text ?? ""))}</td>
    <td class="effect">
      ${meaning ? html`<span class="meaning" title=${effect ?? nothing}>${meaning}</span>` : nothing}
      ${row.kept_effect ? html`<span class="help">Written by hand, and kept</span>` : nothing}
      ${row.unread.map((sentence) => html`<span class="missed">By hand: ${sentence}</span>`)}
    </td>
    <td class="verdict"><span class="mark ${mark}">${marks[mark]}</span></td>
  </tr>`;
}

export function coverageSentence({ coverage, deck, decks }: SheetImport): string {
  const copies = Object.values(deck).reduce((sum, count) => sum + count, 0);
  const { full, partial, none } = coverage;
  const { length } = Object.keys(decks);
  return `${counted(copies, "card")} of ${counted(full + partial + none, "kind")}${length > 1 ? ` in ${length} decks` : ""}: ${full} fully simulated, ${partial} partly and ${none} not.`;
}

/** In a long sheet, those that fall short come first. */
export function rowsShown({ rows }: SheetImport) {
  if (rows.length <= mostRowsShown) return rows;
  const fallsShort = ({ unread }: (typeof rows)[number]) => Number(unread.length > 0);
  return [...rows].sort((a, b) => fallsShort(b) - fallsShort(a)).slice(0, mostRowsShown);
}

export function cardsPanel(result: SheetImport, understood: Description["cards"]) {
  const { coverage, warnings, skipped, rows } = result;
  const shown = rowsShown(result);
  return html`<section class="panel" aria-labelledby="cards">
    <h2 id="cards">Cards</h2>
    ${
      coverage.partial + coverage.none > 0
        ? html`<p class="help">You can play at once: the table shows what is not simulated, and you do that by hand. Later, teach it your words under Edit, then Words.</p>`
        : nothing
    }
    ${
      warnings.length > 0
        ? html`<ul class="warnings" aria-label="Warnings">${warnings.map(
            ({ line, message }) =>
              html`<li>${line > 0 ? `Line ${line}: ` : ""}${inPageWords(message)}</li>`,
          )}</ul>`
        : nothing
    }
    <table>
      <thead><tr>${["Card", "Copies", "Cost", "Text", "Understood as", "Coverage"].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${shown.map((row) => cardRow(result, row, own(understood, row.id)))}</tbody>
    </table>
    ${shown.length < rows.length ? html`<p class="help">And ${counted(rows.length - shown.length, "more kind")} of card.</p>` : nothing}
    ${
      skipped.length > 0
        ? html`<h3 id="skipped">${counted(skipped.length, "row")} skipped</h3>
          <ul class="help" aria-labelledby="skipped">${skipped
            .slice(0, mostSkippedShown)
            .map(
              ({ line, reason, text, tab }) =>
                html`<li>${line > 0 ? `Line ${line}${tab ? ` of ${tab}` : ""} (${reason})` : "Tab"}: ${text}</li>`,
            )}</ul>`
        : nothing
    }
  </section>`;
}

/** The engine names the command's flag as the way to correct the mapping. */
export function inPageWords(message: string): string {
  return message.replace(/ with --column .*/g, " under Columns");
}
