// The questions about good play, and the bots that learn.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { load } from "attrition-engine";
import { attrition, attritionJson } from "./support/command.js";
import { looping, sparring, tiny } from "./support/sparring.js";

const engine = await load();
const cwd = mkdtempSync(join(tmpdir(), "attrition-review-"));
after(() => rmSync(cwd, { recursive: true }));

const tests = `
[[tests]]
name = "Waiting"
script = ["end"]
expect = ["bo.hp == 3"]

[[tests]]
name = "Wishing"
expect = ["bo.hp == 1"]

[[tests]]
name = "Cheating"
script = ["rest long"]
expect = ["true"]
`;
const sources = {
  tiny,
  looping,
  sparring: sparring(),
  dearer: sparring({ price: 5 }),
  tested: tiny + tests,
};
for (const [name, source] of Object.entries(sources))
  writeFileSync(join(cwd, `${name}.toml`), source);

const rulesOf = (name) => engine.ruleset(sources[name], { file: `${name}.toml` });
// The command must train for itself, and leave nothing in the user's cache.
const place = { cwd, env: { ...process.env, ATTRITION_CACHE: cwd } };
const native = (line) => attritionJson(line.split(" "), place);

/** Each as the command's flags, and as JavaScript's options. tests/release has those that train in full. */
const questions = [
  ["cards", "sparring", "--bot learner:300", { bots: "learner:300" }],
  ["matchups", "tiny", "--bot learner:300", { bots: "learner:300" }],
  ["matchups", "tiny", "--of bots", { of: "bots" }],
  ["combos", "looping", "--bot learner:50", { bots: "learner:50" }],
  [
    "simulate",
    "sparring",
    "--bot learner:300 --measure bo.hp",
    { bots: "learner:300", measures: ["bo.hp"] },
  ],
  ["simulate", "tiny", "--bot red=search:50", { bots: { red: "search:50" } }],
  [
    "tune",
    "sparring",
    "--bot learner:300 --vary cards.haymaker.cost=1,5 --measure round --mean 5..9",
    {
      bots: "learner:300",
      vary: { "cards.haymaker.cost": [1, 5] },
      measures: ["round"],
      mean: { min: 5, max: 9 },
    },
  ],
  [
    "compare",
    "sparring",
    "dearer.toml --bot learner:300",
    { bots: "learner:300", newer: rulesOf("dearer") },
  ],
];

for (const [question, name, flags, options] of questions) {
  test(`${question} ${name} ${flags} is the same as the command's`, async () => {
    const answer = await rulesOf(name)[question]({ games: 100, seed: 7, ...options });
    assert.deepEqual(answer, native(`${question} ${name}.toml ${flags} --games 100 --seed 7`));
    assert.ok(answer.findings.length > 0);
  });
}

test("the learner's games are the same natively, and depend on how long it has trained", async () => {
  const signatures = new Set();
  for (const bots of ["learner:40", "learner:400"]) {
    const { signature } = await engine
      .ruleset("minion-duel")
      .simulate({ games: 20, bots, summary: true });
    assert.equal(
      signature,
      native(`simulate minion-duel --games 20 --bot ${bots} --summary`).signature,
    );
    signatures.add(signature);
  }
  assert.equal(signatures.size, 2);
});

test("the designer's tests name each failure, as the command does", () => {
  const results = rulesOf("tested").test();
  assert.deepEqual([results.passed, results.failed], [1, 2]);
  assert.match(
    results.findings.join("\n"),
    /Wishing.* but bo\.hp is 3.*\n.*Cheating.* "rest long", is not legal/,
  );
  assert.deepEqual(results, JSON.parse(attrition(["test", "tested.toml", "--json"], place).stdout));
});

test("a review tells of its training, and gives a first look before the learner's figures", async () => {
  const seen = [];
  const review = await rulesOf("tiny").review({
    games: 40,
    bots: "learner:10000",
    onProgress: (progress) => seen.push(progress),
  });
  assert.ok(
    seen.some(
      ({ learning, report }) =>
        learning > 0 && learning < 1 && report.first_look && report.findings.length > 0,
    ),
  );
  assert.deepEqual(seen.at(-1), {
    done: review.games,
    games: review.games,
    learning: null,
    report: review,
  });
  assert.deepEqual([review.first_look, review.pending], [false, []]);
});

for (const question of ["review", "cards", "matchups", "skill", "combos", "simulate"]) {
  test(`${question} can be cancelled while its bot learns`, async () => {
    const stopping = new AbortController();
    const onProgress = ({ learning }) => learning !== null && stopping.abort();
    const run = { games: 4, bots: "learner:10000000", signal: stopping.signal, onProgress };
    await assert.rejects(rulesOf("tiny")[question](run), { name: "AbortError" });
  });
}

test("an abort does not wait for the game in hand", async (t) => {
  const run = { games: 1, bots: "search:20000", summary: true };
  const rules = rulesOf("tiny");
  const whole = await rules.simulate(run);
  // By this clock every choice takes a second, however fast the machine is.
  let now = performance.now();
  const clock = t.mock.method(performance, "now", () => {
    now += 1000;
    return now;
  });
  assert.deepEqual(await rules.simulate(run), whole);
  const readings = clock.mock.callCount();
  assert.ok(readings > 3 * whole.actions, "the game is put down after each choice");

  const stopping = new AbortController();
  clock.mock.resetCalls();
  clock.mock.mockImplementationOnce(() => stopping.abort() ?? now + 1000, 2);
  await assert.rejects(rules.simulate({ ...run, signal: stopping.signal }), { name: "AbortError" });
  assert.ok(clock.mock.callCount() < readings / 2);
});

test("a bad question is refused by name", async () => {
  const rules = rulesOf("tiny");
  const vary = { "actors.bo.hp": [3, 4] };
  const refusals = [
    [() => rulesOf("sparring").matchups(), /\[decks\], and this ruleset has 0/],
    [() => rules.matchups({ of: "hats" }), /"hats"/],
    [() => rules.review({ measures: ["d6"] }), /luck|dice|roll/i],
    [() => rules.simulate({ measures: ["ada.hpp"] }), /hpp/],
    [() => rules.cards({ bots: "lerner" }), /"lerner"/],
    [() => rules.skill({ games: 0 }), /games must be/],
    [() => rules.combos({ bots: "learner:0" }), /learner bot takes from 1/],
    [() => rules.tune({ vary, mean: { min: 1 } }), /needs a measure/],
    [() => rules.compare({ newer: engine.ruleset("lost-cards") }), /sides from red and blue/],
  ];
  for (const [ask, message] of refusals)
    await assert.rejects(ask, { name: "AttritionError", message });
  await assert.rejects(rules.compare({ newer: "lost-cards" }), TypeError);
});
