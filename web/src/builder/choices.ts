import type { Description } from "attrition-engine";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { choice, numberField } from "../site/fields";
import type { Design } from "./design";

type Option = readonly [id: string, name: string];

const mostControls = 3;

const kinds: Option[] = [
  ["table", "A game to play"],
  ["meters", "Only its meters"],
  ["chart", "A chart of many games"],
];

/** What a figure of this kind can show. */
export function subjects(kind: Design["kind"], { tracks, mechanics }: Description): Option[] {
  const own = Object.entries(tracks)
    .filter(([, { show }]) => show === "meter" || (kind === "meters" && show !== "never"))
    .sort(([, a], [, b]) => Number(b.show === "meter") - Number(a.show === "meter"))
    .map(([id, { name }]): Option => [id, name]);
  const builtIn = mechanics
    .filter(({ id }) => id === "fatigue" || id === "speed")
    .map(({ id, name }): Option => [id, name]);
  if (kind === "table") return [];
  if (kind === "meters") return [["hp", "Health"], ...builtIn, ...own];
  return [
    ["rounds", "How long games last"],
    ["outcomes", "Who wins"],
    ["causes", "What ends them"],
    ["hp", "Health, round by round"],
    ...own.map(([id, name]): Option => [id, `${name}, round by round`]),
  ];
}

function ticks(
  legend: string,
  options: Option[],
  ticked: string[],
  most: number,
  set: (ids: string[]) => void,
) {
  if (options.length === 0) return nothing;
  return html`<fieldset><legend>${legend}</legend>${options.map(([id, name]) => {
    const on = ticked.includes(id);
    const toggle = () => set(on ? ticked.filter((each) => each !== id) : [...ticked, id]);
    return html`<label><input type="checkbox" .checked=${live(on)} ?disabled=${!on && ticked.length >= most} @change=${toggle}>${name}</label>`;
  })}</fieldset>`;
}

/** The form that designs a figure of these rules. */
export function choices(
  design: Design,
  description: Description,
  change: (changes: Partial<Design>) => void,
) {
  const { kind, show } = design;
  const variants = description.variants.map(({ id, name }): Option => [id, name]);
  const controls = description.controls.map(({ path, label }): Option => [path, label]);
  return html`${choice("Figure", kind, kinds, (id) => change({ kind: id as Design["kind"], show: [] }))}
    ${
      kind === "chart"
        ? html`${choice("Chart", show[0] ?? "", subjects(kind, description), (id) => change({ show: [id] }))}
          ${numberField("Games", design.games, (games) => change({ games }))}`
        : html`${ticks("Meters", subjects(kind, description), show, Infinity, (ids) => change({ show: ids }))}
          ${numberField("Start at round", design.round, (round) => change({ round }))}`
    }
    ${variants.length > 0 ? choice("Beside it", design.versus, [["", "Nothing"], ...variants], (versus) => change({ versus })) : nothing}
    ${ticks(`Controls for the reader, up to ${mostControls}`, controls, design.controls, mostControls, (ids) => change({ controls: ids }))}`;
}
