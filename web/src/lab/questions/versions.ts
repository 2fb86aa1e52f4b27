import type { Comparison, Ruleset, RunOptions } from "attrition-engine";
import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import type { Watch } from "../../charts/chart";
import { at, treeOf } from "../../edit/tree";
import type { Autosave } from "../../keep/autosave";
import { compile, type Draft, draftOf } from "../../shared/draft";
import { element, Watching } from "../../shared/elements";
import { messageOf, moment } from "../../shared/words";
import { choice } from "../../site/fields";
import { comparisonFigures } from "../comparison";
import { type Asked, Question } from "../question";

interface Earlier {
  name: string;
  draft: Draft;
}

/** With the version that it was measured from. */
type Compared = Comparison & { before: Draft };

const isSame = (one: Draft, other: Draft) =>
  one.source === other.source && JSON.stringify(one.overrides) === JSON.stringify(other.overrides);

@element("attrition-versions")
export class VersionsQuestion extends Question<Compared> {
  readonly heading = "Did my edit help?";
  protected readonly intro =
    "An earlier version and the present one play the same games, with the same shuffles and rolls.";
  protected override readonly gamesLabel = "Games each";

  protected override get takesMeasures() {
    return true;
  }

  @property({ attribute: false }) autosave!: Autosave;

  /** The latest first. */
  @state() private kept: Earlier[] = [];

  #chosen: Earlier | undefined;
  #listed: object | undefined;

  constructor() {
    super();
    new Watching(this, () => this.autosave);
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const { autosave } = this;
    const { labels, id } = autosave;
    if (labels === this.#listed || !id) return;
    this.#listed = labels;
    autosave.store.versions(id).then(
      (versions) => {
        this.kept = versions.map(({ edited, draft }, index) => ({
          name: `${versions.length - index}: ${moment(edited)}`,
          draft,
        }));
      },
      (error) => autosave.tell(`Earlier versions cannot be read: ${messageOf(error)}`),
    );
  }

  #versions(): Earlier[] {
    const { engine, library, loaded } = this.project;
    const shipped = library.rulesets.filter(({ id }) => id === loaded.shipped);
    const all = [
      ...this.kept,
      ...shipped.map(({ id }) => ({ name: "As it ships", draft: draftOf(engine.show(id)) })),
    ];
    return all.filter(({ draft }) => !isSame(draft, loaded));
  }

  #earlier(): Earlier | undefined {
    const versions = this.#versions();
    return (
      versions.find(({ draft }) => this.#chosen && isSame(draft, this.#chosen.draft)) ?? versions[0]
    );
  }

  protected override obstacle() {
    return (
      !this.#earlier() && "There is no earlier version yet. They are kept as you change the rules."
    );
  }

  protected override form() {
    const versions = this.#versions();
    if (versions.length === 0) return nothing;
    const options = versions.map(({ name }) => [name, name] as const);
    return html`<div>${choice("Earlier version", this.#earlier()?.name ?? "", options, (name) => {
      this.#chosen = versions.find((version) => version.name === name);
      this.changed();
    })}</div>`;
  }

  protected async ask(newer: Ruleset, { onProgress, ...options }: RunOptions<Compared>) {
    const { engine, loaded } = this.project;
    // The choice is fixed now, or each move of a slider would add a newer version to take its place.
    this.#chosen = this.#earlier();
    const { draft = loaded } = this.#chosen ?? {};
    let before: Draft;
    let rules: Ruleset;
    try {
      const tree = treeOf(draft.source);
      before = { ...draft, variants: loaded.variants.filter((id) => at(tree, ["variants", id])) };
      rules = compile(engine, before);
    } catch (error) {
      throw new Error(`That version has a slip in it, so it cannot be played: ${messageOf(error)}`);
    }
    const report = await rules.compare({
      ...options,
      newer,
      onProgress: (progress) =>
        onProgress?.({ ...progress, report: { ...progress.report, before } }),
    });
    return { ...report, before };
  }

  protected override draftBehind({ draft, result }: Asked<Compared>, { earlier }: Watch) {
    return earlier ? result.before : draft;
  }

  protected results({ result }: Asked<Compared>) {
    return comparisonFigures(
      result,
      this.project,
      (index) => ({ earlier: index === 0 }),
      this.figures.bind(this),
    );
  }
}
