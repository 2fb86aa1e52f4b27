import type { Description, Engine, Json, Library, Replay, Ruleset } from "attrition-engine";
import { compile, type Draft } from "../shared/draft";
import { Observable } from "../shared/observable";
import { messageOf } from "../shared/words";

/** The one draft that every screen shows and changes, with the last of its versions that loaded. */
export class Project extends Observable {
  readonly library: Library;
  draft: Draft;
  /** The draft behind `rules`: the present one, unless that has a `problem`. */
  loaded: Draft;
  rules: Ruleset;
  description: Description;
  problem: string | null = null;
  /** The recorded game that was last sent to the table. */
  shown: { replay: Replay; step: number } | null = null;

  /** The ruleset without its overrides, compiled when first needed. */
  #written: Ruleset | undefined;

  constructor(
    readonly engine: Engine,
    shipped: string,
  ) {
    super();
    this.library = engine.list();
    this.draft = this.loaded = { ...this.#shipped(shipped), seed: "1" };
    this.rules = compile(engine, this.draft);
    this.description = this.rules.describe();
  }

  open(shipped: string): void {
    this.change(this.#shipped(shipped));
  }

  change(changes: Partial<Draft>): void {
    const draft = { ...this.draft, ...changes };
    this.draft = draft;
    try {
      const kept = (key: keyof Draft) => draft[key] === this.loaded[key];
      const same = kept("source") && kept("variants") && kept("overrides");
      const rules = same ? this.rules : compile(this.engine, draft);
      rules.start({ seed: draft.seed }); // The engine is the judge of seeds too.
      if (!same) this.description = rules.describe();
      if (!kept("source") || !kept("variants")) this.#written = undefined;
      this.rules = rules;
      this.loaded = draft;
      this.problem = null;
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.changed();
  }

  /** Sets a key of the ruleset, or with `undefined` gives it back its written value. */
  override(path: string, value: Json | undefined): void {
    const { [path]: _, ...others } = this.draft.overrides;
    this.change({ overrides: value === undefined ? others : { ...others, [path]: value } });
  }

  /** Goes to the table, and opens a recorded game there after `step` actions. */
  show(replay: Replay, step = 0): void {
    this.shown = { replay, step };
    this.changed();
  }

  /** The value that a key has without any override. */
  written(path: string): Json {
    this.#written ??= compile(this.engine, { ...this.loaded, overrides: {} });
    return this.#written.control(path)?.value ?? null;
  }

  #shipped(shipped: string): Omit<Draft, "seed"> {
    return { shipped, source: this.engine.show(shipped), variants: [], overrides: {} };
  }
}
