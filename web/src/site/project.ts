import {
  AttritionError,
  type Description,
  type Diagnostic,
  type Engine,
  type Json,
  type Library,
  type Ruleset,
} from "attrition-engine";
import type { Work } from "../keep/work";
import { Games } from "../playtest/games";
import { compile, type Draft, draftOf } from "../shared/draft";
import { Observable } from "../shared/observable";
import { messageOf } from "../shared/words";

const firstRuleset = "fatigue-duel";
/** Milliseconds without a keystroke before typed text is loaded. */
const typingPause = 300;

/** Stands in for a ruleset that has never loaded, so that there is still a table. */
const emptyTable = `name = "No rules yet"
sides = [{ id = "players", actors = ["player"] }]
actors.player = {}
abilities.wait = {}
`;

/** The one draft that every screen shows and changes, with the last of its versions that loaded. */
export class Project extends Observable {
  readonly library: Library;
  draft!: Draft;
  /** The draft behind `rules`: the present one, unless that has a `problem` or is being typed. */
  loaded!: Draft;
  rules!: Ruleset;
  description!: Description;
  problem: string | null = null;
  /** The problem's places in the text, where it has any. */
  errors: Diagnostic[] = [];

  /** A new object each time that another project takes this one's place. */
  opening!: { from: "shipped" | "kept" | "new" };

  readonly games = new Games(this);
  /** Called when `work` may have changed, which is at every move. */
  onWork: (() => void) | undefined;

  /** The ruleset without its overrides, compiled when first needed. */
  #written: Ruleset | undefined;
  #typing: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly engine: Engine) {
    super();
    this.library = engine.list();
    this.open();
  }

  get work(): Work {
    const { draft, loaded } = this;
    return { draft, ...(loaded !== draft && { loaded }), game: this.games.own.kept };
  }

  /** It holds something of the designer's, and not just a game on a shipped ruleset. */
  get isOwn(): boolean {
    const { draft } = this;
    const { kept, played } = this.games.own;
    const additions = Object.keys(draft.overrides).length + kept.branches.length;
    return !this.isShipped(draft) || additions > 0 || played.some(({ notes }) => notes.length > 0);
  }

  /** Its text is that of a ruleset that ships now, unchanged. */
  isShipped({ shipped, source }: Draft): boolean {
    return this.library.rulesets.some(
      ({ id }) => id === shipped && this.engine.show(id) === source,
    );
  }

  open(shipped = firstRuleset): void {
    const source = this.engine.show(shipped);
    const seed = this.loaded?.seed ?? "1";
    this.begin({ draft: { ...draftOf(source), shipped, seed } }, "shipped");
  }

  /** Puts another project in this one's place. Nothing that has been saved is touched. */
  begin({ draft, loaded, game }: Work, from: Project["opening"]["from"] = "new"): void {
    if (!this.#load(draft)) {
      const { problem, errors } = this;
      if (!loaded || !this.#load(loaded)) {
        this.#load(draftOf(emptyTable));
      }
      Object.assign(this, { problem, errors });
    }
    Object.assign(this, { draft, opening: { from } });
    this.games.begin(game);
    this.changed();
  }

  change(changes: Partial<Draft>): void {
    const was = this.loaded;
    this.draft = { ...this.draft, ...changes };
    if (this.#load(this.draft)) this.games.follow(was);
    this.changed();
  }

  /** The text is kept at once, and loaded when the typing pauses. */
  type(source: string): void {
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.change({}), typingPause);
    this.draft = { ...this.draft, source };
    this.onWork?.();
  }

  /** Sets a key of the ruleset, or with `undefined` gives it back its written value. */
  override(path: string, value: Json | undefined): void {
    const { [path]: _, ...others } = this.draft.overrides;
    this.change({ overrides: value === undefined ? others : { ...others, [path]: value } });
  }

  /** The value that a key has without any override. */
  written(path: string): Json {
    try {
      this.#written ??= compile(this.engine, { ...this.loaded, overrides: {} });
    } catch {
      this.#written = this.rules; // The text loads only with its overrides.
    }
    return this.#written.control(path)?.value ?? null;
  }

  /** For a change to the text that is safe only while it loads. */
  assertLoads(): void {
    if (this.problem) throw new Error("The rules have a slip in them. Mend it in Edit first.");
  }

  protected override changed(): void {
    this.onWork?.();
    super.changed();
  }

  #load(draft: Draft): boolean {
    clearTimeout(this.#typing);
    try {
      const kept = (key: keyof Draft) => draft[key] === this.loaded?.[key];
      const same = kept("source") && kept("variants") && kept("overrides");
      const rules = same ? this.rules : compile(this.engine, draft);
      rules.start({ seed: draft.seed }); // The engine is the judge of seeds too.
      if (!same) this.description = rules.describe();
      if (!kept("source") || !kept("variants")) this.#written = undefined;
      Object.assign(this, { rules, loaded: draft, problem: null, errors: [] });
      return true;
    } catch (error) {
      this.problem = messageOf(error);
      this.errors = error instanceof AttritionError ? error.diagnostics : [];
      return false;
    }
  }
}
