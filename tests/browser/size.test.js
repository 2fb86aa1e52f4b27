// The embeds' small engines: what a figure costs, and that it plays as on the whole engine.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { load } from "attrition-engine";
import { tiny } from "../js/support/sparring.js";
import { heard, hostTests, wasmFetched } from "./support/host.js";
import { duel } from "./support/rulesets.js";
import { viewOf } from "./support/table.js";

const test = hostTests();
const engine = await load();

const budget = 300_000;
const steps = 12;
const games = 6;
const inline = (text) => `<script type="application/toml">${text}</script>`;

const sizes = new Map();

async function gzipped(name, host) {
  const built = new URL(`../../build/site/${name}`, import.meta.url);
  if (!sizes.has(name)) {
    sizes.set(name, gzipSync(host.files.get(name) ?? (await readFile(built)), { level: 9 }).length);
  }
  return sizes.get(name);
}

async function fetchedBytes({ host, requests }, attributes) {
  const names = requests
    .filter((url) => !url.startsWith("blob:"))
    .map((url) => url.split("/").at(-1));
  let total = 0;
  for (const name of names.filter((each) => !/^page\.html|^favicon/.test(each))) {
    total += await gzipped(name, host);
  }
  assert.ok(total <= budget, `${attributes} costs ${total} bytes`);
  return total;
}

/** Opens a game on a new page, checks it against `rules`, and gives all that it cost. */
async function costOf({ page, open, host, requests }, attributes, rules) {
  requests.length = 0;
  await open(
    `<attrition-game ${attributes} seed="5" step="${steps}" controls="draw.opening"></attrition-game>`,
  );
  await heard(page, "ready");
  const { description, log, viewer } = await page
    .locator("attrition-table")
    .evaluate(({ match: { description, log, viewer } }) => ({ description, log, viewer }));
  const game = rules.start({ seed: 5 });
  for (let step = 0; step < steps && game.legal().length > 0; step++) game.apply(game.suggest());
  assert.deepEqual(description, rules.describe(), attributes);
  assert.deepEqual(log.slice(0, steps + 1).flat(), game.view(viewer).events, attributes);

  // A new value loads the rules again, which must fetch nothing large either.
  await page.getByRole("textbox").fill("2");
  await page.keyboard.press("Enter");
  await page.getByText("Written as").waitFor();
  return fetchedBytes({ host, requests }, attributes);
}

/** The same for a chart, whose games are played in workers. */
async function chartCostOf({ page, open, host, requests }, attributes, rules, bots) {
  requests.length = 0;
  await open(
    `<attrition-chart ${attributes} bots="${bots ?? ""}" seed="5" games="${games}" controls="draw.opening"></attrition-chart>`,
  );
  const expected = await rules.simulate({ seed: 5, games, bots });
  assert.deepEqual((await heard(page, "report"))[0].report, expected, attributes);
  await page.locator("attrition-figure svg").waitFor();
  return fetchedBytes({ host, requests }, attributes);
}

// A `src` costs more than the same ruleset by name, since it needs the TOML parser as well.
test("every shipped ruleset plays and charts alike on a small engine, within 300 KB gzipped", async (tools) => {
  for (const { id } of engine.list().rulesets) {
    tools.host.files.set(`${id}.toml`, engine.show(id));
    const variants = engine
      .ruleset(id)
      .describe()
      .variants.slice(-1)
      .map((each) => each.id);
    const attributes = `src="${id}.toml" variant="${variants}"`;
    const rules = engine.ruleset(id, { variants });
    console.log(id, await costOf(tools, attributes, rules), "as a src");
    console.log(id, await chartCostOf(tools, attributes, rules), "as a chart's src");
  }
  for (const id of ["fatigue-duel", "hamlet"]) {
    console.log(id, await costOf(tools, `ruleset="${id}"`, engine.ruleset(id)), "by name");
    const chart = await chartCostOf(tools, `ruleset="${id}"`, engine.ruleset(id), "random");
    console.log(id, chart, "as a chart by name");
  }
});

test("the small engine reads JSON as the whole one does", async ({
  page,
  open,
  host,
  requests,
}) => {
  const { ruleset } = engine.ruleset(duel("fatigue.step = -1")).start().record();
  const name = String.raw`"\"\\\/\b\f\n\r\t \u00E9\u4e2d\ud83c\udca1 é🂡"`;
  const text = JSON.stringify(ruleset, null, "\t").replace('"Test duel"', name);
  host.files.set("duel.json", text);
  await open(`<attrition-game src="duel.json"></attrition-game>`);
  await heard(page, "ready");
  assert.deepEqual(
    await page.locator("attrition-table").evaluate(({ match }) => match.description),
    { ...engine.ruleset(text).describe(), warnings: [] },
  );
  assert.deepEqual(wasmFetched(requests), ["attrition-table.bin"]);

  for (const [fault, words] of [
    ['"Twice", "name": "Twice"', /duplicate key/],
    ['"A", "params": { "x": 1.5 }', /whole number/],
    [String.raw`"\udca1"`, /invalid JSON/],
    [String.raw`"\q"`, /invalid JSON/],
    [String.raw`"Twice", "\u006eame": "Twice"`, /duplicate key/],
    [`"A", "$schema": ${"[".repeat(32)}${"]".repeat(32)}`, /nested too deeply/],
  ]) {
    host.files.set("duel.json", text.replace(name, fault));
    await open(`<attrition-game src="duel.json"></attrition-game>`);
    assert.match((await heard(page, "error"))[0].message, words);
  }
});

test("the small engine keeps the order of keys, and fills in text as the whole one does", async ({
  page,
  open,
  requests,
}) => {
  const holes = "{self} {target} {card} {hp + 1} {lowest hp of enemies} {source} {nobody} {1 +} {}";
  const rules = duel(`cards.shout = { effect = 'damage 3; say "${holes}"' }`).replace(
    '["jab", "meteor"',
    '["shout", "meteor"',
  );
  const { ruleset } = engine.ruleset(rules).start().record();
  const text = JSON.stringify(ruleset).replace("{", '{"variants": {"b": {}, "2": {}, "1": {}},');
  await open(
    `<attrition-game step="1"><script type="application/json">${text}</script></attrition-game>`,
  );
  await heard(page, "ready");
  const { description, log, viewer } = await page
    .locator("attrition-table")
    .evaluate(({ match: { description, log, viewer } }) => ({ description, log, viewer }));
  const game = engine.ruleset(text).start();
  game.apply(game.suggest());
  assert.deepEqual(description, { ...engine.ruleset(text).describe(), warnings: [] });
  assert.deepEqual(log.slice(0, 2).flat(), game.view(viewer).events);
  assert.match(JSON.stringify(log), /Ada Bo Shout 11 Bo .*\{nobody\}/);
  assert.deepEqual(wasmFetched(requests), ["attrition-table.bin"]);
});

test("a game refuses the TOML that the whole engine refuses, in the same words", async ({
  page,
  open,
  host,
}) => {
  const faults = [
    'cards.a = { cost = 1,\n effect = "draw 1"',
    'cards.a+ = { effect = "draw 1" }',
    "params.a = 0x1p4",
    "description = 2024-01-01",
    "params.a = inf",
  ].map(duel);
  // One to a page, since a page that has fetched the whole engine uses no other.
  for (const text of faults) {
    host.files.set("duel.toml", text);
    await open(`<attrition-game src="duel.toml"></attrition-game>`);
    const [{ message }] = await heard(page, "error");
    assert.throws(() => engine.ruleset(text, { file: "duel.toml" }), { message });
  }
});

test("both engines read TOML 1.1 alike", async ({ page, open, host, requests }) => {
  const text = duel(String.raw`description = """{ a, }
\e \x41 \\e '' """ # {
cards.a = { # }
  text = '\x',
  name = "\xe9",
  tags = ["b"],
}`).replaceAll("\n", "\r\n");
  host.files.set("duel.toml", text);
  await open(`<attrition-game src="duel.toml"></attrition-game>`);
  await heard(page, "ready");
  assert.deepEqual(
    await page.locator("attrition-table").evaluate(({ match }) => match.description),
    { ...engine.ruleset(text).describe(), warnings: [] },
  );
  assert.deepEqual(wasmFetched(requests), ["attrition-table.bin"]);
});

test("what stops the small engine is played by the whole one", async ({ page, open, requests }) => {
  const set = JSON.stringify({ "actors.ada": { hp: 7, cards: ["jab"] } });
  await open(`<attrition-game set='${set}'>${inline(duel())}</attrition-game>`);
  await heard(page, "ready");
  assert.equal((await viewOf(page)).actors.ada.max_hp, 7);
  assert.deepEqual(wasmFetched(requests), ["attrition-table.bin", "attrition.wasm"]);
});

test("a game fetches the engine of a chart that is yet to come, and they share it", async ({
  page,
  open,
  requests,
}) => {
  await open(`<attrition-game ruleset="fatigue-duel"></attrition-game>
    <p style="height: 5000px"></p>
    <attrition-chart ruleset="fatigue-duel" games="2"></attrition-chart>`);
  await heard(page, "ready");
  await page.locator("attrition-chart").scrollIntoViewIfNeeded();
  await heard(page, "report");
  assert.deepEqual(wasmFetched(requests), ["attrition-chart.bin"]);
});

test("a later chart brings its mechanics to the workers that it shares", async ({
  page,
  open,
  requests,
}) => {
  await open(`<attrition-chart ruleset="fatigue-duel" games="2"></attrition-chart>
    <p style="height: 5000px"></p>
    <attrition-chart ruleset="breaking-point" games="2"></attrition-chart>`);
  await heard(page, "report");
  await page.locator("attrition-chart").last().scrollIntoViewIfNeeded();
  const [, { report }] = await heard(page, "report", 2);
  assert.deepEqual(report, await engine.ruleset("breaking-point").simulate({ games: 2 }));
  assert.deepEqual(wasmFetched(requests), ["attrition-chart.bin"]);
});

test("a chart of a bot that learns goes on with the whole engine", async ({
  page,
  open,
  requests,
}) => {
  const bots = "learner:300";
  await open(`<attrition-chart games="4" bots="${bots}">${inline(tiny)}</attrition-chart>`);
  const [{ report }] = await heard(page, "report");
  assert.deepEqual(report, await engine.ruleset(tiny).simulate({ games: 4, bots }));
  assert.equal((await heard(page, "ready")).length, 1);
  assert.deepEqual(wasmFetched(requests), ["attrition-chart.bin", "attrition.wasm"]);
});

test("a chart refuses a slip in the whole engine's words", async ({ page, open }) => {
  await open(`<attrition-chart ruleset="fatigue-duel" bots="clever"></attrition-chart>`);
  const [{ message }] = await heard(page, "error");
  await assert.rejects(engine.ruleset("fatigue-duel").simulate({ bots: "clever" }), { message });
});
