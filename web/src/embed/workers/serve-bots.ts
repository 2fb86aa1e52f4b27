import type { Call } from "../../../../wasm/src/module";

/** Asks what a bot would do after these actions. */
export interface BotRequest {
  /** The ruleset as a replay holds it, in JSON. */
  resolved: string;
  seed: string;
  actions: readonly string[];
  bot: string;
}

interface OpenGame extends BotRequest {
  game: number;
}

/** A figure has two halves at most. */
const gamesKept = 2;

/** Says that it is ready, with null, and then answers each request in turn with an action. */
export function serveBots(call: Call): void {
  const open: OpenGame[] = [];

  const deal = (request: BotRequest): OpenGame => {
    for (const { game } of open.splice(gamesKept - 1)) call("drop", { handle: game });
    const rules = call("ruleset", { resolved: request.resolved, file: "", variants: [], set: [] });
    const game = call<number>("start", { rules, seed: request.seed });
    call("drop", { handle: rules });
    return { ...request, actions: [], game };
  };

  addEventListener("message", ({ data: request }: MessageEvent<BotRequest>) => {
    const { resolved, seed, actions, bot } = request;
    const index = open.findIndex((each) => each.resolved === resolved && each.seed === seed);
    const { game, actions: taken } = (index >= 0 && open.splice(index, 1)[0]) || deal(request);
    const parting = taken.findIndex((action, step) => action !== actions[step]);
    if (parting >= 0) call("rewind", { game, step: parting });
    for (const action of actions.slice(parting >= 0 ? parting : taken.length))
      call("apply", { game, action });
    open.unshift({ ...request, game });
    postMessage(call("suggest", { game, bot }));
  });
  postMessage(null);
}
