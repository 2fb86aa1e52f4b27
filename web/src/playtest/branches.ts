import type { Ruleset, View } from "attrition-engine";
import { html, nothing } from "lit";
import type { Branch, Line } from "../keep/work";
import type { Project } from "../site/project";
import { submitted } from "../site/submitted";
import { sharedMoves } from "./lines";
import type { Playtest } from "./playtest";

const endings = new WeakMap<Line, { rules: Ruleset; view: View }>();

/** Where a branch leads under the present rules, as everyone at the table would see it. */
function endOf(playtest: Playtest, branch: Branch): View {
  const known = endings.get(branch);
  if (known?.rules === playtest.rules) return known.view;
  const view = playtest.playOut(branch).view(null, { since: branch.moves.length + 1 });
  endings.set(branch, { rules: playtest.rules, view });
  return view;
}

function parting(present: Line, branch: Line): string {
  const shared = sharedMoves(present, branch);
  if (shared < 0) return branch.seed === present.seed ? "Another variant" : `Seed ${branch.seed}`;
  return shared === branch.moves.length ? "Same so far" : `At action ${shared + 1}`;
}

function comparison(project: Project) {
  const { table } = project.games;
  const { kept, match } = table;
  const columns: { line: Line; view: View }[] = [
    { line: kept, view: match.view },
    ...kept.branches.map((line) => ({ line, view: endOf(table, line) })),
  ];
  const row = (name: string, cell: (view: View, line: Line) => unknown) =>
    html`<tr><th scope="row">${name}</th>${columns.map(({ view, line }) => html`<td>${cell(view, line)}</td>`)}</tr>`;
  const actors = new Map(columns.flatMap(({ view }) => Object.entries(view.actors)));
  const standing = (id: string) => (view: View) => {
    const actor = view.actors[id];
    return !actor ? "" : actor.out ? "Out" : `${actor.hp} hp, ${actor.deck.length} in deck`;
  };

  return html`<div class="scroller" tabindex="0" role="group" aria-label="Branches side by side"><table>
    <tr><td></td><th scope="col">On the table</th>${kept.branches.map(
      (branch) => html`<th scope="col">
        <button class="link" aria-label="Open ${branch.name}" @click=${() => project.games.reopen(branch)}>${branch.name}</button>
        <button class="remove" aria-label="Remove ${branch.name}" @click=${() => table.removeBranch(branch)}>×</button>
      </th>`,
    )}</tr>
    ${row("Round", (view) => view.result?.text ?? view.round)}
    ${row("Actions", ({ step }, { moves }) => (step === moves.length ? step : `${step} of ${moves.length}`))}
    ${row("Differs", (_, line) => (line === kept ? "" : parting(kept, line)))}
    ${[...actors].map(([id, { name }]) => row(name, standing(id)))}
    ${Object.keys(match.view.tracks).map((id) => row(match.description.tracks[id]?.name ?? id, (view) => view.tracks[id]))}
    ${row("Notes", (_, { notes }) => notes.length)}
  </table></div>`;
}

export function branches(project: Project) {
  const { table } = project.games;
  return html`<p class="help">Keep the game as it stands, click a line of the log to go back, and try something else.</p>
    <form class="entry" @submit=${submitted(({ name }) => table.keepBranch(name))}>
      <input type="text" name="name" aria-label="Name of the branch" placeholder="A name, if you like" autocomplete="off">
      <button class="button">Keep branch</button>
    </form>
    ${table.kept.branches.length > 0 ? comparison(project) : nothing}`;
}
