import type { Description, Finding, Review } from "attrition-engine";
import { type Figure, tableFigure } from "../../charts/figure";
import { ladderFigure, matchupFigure, worthFigures } from "../../charts/review-figures";

/** Findings that rest on one picture. A fault has a picture to itself. */
export interface Exhibit {
  /** The same for as long as the review goes on saying this. */
  key: string;
  fault: boolean;
  findings: Finding[];
  figure: Figure | undefined;
}

/** How many of a long ranking's best, and of its worst, a review shows. */
const rankedEnds = 6;

function cardFigure(
  { side, card, cards = [] }: Finding,
  review: Review,
  description: Description,
): Figure {
  const rows = review.tables.worths?.rows ?? [];
  const holder = side ?? (rows.find(({ id }) => cards.includes(id)) ?? rows[0])?.side ?? "";
  const { ranked, byPrice } = worthFigures(review, description, holder, card);
  if (card && byPrice) return byPrice;
  const { length } = ranked.data;
  if (length <= 3 * rankedEnds) return ranked;
  return {
    ...ranked,
    note: `The best and the worst of ${length}; Cards has them all. ${ranked.note}`,
    data: ranked.data.filter(
      ({ marked }, rank) => marked || rank < rankedEnds || rank >= length - rankedEnds,
    ),
  };
}

function figureFor(finding: Finding, review: Review, description: Description): Figure | undefined {
  const { table } = finding;
  if (table === "worths") return cardFigure(finding, review, description);
  if (table === "matchups") return matchupFigure(review);
  if (table === "ladder") return ladderFigure(review);
  const rows = review.tables[table];
  return rows && tableFigure(rows);
}

/** The gravest first. */
export function exhibitsOf(review: Review, description: Description): Exhibit[] {
  const exhibits = new Map<string, Exhibit>();
  for (const finding of review.findings) {
    const { fault, kind, table, side, card, cards } = finding;
    const key = JSON.stringify(fault ? [kind, side, card, cards] : [table, side]);
    const exhibit = exhibits.get(key) ?? {
      key,
      fault,
      findings: [],
      figure: figureFor(finding, review, description),
    };
    exhibit.findings.push(finding);
    exhibits.set(key, exhibit);
  }
  return [...exhibits.values()];
}

/** "Two things need attention." */
export function verdictOf({ findings, pending }: Review): string {
  const { length } = findings.filter(({ fault }) => fault);
  const verdict =
    length === 0
      ? "Nothing looks wrong"
      : length === 1
        ? "1 thing needs attention"
        : `${length} things need attention`;
  return `${verdict}${pending.length > 0 ? " so far" : ""}.`;
}

const partNames: Record<string, string> = {
  results: "who wins under good play",
  stall: "whether it always ends",
  combos: "loops",
  cards: "what each card is worth",
  skill: "whether skill matters",
  matchups: "deck against deck",
};

export function pendingText({ pending }: Review): string {
  const parts = pending.flatMap((part) => partNames[part] ?? []);
  return parts.length > 0 ? `Not yet checked: ${parts.join("; ")}.` : "The review is finished.";
}
