// What <attrition-game> and <attrition-chart> show. host-page.test.js has how they behave in a page.
import assert from "node:assert/strict";
import { load } from "attrition-engine";
import { tiny } from "../js/support/sparring.js";
import { assertAccessible } from "./support/axe.js";
import { heard, hostTests, wasmFetched } from "./support/host.js";
import { forbidTrainingHere } from "./support/lab.js";
import { duel } from "./support/rulesets.js";
import { button } from "./support/site.js";
import { playToEnd, settled, viewOf } from "./support/table.js";

const test = hostTests();
const engine = await load();

const inline = (text) => `<script type="application/toml">${text}</script>`;
const hurry = (page) =>
  page
    .locator("attrition-table")
    .evaluate(({ match }) => Object.assign(match, { pace: 0 }) && null);

test("an inline game is played to its end, and says so", async ({ page, open }) => {
  await open(`<attrition-game>${inline(duel())}</attrition-game>`);
  await heard(page, "ready");
  await hurry(page);
  await playToEnd(page);
  const [{ view }] = await heard(page, "over");
  assert.deepEqual(view.result, (await viewOf(page)).result);
  assert.equal((await heard(page, "step")).length, view.step);
  await button(page, "Play again").click();
  assert.equal((await viewOf(page)).step, 0);
});

for (const [bot, attribute] of [
  ["search", ""],
  ["greedy", 'bots="learner:300"'],
]) {
  test(`a game against ${attribute || bot} takes the whole engine, and trains in a worker`, async ({
    page,
    open,
    requests,
  }) => {
    const source = tiny.replace('["bo"] }', `["bo"], bot = "${bot}" }`);
    await open(`<attrition-game ${attribute}>${inline(source)}</attrition-game>`);
    await forbidTrainingHere(page);
    await hurry(page);
    await page.locator("attrition-table").evaluate(({ match }) => match.act("end"));
    await settled(page);
    const game = engine.ruleset(source).start();
    game.apply("end");
    while (game.view().to_act === "bo") game.apply(game.suggest(attribute ? "learner:300" : bot));
    assert.deepEqual((await viewOf(page)).actors, game.view("red").actors);
    assert.ok(wasmFetched(requests).includes("attrition.wasm") && page.workers().length > 0);
  });
}

for (const [engineName, beside] of [
  ["small", ""],
  ["whole", `<attrition-chart games="2" bots="learner:300">${inline(tiny)}</attrition-chart>`],
]) {
  test(`on the ${engineName} engine, no bot thinks on the page's thread`, async ({
    page,
    open,
  }) => {
    await page.addInitScript(() => {
      // WebKit reads a worker's blob late.
      URL.revokeObjectURL = () => reportError(new Error("A blob was revoked."));
      const { encode } = TextEncoder.prototype;
      TextEncoder.prototype.encode = function (request) {
        if (/\{"game":\d+,"bot":|^suggest /.test(request)) reportError(new Error(request));
        return encode.call(this, request);
      };
    });
    await open(beside);
    if (beside) await heard(page, "report");
    const rules = `ruleset="fatigue-duel" seed="3" round="3"`;
    await page
      .locator("main")
      .evaluate(
        (main, html) => main.insertAdjacentHTML("afterbegin", html),
        `<attrition-game ${rules} show="hp"></attrition-game><attrition-game ${rules}></attrition-game>`,
      );
    await heard(page, "ready", beside ? 3 : 2);
    await button(page, "End turn").first().click();
    await heard(page, "step");
    const game = engine.ruleset("fatigue-duel").start({ seed: 3 });
    while (game.view().round < 3) game.apply(game.suggest());
    const opened = game.view().step;

    // The second line parts from the first, so the worker has to go back.
    await hurry(page);
    for (const actions of [[game.legal().find((action) => action !== "end"), "end"], ["end"]]) {
      game.rewind(opened);
      for (const action of actions) game.apply(action);
      while (game.view().to_act !== "isolde") game.apply(game.suggest());
      await page.locator("attrition-table").evaluate(
        ({ match }, [step, line]) => {
          match.goTo(step);
          for (const action of line) match.act(action);
        },
        [opened, actions],
      );
      await settled(page);
      assert.deepEqual((await viewOf(page)).actors, game.view("red").actors);
    }
  });
}

test("those who go out with a vital actor are not given its cause", async ({
  page,
  open,
  store,
}) => {
  await open(
    `<attrition-game replay="${store.url}article/ossuary.replay.json" round="17" show="stress"></attrition-game>`,
  );
  await button(page, "End turn").click();
  await heard(page, "over");
  const text = await page.locator(".panel").innerText();
  assert.doesNotMatch(text, /Out: Heart|goes out \(heart/);
  assert.equal(await page.locator(".chip.harm").count(), 3);
});

test("a chart of something that never changes says so", async ({ page, open }) => {
  await open(
    `<attrition-chart ruleset="deck-builder" show="hp" games="2" bots="random"></attrition-chart>`,
  );
  await page.getByText("Health is the same as every round begins.").waitFor();
});

test("two tables side by side get the same deal", async ({ page, open }) => {
  await open(
    `<attrition-game ruleset="fatigue-duel" versus="no_fatigue" seed="7"></attrition-game>`,
  );
  await heard(page, "ready");
  const halves = ["As written", "No fatigue"].map((name) => page.getByRole("group", { name }));
  const [left, right] = await Promise.all(halves.map(viewOf));
  assert.deepEqual(left.actors.isolde.hand, right.actors.isolde.hand);
  await button(halves[1], "End turn").click();
  assert.equal((await heard(page, "step"))[0].variant, "no_fatigue");
});

test("a control changes the rules and keeps the reader's game", async ({ page, open, host }) => {
  host.files.set("duel.toml", duel());
  await open(
    `<attrition-game src="duel.toml" set='{"actors.ada.hp": 12}' controls="actors.bo.hp"></attrition-game>`,
  );
  await page.locator(".held", { hasText: "Jab" }).click();
  await page.getByRole("slider").fill("20");
  assert.deepEqual(await heard(page, "change"), [{ path: "actors.bo.hp", value: 20 }]);
  const { actors } = await viewOf(page);
  assert.deepEqual([actors.ada.hp, actors.bo.hp], [12, 18]);

  await page.getByRole("textbox").fill("-4");
  await page.keyboard.press("Enter");
  assert.match(await page.getByRole("alert").textContent(), /hp/);
  assert.equal((await viewOf(page)).actors.bo.hp, 18);
});

test("a replay opens at a round, and a damaged one is refused", async ({
  page,
  open,
  host,
  requests,
}) => {
  const game = engine.ruleset("breaking-point").start({ seed: 3 });
  while (game.view().round < 3) game.apply(game.suggest("random"));
  const { step, actors } = game.view();
  game.apply(game.suggest("random"));
  host.files.set("game.json", JSON.stringify(game.record()));
  host.files.set("cut.json", JSON.stringify(game.record()).slice(0, -40));
  await open(`<attrition-game replay="game.json" round="3"></attrition-game>`);
  await heard(page, "ready");
  const view = await viewOf(page);
  assert.deepEqual([view.step, view.actors.hale.tracks], [step, actors.hale.tracks]);
  assert.deepEqual(wasmFetched(requests), ["attrition-table.bin"]);

  await page
    .locator("attrition-game")
    .evaluate((figure) => figure.setAttribute("replay", "cut.json"));
  assert.match(await page.getByRole("alert").textContent(), /replay/);
});

test("a replay keeps what was done by hand", async ({ page, open, host }) => {
  const game = engine.ruleset(duel()).start();
  game.apply("set bo.hp 3");
  host.files.set("game.json", JSON.stringify(game.record()));
  await open(`<attrition-game replay="game.json" step="1"></attrition-game>`);
  await heard(page, "ready");
  assert.equal((await viewOf(page)).actors.bo.hp, 3);
});

test("a chart says that its worker was killed", async ({ page, open }) => {
  await open(
    `<attrition-chart ruleset="fatigue-duel" games="1000000000" bots="random"></attrition-chart>`,
  );
  await page.getByText(/of 1,000,000,000 games/).waitFor();
  await page.workers()[0].evaluate(() => {
    globalThis.postMessage = () => close();
  });
  assert.match(await page.getByRole("alert").textContent(), /worker stopped .*killed/);
});

test("two variants' meters move together on the same luck", async ({ page, open }) => {
  await open(
    `<attrition-game ruleset="breaking-point" versus="lights_out" seed="4" show="stress"></attrition-game>`,
  );
  await button(page, "End turn").click();
  await button(page, "End turn").click();
  await heard(page, "step", 4);
  for (const [name, variants] of [
    ["As written", []],
    ["Lights out", ["lights_out"]],
  ]) {
    const game = engine.ruleset("breaking-point", { variants }).start({ seed: 4 });
    while (game.view().round < 3) game.apply(game.suggest());
    const { hale, vesper, pike } = game.view().actors;
    const meters = page.getByRole("group", { name }).getByRole("meter");
    assert.deepEqual(
      await meters.evaluateAll((all) => all.map((meter) => Number(meter.ariaValueNow))),
      [hale, vesper, pike].map(({ tracks }) => tracks.stress),
    );
  }
  await assertAccessible(page);
});

test("a chart reports what the engine does, and follows its control", async ({ page, open }) => {
  await open(
    `<attrition-chart ruleset="fatigue-duel" show="rounds" games="300" bots="random" controls="fatigue.step"></attrition-chart>`,
  );
  await heard(page, "report");
  await page.getByRole("slider").fill("4");
  const reports = await heard(page, "report", 2);
  for (const [index, set] of [{}, { "fatigue.step": 4 }].entries()) {
    const rules = engine.ruleset("fatigue-duel", { set });
    const { signature } = await rules.simulate({ games: 300, bots: "random" });
    assert.equal(reports[index].report.signature, signature);
  }
  await page.locator("attrition-figure svg").first().waitFor();
  await page.getByText("300 games. Red: random bot; Blue: random bot.").waitFor();
  await assertAccessible(page);
});

test("whatever is wrong is said in place, as text", async ({ page, open }) => {
  const faults = [
    [
      `<attrition-game>${inline(duel('cards.bad = { effect = "<img src=x> 2" }'))}</attrition-game>`,
      /ruleset:\d+:\d+.*<img src=x>/s,
    ],
    [`<attrition-game>${inline("name = = 1")}</attrition-game>`, /invalid TOML/],
    [`<attrition-game ruleset="fatigue-dual"></attrition-game>`, /fatigue-duel/],
    [`<attrition-game src="missing.toml"></attrition-game>`, /Cannot load missing.toml: 404/],
    [`<attrition-game></attrition-game>`, /needs a ruleset/],
    [`<attrition-game ruleset="fatigue-duel" seed="x"></attrition-game>`, /seed/],
    [`<attrition-game ruleset="fatigue-duel" bots="clever"></attrition-game>`, /no bot/],
    [`<attrition-game ruleset="fatigue-duel" controls="nope"></attrition-game>`, /no key “nope”/],
    [`<attrition-game ruleset="fatigue-duel" show="nope"></attrition-game>`, /only hp, fatigue/],
    [
      `<attrition-chart ruleset="fatigue-duel" show="nope" games="2" bots="random"></attrition-chart>`,
      /only rounds, /,
    ],
  ];
  await open(
    `<style>attrition-game, attrition-chart { height: 100px }</style>${faults.map(([html]) => html).join("")}`,
  );
  await heard(page, "error", faults.length);
  const alerts = await page.getByRole("alert").allTextContents();
  for (const [index, [, expected]] of faults.entries()) assert.match(alerts[index], expected);
  assert.equal(await page.locator("img").count(), 0);
});

test("an engine that cannot be fetched is reported in place", async ({ page, open, store }) => {
  store.files.set("attrition.wasm", null).set("attrition-table.bin", null);
  await open(`<attrition-game ruleset="fatigue-duel"></attrition-game>`);
  assert.match(await page.getByRole("alert").textContent(), /Cannot load .*attrition.wasm: 404/);
});
