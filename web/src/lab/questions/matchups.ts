import type { Matchups, Ruleset, RunOptions } from "attrition-engine";
import { html } from "lit";
import { matchupFigure, rankingFigure } from "../../charts/review-figures";
import { element } from "../../shared/elements";
import { resolvedOf } from "../../shared/resolved";
import { choice } from "../../site/fields";
import { type Asked, Inspection } from "../question";

type Entrants = "decks" | "bots";

@element("attrition-matchups")
export class MatchupsQuestion extends Inspection<Matchups> {
  readonly heading = "Is there one best deck, or strategy?";
  protected readonly intro = "Each plays each of the others, with seats swapped on the same luck.";
  protected override readonly gamesLabel = "Games a pair";

  #chosen: Entrants | undefined;

  choose(entrants: Entrants): void {
    this.#chosen = entrants;
    this.changed();
  }

  get #entrants(): Entrants {
    return (
      this.#chosen ?? (this.#count("decks") < 2 && this.#count("bots") >= 2 ? "bots" : "decks")
    );
  }

  #count(entrants: Entrants): number {
    return Object.keys(resolvedOf(this.project.rules)[entrants] ?? {}).length;
  }

  protected override obstacle() {
    if (this.#count(this.#entrants) >= 2) return undefined;
    return this.#entrants === "decks"
      ? "This takes two or more named decks. Add them in Edit, under Rules, as the section Decks."
      : "This takes two or more strategies. Write them here in the Lab, under Strategies.";
  }

  protected override form() {
    const options = [
      ["decks", "Decks"],
      ["bots", "Strategies"],
    ] as const;
    return html`<div>${choice("Between", this.#entrants, options, (id) => this.choose(id as Entrants))}</div>`;
  }

  protected ask(rules: Ruleset, options: RunOptions<Matchups>) {
    return rules.matchups({ ...options, of: this.#entrants });
  }

  protected results({ result }: Asked<Matchups>) {
    return this.figures(
      [matchupFigure(result), rankingFigure(result)],
      result.entrants.length > 5 ? "wide" : "usual",
    );
  }
}
