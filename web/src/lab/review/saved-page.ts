// A review as one HTML file, with no script in it and nothing to fetch.
import type { Finding, Review } from "attrition-engine";
import { html, nothing, render } from "lit";
import chart from "../../charts/chart.css";
import { cellText, type Figure } from "../../charts/figure";
import { draw } from "../../charts/plots";
import { measureFigures } from "../../charts/review-figures";
import base from "../../shared/base.css";
import { fileName } from "../../shared/download";
import { shown } from "../../shared/words";
import forms from "../../site/forms.css";
import type { Asked } from "../question";
import question from "../question.css";
import { exhibitsOf, pendingText, verdictOf } from "./evidence";
import exhibits from "./exhibits.css";
import page from "./saved-page.css";

const chartWidth = 500;

function figureMarkup(figure: Figure | undefined) {
  if (!figure?.data[0]) return nothing;
  const names = Object.keys(figure.data[0].cells);
  const table = html`<div class="scroller"><table>
    <thead><tr>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${figure.data.map(({ cells }) => html`<tr>${names.map((name) => html`<td>${cellText(cells[name])}</td>`)}</tr>`)}</tbody>
  </table></div>`;
  return html`<figure><figcaption>${figure.title}</figcaption><p class="note">${figure.note}</p>
    ${figure.kind ? html`${draw(figure, figure.kind, chartWidth)}<details><summary>Table</summary>${table}</details>` : table}
  </figure>`;
}

function findingMarkup({ kind, text, change, replay }: Finding) {
  const values = Object.entries(change ?? {}).map(([path, value]) => `${path} = ${shown(value)}`);
  const address = `data:application/json,${encodeURIComponent(JSON.stringify(replay))}`;
  return html`<p class="finding">${text}
      ${replay ? html`<a class="link" download=${fileName(kind, "replay.json")} href=${address}>Save a game</a>` : nothing}</p>
    ${change ? html`<p><b>To try:</b> <code>${values.join(", ")}</code></p>` : nothing}`;
}

/** The styles are written for elements, and here they are a whole page's. */
function styleText(): string {
  const rules = [base, forms, question, chart, exhibits, page].flatMap(({ cssRules }) => [
    ...cssRules,
  ]);
  return rules.map(({ cssText }) => cssText.replaceAll(":host", ":root")).join("\n");
}

/** It is built as elements and then written out, so a designer's words can only ever be text. */
export function reviewPage({ result, description, draft }: Asked<Review>, basis: string): string {
  const title = Object.assign(document.createElement("title"), {
    textContent: `${description.name}: review`,
  });
  const main = document.createElement("main");
  render(
    html`<h1>${title.textContent}</h1>
      <p class="help">${basis} Brackets hold 95% intervals. Drop a saved game on Attrition to watch it.</p>
      <p class="verdict"><b>${result.first_look ? "Only a first look." : verdictOf(result)}</b> ${pendingText(result)}</p>
      ${exhibitsOf(result, description).map(
        ({ fault, findings, figure }) => html`<article class="exhibit">
          <div class="said">${fault ? html`<p class="flag">Needs attention</p>` : nothing}${findings.map(findingMarkup)}</div>
          ${figureMarkup(figure)}
        </article>`,
      )}
      ${measureFigures(result.measures).map(figureMarkup)}
      ${result.caveats.length > 0 ? html`<ul class="caveats">${result.caveats.map((caveat) => html`<li>${caveat}</li>`)}</ul>` : nothing}
      <details><summary>The ruleset</summary><pre>${draft.source}</pre></details>`,
    main,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${title.outerHTML}
<style>${styleText()}</style>
${main.outerHTML}
</html>
`;
}
