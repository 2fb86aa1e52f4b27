import type {
  CardWorths,
  Description,
  Matchups,
  Measured,
  Skill,
  WorthRow,
} from "attrition-engine";
import { title, wholePercent } from "../shared/words";
import { type Datum, type Figure, spanOf } from "./figure";

function worthDatum(row: WorthRow, byRounds: boolean, marked: boolean): Datum {
  return {
    cells: {
      Card: row.name,
      "Adds to wins": row.worth,
      "Rounds gained": row.rounds_gained,
      Used: row.used,
      Price: row.price,
      "Average at": row.fair_price,
      Games: row.games,
    },
    at: row.name,
    marked,
    ...spanOf((byRounds && row.rounds_gained) || row.worth),
  };
}

/**
 * One side's cards, ranked; and against their prices, if they have several. `card` is the one to
 * mark; by default, all that are too strong or useless.
 */
export function worthFigures(
  { tables }: Pick<CardWorths, "tables">,
  { sides }: Description,
  side: string,
  card?: string,
) {
  const rows = (tables.worths?.rows ?? []).filter((row) => row.side === side);
  const name = sides.find(({ id }) => id === side)?.name ?? side;
  const byRounds = rows[0]?.ranked_by === "rounds";
  const datum = (row: WorthRow) =>
    worthDatum(row, byRounds, card ? row.id === card : row.verdict !== "");
  const common = { shares: !byRounds, level: 0 };
  const measure = byRounds ? "Rounds gained" : "Adds to wins";
  const ranked: Figure = {
    ...common,
    title: `${name}: what each card ${byRounds ? "gains in rounds" : "adds to wins"}`,
    note: "The dashes are a card that does nothing.",
    kind: "intervals",
    data: rows.map(datum),
  };
  const priced = rows.filter(({ price }) => price !== null);
  const unpriced = rows.flatMap((row) => (row.price === null ? row.name : []));
  const isTelling =
    new Set(priced.map(({ price }) => price)).size > 1 &&
    (!card || priced.some(({ id }) => id === card));
  const byPrice: Figure | undefined = isTelling
    ? {
        ...common,
        title: `${name}: worth against price`,
        note: `The dashes are a card that does nothing.${unpriced.length > 0 ? ` Left out, for having no fixed price: ${unpriced.join(", ")}.` : ""}`,
        kind: "scatter",
        across: "Price",
        down: measure,
        data: priced.map((row) => ({ ...datum(row), at: row.price ?? 0, series: row.name })),
      }
    : undefined;
  return { ranked, byPrice };
}

export function matchupFigure({ tables }: Pick<Matchups, "tables">): Figure {
  return {
    title: "How often each row beats each column",
    kind: "grid",
    across: "Against",
    shares: true,
    level: 0.5,
    order: tables.ranking?.rows.map(({ name }) => name),
    data: (tables.matchups?.rows ?? []).map(({ entrant, against, wins }) => ({
      cells: { Entrant: entrant, Against: against, Wins: wins },
      at: against,
      series: entrant,
      ...spanOf(wins),
    })),
  };
}

export function rankingFigure({ tables }: Pick<Matchups, "tables">): Figure {
  return {
    title: "Wins against the best mix",
    note: "The best mix is the choice among them that nothing beats, so weak entrants do not distort this.",
    kind: "bars",
    shares: true,
    level: 0.5,
    data: (tables.ranking?.rows ?? []).map(({ name, mix, against_mix: value }) => ({
      cells: {
        Entrant: name,
        "Share of the mix": wholePercent(mix),
        "Wins against it": wholePercent(value),
      },
      at: name,
      value,
    })),
  };
}

export function ladderFigure({ tables }: Pick<Skill, "tables">): Figure {
  return {
    title: "Wins by ever better players",
    note: tables.ladder && `${tables.ladder.title}.`,
    kind: "bars",
    shares: true,
    data: (tables.ladder?.rows ?? []).map(({ bot, wins, games }) => ({
      cells: { Bot: title(bot), Wins: wins, Games: games },
      at: title(bot),
      ...spanOf(wins),
    })),
  };
}

/** One for each expression, with a row for each variant or value that `nameOf` tells apart. */
export function measureFigures<Row extends Measured>(
  measures: Row[] = [],
  nameOf: (row: Row) => string = () => "All games",
): Figure[] {
  return [...new Set(measures.map(({ expression }) => expression))].map((expression) => ({
    title: `${expression}, at the end`,
    note: "The mean, and nine games in ten.",
    kind: "intervals",
    data: measures
      .filter((row) => row.expression === expression)
      .map((row) => {
        const { mean, low, high, p5, median, p95 } = row;
        const cells = {
          Of: nameOf(row),
          Mean: { mean, low, high },
          P5: p5,
          Median: median,
          P95: p95,
        };
        return { cells, at: nameOf(row), value: mean, low: p5, high: p95 };
      }),
  }));
}
