import type { Description } from "attrition-engine";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { choice, numberField } from "../site/fields";
import type { Design } from "./design";

type Option = readonly [id: string, name: string];

const mostControls = 3;
const mostGames = 1_000_000;
const mostRounds = 1000;

const kinds: Option[] = [
  ["table", "A game to play"],
  ["meters", "Only its meters"],
  ["chart", "A chart of many games"],
];

/** What there is to choose from. */
export interface Offer {
  subjects: Option[];
  variants: Option[];
  controls: Option[];
}

/** What a figure can show. A chart follows only what has been seen to be `changing`. */
export function subjectsOf(
  kind: Design["kind"],
  { tracks, mechanics }: Description,
  changing: ReadonlySet<string>,
): Option[] {
  if (kind === "table") return [];
  const own = Object.entries(tracks)
    .filter(([, { show }]) => show !== "never")
    .sort(([, a], [, b]) => Number(b.show === "meter") - Number(a.show === "meter"))
    .map(([id, { name }]): Option => [id, name]);
  const builtIn = mechanics
    .filter(({ id }) => id === "fatigue" || id === "speed")
    .map(({ id, name }): Option => [id, name]);
  const health: Option = ["hp", "Health"];
  if (kind === "meters") return [health, ...builtIn, ...own];
  return [
    ["rounds", "How long games last"],
    ["outcomes", "Who wins"],
    ["causes", "What ends them"],
    ...[health, ...own]
      .filter(([id]) => changing.has(id))
      .map(([id, name]): Option => [id, `${name}, round by round`]),
  ];
}

/** Drops the choices that are not on offer. */
export function fitted(design: Design, { subjects, variants, controls }: Offer): Design {
  const among = (options: Option[]) => (id: string) => options.some(([each]) => each === id);
  const show = design.show.filter(among(subjects));
  return {
    ...design,
    show: show.length > 0 ? show : subjects.slice(0, 1).map(([id]) => id),
    versus: among(variants)(design.versus) ? design.versus : "",
    controls: design.controls.filter(among(controls)),
  };
}

const upTo = (most: number, value: number | undefined) =>
  value === undefined ? undefined : Math.min(most, Math.max(1, Math.round(value)));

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
  { subjects, variants, controls }: Offer,
  change: (changes: Partial<Design>) => void,
) {
  const { kind, show } = design;
  return html`${choice("Figure", kind, kinds, (id) => change({ kind: id as Design["kind"], show: [] }))}
    ${
      kind === "chart"
        ? html`${choice("Chart", show[0] ?? "", subjects, (id) => change({ show: [id] }))}
          ${numberField("Games", design.games, (games) => change({ games: upTo(mostGames, games) }))}`
        : html`${ticks("Meters", subjects, show, Infinity, (ids) => change({ show: ids }))}
          ${numberField("Start at round", design.round, (round) => change({ round: upTo(mostRounds, round) }))}`
    }
    ${variants.length > 0 ? choice("Beside it", design.versus, [["", "Nothing"], ...variants], (versus) => change({ versus })) : nothing}
    ${ticks(`Controls for the reader, up to ${mostControls}`, controls, design.controls, mostControls, (ids) => change({ controls: ids }))}`;
}
