import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { load } from "attrition-engine";
import { attrition, attritionJson, command } from "./support/command.js";

const engine = await load();
const cwd = mkdtempSync(join(tmpdir(), "attrition-lab-"));
after(() => rmSync(cwd, { recursive: true }));

const words = (line) => line.split(" ");

function output(line) {
  const { status, stdout, stderr } = attrition(words(line), { cwd });
  assert.equal(status, 0, stderr);
  return stdout;
}

/** Each as the command's flags, and as JavaScript's options. */
const questions = [
  ["simulate", "", {}],
  ["simulate", " --summary", { summary: true }],
  ["compare", " --try rest.lose=2", { variants: [{ set: { "rest.lose": 2 } }] }],
  [
    "sweep",
    " --vary rest.lose=1..3:2 --vary rest.negate",
    { vary: { "rest.lose": { min: 1, max: 3, step: 2 }, "rest.negate": "all" } },
  ],
  [
    "tune",
    " --vary actors.miller.hp=10,20,40 --winner heroes --percent 40..60",
    {
      vary: { "actors.miller.hp": [10, 20, 40] },
      where: { winner: "heroes" },
      share: { min: 0.4, max: 0.6 },
    },
  ],
  [
    "find",
    " --rounds 5.. --ever heroes.hp<9",
    { where: { rounds: { min: 5 }, ever: "heroes.hp<9" } },
  ],
];

for (const [question, flags, options] of questions) {
  test(`${question}${flags} is the same on any number of threads, and as WebAssembly`, async () => {
    const line = `${question} lost-cards --games 300 --seed 7 --bot random${flags}`;
    const alone = output(`${line} --json --threads 1`);
    assert.equal(output(`${line} --json --threads 2`), alone);
    assert.equal(output(`${line} --json --threads 7`), alone);
    const rules = engine.ruleset("lost-cards");
    const answer = await rules[question]({ games: 300, seed: 7, bots: "random", ...options });
    assert.deepEqual(answer, JSON.parse(alone));
    assert.match(output(line), /\d\.\d% \(\d|Games found/);
  });
}

test("tables, stall and a game of a run are the command's", async () => {
  const rules = engine.ruleset("speed-duel");
  assert.deepEqual(rules.tables(), attritionJson(words("tables speed-duel")));
  assert.deepEqual(
    await rules.stall({ nodes: 5000 }),
    attritionJson(words("stall speed-duel --nodes 5000")),
  );
  const record = rules.recording(3, { seed: 2, bots: "random" });
  writeFileSync(
    join(cwd, "game.json"),
    output("simulate speed-duel --game 3 --seed 2 --bot random"),
  );
  assert.deepEqual(record, JSON.parse(readFileSync(join(cwd, "game.json"))));
  assert.deepEqual(engine.report([record]), JSON.parse(output("report game.json --json")));
  const measured = engine.report([record], { measures: ["round"] });
  assert.equal(measured.measures[0].mean, measured.rounds.max);
  assert.deepEqual(measured, JSON.parse(output("report game.json --measure round --json")));
});

const run = "simulate lost-cards --games 101 --bot random";

function shard(name, flags, line = run) {
  writeFileSync(join(cwd, name), output(`${line} --shard ${flags}`));
  return name;
}

test("merged shards are the whole run, byte for byte", () => {
  for (const line of [run, `${run} --summary`, "simulate breaking-point --games 2 --bot random"]) {
    const files = [3, 1, 2].map((index) => shard(`part-${index}.json`, `${index}/3 --json`, line));
    assert.equal(output(`merge ${files.join(" ")} --json`), output(`${line} --json`));
    assert.equal(output(`merge ${files.join(" ")}`), output(line));
  }
});

test("GNU parallel runs the shards", () => {
  const env = { ...process.env, PARALLEL_HOME: cwd, BIN: command };
  const job = `"$BIN" ${run} --threads 1 --shard {}/4 > gnu-{}.json`;
  execFileSync("parallel", ["--jobs", "2", job, ":::", "1", "2", "3", "4"], { cwd, env });
  assert.equal(
    output("merge gnu-1.json gnu-2.json gnu-3.json gnu-4.json --json"),
    output(`${run} --json`),
  );
});

test("merge refuses gaps, overlaps, other runs and damage", () => {
  const [first, second] = [shard("1.json", "1/2"), shard("2.json", "2/2")];
  const text = readFileSync(join(cwd, second), "utf8");
  const saved = (name, content) => {
    writeFileSync(join(cwd, name), content);
    return name;
  };
  const cases = [
    [[second], /shard 1 of 2 is missing/],
    [[first, second, second], /overlap/],
    [[first, shard("seed.json", "2/2 --seed 2")], /seed\.json .* seed differs/],
    [[first, shard("rules.json", "2/2 --set rest.lose=2")], /ruleset differs/],
    [[first, shard("bots.json", "2/2 --bot mill=pass")], /bots differs/],
    [[first, shard("brief.json", "2/2 --summary")], /--summary differs/],
    [[first, shard("thirds.json", "2/3")], /number of shards differs/],
    [[first, saved("cut.json", text.slice(0, 999))], /cut short/],
    [[first, saved("edited.json", text.replace('"sums": "50', '"sums": "51'))], /altered/],
    [[first, saved("whole.json", output(`${run} --json`))], /not the output of/],
  ];
  for (const [files, message] of cases) {
    const { status, stdout, stderr } = attrition(["merge", ...files], { cwd });
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
  for (const wrong of ["0/2", "3/2", "2", "1/2/3", "a/b"]) {
    assert.equal(attrition(words(`${run} --shard ${wrong}`)).status, 2, wrong);
  }
});

test("CSV has a column for each end of an interval, and no formulas", () => {
  const [header, ...rows] = output(`${run} --csv`).trimEnd().split("\n");
  assert.equal(header, "id,name,games,share,share low,share high,examples");
  assert.equal(rows.length, 4);
  const named = ["--set", 'cards.spark.name==1+"x"', "--csv", "--table", "cards"];
  assert.match(attrition([...words(run), ...named]).stdout, /\nheroes,spark,"'=1\+""x""",/);
  assert.match(attrition(words(`${run} --table nope`)).stderr, /it has outcomes, causes/);
});

test("a question's progress carries its answer so far, and a refusal rejects", async () => {
  const rules = engine.ruleset("lost-cards");
  const vary = { "rest.lose": [1, 2, 3] };
  const seen = [];
  const onProgress = ({ done, games, report }) =>
    seen.push([done, games, report.tables.points.rows.length]);
  await rules.sweep({ vary, games: 50, bots: "random", onProgress });
  assert.deepEqual(
    [seen[0], seen.at(-1)],
    [
      [1, 150, 1],
      [150, 150, 3],
    ],
  );

  await assert.rejects(rules.sweep({ vary, signal: AbortSignal.abort() }), { name: "AbortError" });
  await assert.rejects(rules.sweep({ vary: { "rest.lose": [1, "?"] } }), { code: "ruleset" });
  for (const games of [0, 1.5, Number.NaN, "9"]) {
    await assert.rejects(rules.simulate({ games }), { code: "option" });
  }
});
