import type { Cached, Core } from "./handles.js";
import { wholeNumber } from "./options.js";
import type { Ruleset } from "./ruleset.js";
import type { Replay, View } from "./types.js";

export interface Game {
  readonly rules: Ruleset;
  /** Empty once the game is over. */
  legal(): string[];
  /** An illegal action changes nothing, and throws an error that says why. */
  apply(action: string): void;
  /**
   * Everything; or what one side may know; or, for null, what every side knows.
   * `since` is the first step whose events are wanted.
   */
  view(side?: string | null, options?: { since?: number }): View;
  /** A few short lines on what a legal action costs and does. They reveal no draw and no roll. */
  preview(action: string): string[];
  /** What a bot would do now; by default the side's own, else `greedy`. A bot that learns is trained first, which takes seconds. */
  suggest(bot?: string): string;
  /** False if there was nothing to undo. */
  undo(): boolean;
  /** Keeps only the first `step` actions. */
  rewind(step: number): void;
  /** Keeps a remark on this moment in the record. */
  note(text: string): void;
  record(): Replay;
}

const MOST_STEPS = 2 ** 31;

/** Takes over a game that the engine has just made. */
export function adoptGame(core: Core, rules: Ruleset, source: Cached, handle: number): Game {
  let saved: object = {};
  const cached: Cached = {
    open: () => core.call("start", { rules: core.rulesets.of(source), ...saved }),
    save(game) {
      saved = core.call("save", { game });
    },
  };
  core.games.adopt(cached, handle);
  const call = <Answer>(name: string, request?: object) =>
    core.call<Answer>(name, { game: core.games.of(cached), ...request });

  return {
    rules,
    legal: () => call("legal"),
    apply(action) {
      call("apply", { action });
    },
    view: (side, { since = 0 } = {}) =>
      call("view", { side, since: wholeNumber("since", since, 0, MOST_STEPS) }),
    preview: (action) => call("preview", { action }),
    suggest: (bot) => call("suggest", { bot }),
    undo() {
      const step = call<number>("step");
      if (step > 0) call("rewind", { step: step - 1 });
      return step > 0;
    },
    rewind(step) {
      call("rewind", { step: wholeNumber("step", step, 0, MOST_STEPS) });
    },
    note(text) {
      call("note", { text: String(text) });
    },
    record: () => call("record"),
  };
}
