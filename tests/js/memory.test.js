// Games and rulesets are never freed by hand, however many a program keeps or abandons.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { load } from "attrition-engine";
import { duel } from "./support/duel.js";
import { pageModule } from "./support/page-module.js";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A new engine, and the size of its memory in bytes. */
async function measuredEngine(t) {
  const wasm = await readFile(new URL("../../build/package/attrition.wasm", import.meta.url));
  const instantiate = t.mock.method(WebAssembly, "instantiate");
  const engine = await load({ wasm });
  const { exports } = await instantiate.mock.calls[0].result;
  const memory = Object.values(exports).find((each) => each instanceof WebAssembly.Memory);
  return { engine, size: () => memory.buffer.byteLength };
}

/** How many requests `work` makes of an engine. Each is encoded once. */
function requestsMadeBy(work) {
  const { encode } = TextEncoder.prototype;
  let requests = 0;
  TextEncoder.prototype.encode = function (text) {
    requests++;
    return encode.call(this, text);
  };
  try {
    work();
  } finally {
    TextEncoder.prototype.encode = encode;
  }
  return requests;
}

test("games that are dropped take no memory, and those that are kept still play", async (t) => {
  const { engine, size } = await measuredEngine(t);
  const startMany = (count) => {
    for (let seed = 0; seed < count; seed++) engine.ruleset(duel).start({ seed }).apply("end");
  };

  const kept = engine.ruleset("fatigue-duel").start({ seed: 3 });
  for (let step = 0; step < 9; step++) kept.apply(kept.suggest("random"));
  kept.note("Still here.");
  const before = [kept.view(), kept.record()];
  startMany(200);
  const bytes = size();
  startMany(1000);
  assert.equal(size(), bytes);
  assert.deepEqual([kept.view(), kept.record()], before);
  assert.equal(kept.undo(), true);
});

test("crowds of games that are played together and then dropped take the memory of one crowd", async (t) => {
  const { engine, size } = await measuredEngine(t);
  const rules = engine.ruleset("fatigue-duel");
  const playCrowds = (count) => {
    for (let crowd = 0; crowd < count; crowd++) {
      for (const game of times(200, (seed) => rules.start({ seed }))) game.apply("end");
    }
  };
  playCrowds(3);
  const bytes = size();
  playCrowds(30);
  assert.equal(size(), bytes);
});

for (const count of [65, 10_000]) {
  test(`${count} games that are stepped in turn are not rebuilt, and take one state each`, async (t) => {
    const { engine, size } = await measuredEngine(t);
    const rules = engine.ruleset("fatigue-duel");
    const empty = size();
    const games = times(count, (seed) => rules.start({ seed }));
    const stepAll = () => {
      for (const game of games) game.apply("end");
    };
    stepAll();
    for (let turn = 0; turn < 3; turn++) {
      const requests = requestsMadeBy(stepAll);
      assert.ok(requests >= count && requests <= 1.1 * count, `${requests} requests`);
    }
    assert.ok(size() - empty < 32_000 * count, `${size() - empty} bytes`);
  });
}

test("many rulesets that are used in turn are not loaded again", async () => {
  const engine = await load();
  const all = times(40, () => engine.ruleset(duel));
  const askAll = () => {
    for (const rules of all) rules.control("mana.start");
  };
  askAll();
  assert.ok(requestsMadeBy(askAll) <= 1.1 * all.length);
});

test("when memory is low, the cache gives room back", async () => {
  const { Handles } = await pageModule("../../wasm/src/handles");
  let open = 0;
  let most = 0;
  const handles = new Handles((name) => (name === "drop" ? open-- : open > 1000), 16);
  const things = times(5000, () => ({ open: () => ++open }));
  for (const thing of [...things, ...things, ...things]) {
    handles.of(thing);
    most = Math.max(most, open);
  }
  assert.ok(most > 1000 && most < 1100, `${most} at once`);
});
