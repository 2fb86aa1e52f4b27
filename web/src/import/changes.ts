import { html, nothing } from "lit";
import { differences } from "../edit/differences";
import type { Change } from "../edit/patch";
import type { Table } from "../edit/tree";
import { counted } from "../shared/words";

const mostShown = 100;

/** What an import would do to the open game. */
export function changesPanel(changes: Change[], before: Table, after: Table) {
  const all = differences(changes, before, after);
  const lines = all.slice(0, mostShown);
  return html`<section class="panel" aria-labelledby="changes">
    <h2 id="changes">What will change</h2>
    ${
      lines.length === 0
        ? html`<p>Nothing: the game already has these cards.</p>`
        : html`<ul class="changes" tabindex="0" aria-labelledby="changes">${lines.map(([subject, what]) => html`<li><b>${subject}:</b> ${what}</li>`)}</ul>`
    }
    ${all.length > lines.length ? html`<p class="help">And ${counted(all.length - lines.length, "more card")}.</p>` : nothing}
  </section>`;
}
