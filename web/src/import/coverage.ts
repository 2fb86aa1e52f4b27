import type { SheetImport, Simulated } from "attrition-engine";
import { html, nothing } from "lit";
import { counted } from "../shared/words";

const marks: Record<Simulated, string> = {
  full: "Fully simulated",
  partial: "Partly simulated",
  none: "Not simulated",
};

const mostSkippedShown = 200;

function cardRow({ cards, deck }: SheetImport, row: SheetImport["rows"][number]) {
  const { name, cost, text, effect, lost, simulated = "full" } = cards[row.id] ?? {};
  const mark = simulated as Simulated;
  return html`<tr>
    <th scope="row">${name ?? row.id}</th>
    <td class="figure" data-label="Copies">${Object.hasOwn(deck, row.id) ? deck[row.id] : 0}</td>
    <td class="figure" data-label="Cost">${cost === "mana" ? "X" : (cost ?? 0)}</td>
    <td class="prose">${text}</td>
    <td class="effect">
      ${effect ? html`<code>${effect}</code>` : nothing}
      ${lost ? html`<span class="help">Lost after play</span>` : nothing}
      ${row.kept_effect ? html`<span class="help">Written by hand, and kept</span>` : nothing}
      ${row.unread.map((sentence) => html`<span class="missed">Not read: ${sentence}</span>`)}
    </td>
    <td class="verdict"><span class="mark ${mark}">${marks[mark]}</span></td>
  </tr>`;
}

export function coverageSentence({ coverage, deck }: SheetImport): string {
  const copies = Object.values(deck).reduce((sum, count) => sum + count, 0);
  const { full, partial, none } = coverage;
  return `${counted(copies, "card")} of ${counted(full + partial + none, "kind")}: ${full} fully simulated, ${partial} partly and ${none} not.`;
}

export function cardsPanel(result: SheetImport) {
  const { coverage, warnings, skipped } = result;
  return html`<section class="panel" aria-labelledby="cards">
    <h2 id="cards">Cards</h2>
    ${
      coverage.partial + coverage.none > 0
        ? html`<p class="help">A card that is not understood is still drawn, paid for and discarded. Write its effect later: importing again keeps it.</p>`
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
      <thead><tr>${["Card", "Copies", "Cost", "Text", "Effect", "Coverage"].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${result.rows.map((row) => cardRow(result, row))}</tbody>
    </table>
    ${
      skipped.length > 0
        ? html`<h3 id="skipped">${counted(skipped.length, "row")} skipped</h3>
          <ul class="help" aria-labelledby="skipped">${skipped
            .slice(0, mostSkippedShown)
            .map(
              ({ line, reason, text }) => html`<li>Line ${line} (${reason}): ${text}</li>`,
            )}</ul>`
        : nothing
    }
  </section>`;
}

/** The engine names the command's flag as the way to correct the mapping. */
export function inPageWords(message: string): string {
  return message.replace(/ with --column .*/g, " under Columns");
}
