// Bots that learn, at the table.
import assert from "node:assert/strict";
import { load } from "attrition-engine";
import { tiny } from "../js/support/sparring.js";
import { saved } from "./support/bench.js";
import { forbidTrainingHere } from "./support/lab.js";
import { button, openSource, seat, siteTests } from "./support/site.js";
import { settled, viewOf } from "./support/table.js";

const engine = await load();
const test = siteTests();

const duel = tiny.replace('["bo"] }', '["bo"], bot = "greedy", player = true }');
const learning = (page) => page.getByText(/Blue plays as Easy while Fair learns this game/);
const hasLearnt = (page) =>
  page.waitForFunction(() =>
    document.querySelector("attrition-site").autosave.project.rules.learner.isReady("blue"),
  );

test("a Fair opponent plays as Easy while it learns, says so, and can be stopped", async (page) => {
  await forbidTrainingHere(page);
  await page.locator('select[data-side="blue"]').selectOption({ label: "Fair" });
  await learning(page)
    .filter({ hasText: /: [1-9]\d*%/ })
    .waitFor();
  await page.locator("attrition-table").evaluate(({ match }) => match.act("end"));
  await settled(page);
  const game = engine.ruleset("fatigue-duel").start();
  game.apply("end");
  while (game.view().turn.actors[0] !== "isolde") game.apply(game.suggest("greedy"));
  assert.deepEqual((await viewOf(page)).actors, game.view("red").actors);

  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), button(page, "Stay on Easy").click()]);
  assert.equal(await page.locator('select[data-side="blue"]').inputValue(), "greedy");
  assert.equal(await learning(page).count(), 0);
});

test("a Hard opponent thinks in a worker, and gives way to another while it thinks", async (page) => {
  await forbidTrainingHere(page);
  await openSource(page, duel);
  await page.locator('select[data-side="blue"]').selectOption({ label: "Hard" });
  await hasLearnt(page);
  const table = page.locator("attrition-table");
  const game = engine.ruleset(duel).start();
  const assertRoundBy = async (bot) => {
    await settled(page);
    game.apply("end");
    while (game.view().to_act === "bo") game.apply(game.suggest(bot));
    assert.deepEqual((await viewOf(page)).actors, game.view("red").actors);
  };
  await table.evaluate(({ match }) => match.act("end"));
  await assertRoundBy("search");

  await table.evaluate(({ match }) => {
    match.seat("blue", "search:1000000");
    match.act("end");
    match.seat("blue", "pass");
  });
  await assertRoundBy("pass");
});

test("a hint comes from the best bot that is ready", async (page) => {
  await forbidTrainingHere(page);
  await openSource(page, duel);
  const game = engine.ruleset(duel).start();
  const choiceOf = (bot) =>
    game.view().actions.find(({ text }) => text === game.suggest(bot)).label;
  await button(page, "Hint").click();
  await page.getByText(`The Easy bot's choice: ${choiceOf("greedy")}.`).waitFor();
  await hasLearnt(page);
  await button(page, "Hint").click();
  await page.getByText(`The Hard bot's choice: ${choiceOf("search")}.`).waitFor();
  await button(page, "End turn").waitFor();
  assert.equal((await viewOf(page)).step, 0);
});

test(
  "a trained bot outlasts the page, beside the site's own cache, and a damaged one is trained again",
  async (page) => {
    const shelved = () =>
      page.evaluate(async () => {
        const cache = await caches.open("trained-bots");
        return Promise.all(
          (await cache.keys()).map(async (key) => (await cache.match(key)).text()),
        );
      });
    await openSource(page, duel);
    await seat(page, "blue", "learner");
    await hasLearnt(page);
    await saved(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const bots = await shelved();
    assert.equal(bots.length, 1);

    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      globalThis.trainings = 0;
      Worker.prototype.postMessage = function (request) {
        if (request.key) globalThis.trainings++;
        postMessage.call(this, request);
      };
    });
    const trainingsAfterReload = async () => {
      await page.reload();
      await page.locator("attrition-table").waitFor();
      await hasLearnt(page);
      return page.evaluate(() => globalThis.trainings);
    };
    assert.equal(await trainingsAfterReload(), 0);
    await page.evaluate(async () => {
      const cache = await caches.open("trained-bots");
      await cache.put((await cache.keys())[0], new Response("00ff"));
    });
    assert.equal(await trainingsAfterReload(), 1);
  },
  { serviceWorkers: "allow" },
);
