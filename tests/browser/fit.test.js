// The hand, the prompt and every seat are in sight together, in the middle of every shipped game.
import assert from "node:assert/strict";
import { load } from "attrition-engine";
import { crowded, fourSides } from "./support/rulesets.js";
import { button, openSource, siteTests } from "./support/site.js";

const engine = await load();
const test = siteTests({ painted: false });

const sizes = [
  { width: 360, height: 740 },
  { width: 390, height: 844 },
  { width: 1366, height: 650 },
];

/** Runs in the page: the parts that are cut off by the window, or by whatever holds them. */
async function outOfSight(table) {
  await table.updateComplete;
  scrollTo(0, 0);
  const isInside = (inner, outer) =>
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1 &&
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1;
  const selector = ".hand, .hand li, .prompt, .buttons button, .tabletop [data-actor], .row .tile";
  return [...table.shadowRoot.querySelectorAll(selector)]
    .filter((part) => {
      const box = part.getBoundingClientRect();
      const frame = part.parentElement
        .closest(".seat, .tabletop, .hand, .felt")
        .getBoundingClientRect();
      return !isInside(box, frame) || !isInside(box, new DOMRect(0, 0, innerWidth, innerHeight));
    })
    .map((part) => part.dataset.actor ?? part.className);
}

async function assertFits(page, where) {
  assert.deepEqual(await page.locator("attrition-table").evaluate(outOfSight), [], where);
}

/** Three moments at which the first side has a choice, spread over one game. */
function midGame(source) {
  const rules = engine.ruleset(source);
  const game = rules.start();
  const steps = [];
  for (let step = 0; game.legal().length > 0 && step < 200; step++) {
    const { legal, expedition } = game.view(rules.describe().sides[0].id, { since: step + 1 });
    if (legal.length > 1 && expedition?.phase !== "town") steps.push(step);
    game.apply(game.suggest(step % 4 === 0 && !expedition ? "random" : "greedy"));
  }
  const picked = [0.3, 0.55, 0.8].map((share) => steps[Math.floor(share * steps.length)]);
  const moves = game.record().actions.map((action) => ({ action, chosen: true }));
  return picked.map((step) => ({ seed: "1", moves: moves.slice(0, step), notes: [] }));
}

async function assertLinesFit(page, name, lines) {
  for (const line of lines) {
    await page
      .locator("attrition-play")
      .evaluate(({ project }, each) => project.games.reopen(each), line);
    await assertFits(page, `${name} at step ${line.moves.length}, ${page.viewportSize().width} px`);
  }
}

test("every shipped game fits", async (page) => {
  const games = engine.list().rulesets.map(({ id }) => [id, midGame(id)]);
  const play = page.locator("attrition-play");
  for (const size of sizes) {
    await page.setViewportSize(size);
    for (const [id, lines] of games) {
      await play.evaluate(({ project }, shipped) => project.open(shipped), id);
      await assertLinesFit(page, id, lines);
    }
  }
});

test("seven units a side fit, with both keepers, and beside the playtest tools", async (page) => {
  await openSource(page, crowded);
  assert.equal(await page.locator(".unit").count(), 14);
  await button(page, "Playtest tools").click();
  await page.locator("attrition-tools").waitFor();
  for (const size of sizes) {
    await page.setViewportSize(size);
    await assertFits(page, `${size.width} px`);
  }
});

test("four sides with long names and many tracks fit", async (page) => {
  await openSource(page, fourSides);
  const lines = midGame(fourSides);
  for (const size of sizes) {
    await page.setViewportSize(size);
    await assertLinesFit(page, "four sides", lines);
  }
});
