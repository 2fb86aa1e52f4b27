import { adoptGame, type Game } from "./game.js";
import { type Core, makeCore, withCall } from "./handles.js";
import { reportRecordings } from "./lab/lab.js";
import type { GamesReport } from "./lab/types.js";
import { instantiate, type WasmSource } from "./module.js";
import { documentText, overrides } from "./options.js";
import { makeRuleset, type Ruleset, rulesetSource } from "./ruleset.js";
import type { Diagnostic, Json, Library, Replay } from "./types.js";

export interface RulesetOptions {
  variants?: string[];
  /** By path, applied after the variants. */
  set?: Record<string, Json>;
  /** What diagnostics call the text. */
  file?: string;
}

export interface Engine {
  list(): Library;
  /** The source of a shipped ruleset or mechanic. */
  show(name: string): string;
  schema(): Record<string, Json>;
  /** From TOML or JSON text, the same tree as an object, or the name of a shipped ruleset. */
  ruleset(source: string | object, options?: RulesetOptions): Ruleset;
  /** Throws the errors of a ruleset and of each of its variants. Returns the base rules' warnings. */
  check(source: string | object, options?: { file?: string }): Diagnostic[];
  /** Plays a record again and checks its hashes. The game can then go on, or be rewound. */
  replay(record: string | Replay): Game;
  /** What `simulate` would say of these games, which must be of one ruleset. */
  report(records: (string | Replay)[], options?: { measures?: string[] }): GamesReport;
}

/** Starts an engine. `wasm` stands in for the `attrition.wasm` that lies beside this module. */
export async function load(options: { wasm?: WasmSource } = {}): Promise<Engine> {
  return engineOver(makeCore(await instantiate(options.wasm)));
}

function nameOrText(document: string | object, file: string) {
  const text = documentText("ruleset", file, document);
  return /^[\w-]+$/.test(text) ? { name: text } : { text };
}

/** @internal */
export function engineOver(core: Core): Engine {
  const engine: Engine = {
    list: () => core.call("list"),
    show: (name) => core.call("show", { name }),
    schema: () => core.call("schema"),
    report: (records, options) => reportRecordings(core, records, options),

    ruleset(document, { variants = [], set, file = "ruleset" } = {}) {
      const source = rulesetSource(core, {
        ...nameOrText(document, file),
        variants: [variants].flat(),
        set: overrides(set),
        file,
      });
      // Loaded now, so that its errors are thrown here.
      core.rulesets.of(source);
      return makeRuleset(core, source);
    },

    check: (document, { file = "ruleset" } = {}) =>
      core.call("check", { ...nameOrText(document, file), file }),

    replay(record) {
      const loaded = core.call<{ source: string; game: number }>("replay", {
        text: documentText("replay", "replay", record),
      });
      const source = rulesetSource(core, { resolved: loaded.source, file: "replay" });
      return adoptGame(core, makeRuleset(core, source), source, loaded.game);
    },
  };
  return withCall(engine, core.call);
}
