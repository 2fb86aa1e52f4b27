import { readFileSync } from "node:fs";
import { load } from "../build/package/index.js";
import { playDuels } from "./boardgame-io-duel.mjs";
import { duelText, duration, figure, inRoot, rates, ratio } from "./measure.mjs";

async function loadYardstick() {
  // It calls nothing outside itself, so whatever the linker imports can be empty.
  const nothing = new Proxy({}, { get: () => () => 0 });
  const bytes = readFileSync(inRoot("build/wasm/yardstick.wasm"));
  const { instance } = await WebAssembly.instantiate(bytes, new Proxy({}, { get: () => nothing }));
  return instance.exports.play_duels;
}

function repeat(times, job) {
  for (let done = 0; done < times; done++) job();
  return times;
}

export async function webassembly() {
  const engine = await load();
  const duel = engine.ruleset(duelText);
  const yardstick = await loadYardstick();
  const game = engine.ruleset("breaking-point").start({ seed: 1 });
  for (let step = 0; step < 20; step++) game.apply(game.suggest());
  const [side] = game.rules.describe().sides;

  const rate = await rates({
    engine: async () =>
      (await duel.simulate({ games: 100_000, bots: "random", summary: true })).actions,
    yardstick: () => yardstick(100_000),
    peer: () => playDuels(40),
    view: () => repeat(100, () => game.view(side.id, { since: 20 })),
  });
  return [
    ratio(
      "The duel as WebAssembly, against the yardstick as WebAssembly",
      rate.engine,
      rate.yardstick,
      0.35,
    ),
    ratio("The package in Node, against the duel in boardgame.io", rate.engine, rate.peer, 1000),
    figure("A view of `breaking-point`, from the engine to an object", duration(1 / rate.view)),
  ];
}
