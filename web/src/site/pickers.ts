import { html, nothing } from "lit";
import type { Autosave } from "../keep/autosave";
import { underVariants } from "../shared/draft";
import { entered } from "../shared/elements";
import { option } from "../shared/option";
import { moment, title } from "../shared/words";
import type { Project } from "./project";

/** The designer's own projects, then the shipped rulesets. */
export function rulesetPicker(autosave: Autosave) {
  const { project, labels } = autosave;
  const { isOwn, library, draft, description } = project;
  const present = isOwn ? (autosave.id ?? "") : draft.shipped;
  const others = labels.filter(({ id, own }) => own && id !== present);
  const own = [
    ...(isOwn ? [{ id: present ?? "", name: `${description.name} (yours)` }] : []),
    ...others.map(({ id, name, saved }) => ({ id, name: `${name} (${moment(saved)})` })),
  ];
  const choose = (id: string) =>
    own.some((each) => each.id === id) ? autosave.open(id) : project.open(id);
  return html`<label class="field"><span>Ruleset</span>
    <select @change=${(event: Event) => choose(entered(event))}>
      ${own.length > 0 ? html`<optgroup label="Your projects">${own.map(({ id, name }) => option(id, name, present))}</optgroup>` : nothing}
      <optgroup label="Shipped">${library.rulesets.map(({ id, name }) => option(id, `${title(id)}: ${name}`, present))}</optgroup>
    </select>
  </label>`;
}

export function variantPicker(project: Project) {
  const { variants } = project.description;
  const chosen = project.draft.variants[0] ?? "";
  if (variants.length === 0 && !chosen) return nothing;
  const isGone = chosen && !variants.some(({ id }) => id === chosen);
  const choose = (id: string) =>
    project.change(underVariants(project.engine, project.draft, id ? [id] : []));
  return html`<label class="field"><span>Variant</span>
    <select @change=${(event: Event) => choose(entered(event))}>
      ${option("", "As written", chosen)}
      ${variants.map(({ id, name }) => option(id, name, chosen))}
      ${isGone ? option(chosen, title(chosen), chosen) : nothing}
    </select>
  </label>`;
}
