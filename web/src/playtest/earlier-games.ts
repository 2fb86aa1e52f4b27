import { html, nothing } from "lit";
import type { Line } from "../keep/work";
import { counted } from "../shared/words";
import type { Project } from "../site/project";

/** The games that have left the table, each a click from coming back. */
export function earlierGames({ games, description }: Project) {
  const { earlier = [] } = games.table.kept;
  if (earlier.length === 0) return nothing;
  const name = ({ seed, moves, variants = [] }: Line) =>
    [
      `Seed ${seed}`,
      ...variants.map((id) => description.variants.find((each) => each.id === id)?.name ?? id),
      counted(moves.length, "action"),
    ].join(", ");
  return html`<details class="earlier">
    <summary>${counted(earlier.length, "earlier game")}</summary>
    <ul>${earlier.map(
      (line) => html`<li>
        <button class="link" @click=${() => games.reopen(line)}>${name(line)}</button>
        ${line.notes.map(({ text }) => html`<q>${text}</q> `)}
      </li>`,
    )}</ul>
  </details>`;
}
