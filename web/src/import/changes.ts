import type { Json } from "attrition-engine";
import { html, nothing } from "lit";
import type { Change } from "../edit/patch";
import { at, type Table } from "../edit/tree";
import { counted, shown, title } from "../shared/words";

const mostShown = 100;
/** They follow from the others, or are no part of the game. */
const untold: unknown[] = ["simulated", "unread", "extra", "tags", "sheet"];
const keyNames: Record<string, string> = { strength: "attack", hp: "health" };

function nameOf(trees: Table[], table: string, id: unknown): string {
  const names = trees.map((tree) => at(tree, [table, String(id), "name"]));
  return names.find((name) => typeof name === "string") ?? title(String(id));
}

function brief(value: Json | undefined): string {
  const text = shown(value) || "nothing";
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

/** One change, as what it is about and what happens to that. */
function told({ path, value }: Change, before: Table, after: Table): [string, string] {
  const [table = "", id] = path.map(String);
  const key = String(path.findLast((step) => typeof step === "string"));
  const old = at(before, path);
  if (id === undefined || table === "rules") return [title(table), "added to"];
  const name = nameOf([after, before], table, id);
  if (path.length === 2) return [name, `a new ${table.replace(/s$/, "")}`];
  const isCopies = table !== "cards" && at(after, ["cards", key]) !== undefined;
  if (isCopies) return [`${name}, its cards`, `${nameOf([after], "cards", key)} ${old ?? 0} → ${value ?? 0}`];
  return [name, `${keyNames[key] ?? key} ${brief(old)} → ${brief(value)}`];
}

/** What an import would do to the open game. */
export function changesPanel(changes: Change[], before: Table, after: Table) {
  const bySubject = new Map<string, string[]>();
  for (const change of changes) {
    if (untold.includes(change.path[0]) || untold.includes(change.path[2])) continue;
    const [subject, what] = told(change, before, after);
    bySubject.set(subject, [...(bySubject.get(subject) ?? []), what]);
  }
  const lines = [...bySubject].slice(0, mostShown);
  return html`<section class="panel" aria-labelledby="changes">
    <h2 id="changes">What will change</h2>
    ${
      lines.length === 0
        ? html`<p>Nothing: the game already has these cards.</p>`
        : html`<ul class="changes" tabindex="0" aria-labelledby="changes">${lines.map(([subject, whats]) => html`<li><b>${subject}:</b> ${whats.join("; ")}</li>`)}</ul>`
    }
    ${bySubject.size > lines.length ? html`<p class="help">And ${counted(bySubject.size - lines.length, "more card")}.</p>` : nothing}
  </section>`;
}
