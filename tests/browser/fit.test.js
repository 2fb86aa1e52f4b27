// The hand, the prompt and the enemies are in sight together, in the middle of every shipped game.
import assert from "node:assert/strict";
import { load } from "attrition-engine";
import { crowded } from "./support/rulesets.js";
import { button, openSource, siteTests } from "./support/site.js";

const engine = await load();
const test = siteTests();

const sizes = [
  { width: 360, height: 740 },
  { width: 390, height: 844 },
  { width: 1366, height: 650 },
];

/** Runs in the page: the parts that are cut off by the window, or by whatever scrolls them. */
async function outOfSight(table, more) {
  await table.updateComplete;
  scrollTo(0, 0);
  const isInside = (inner, outer) =>
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1 &&
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1;
  const selector = `.hand, .hand.large li, .prompt, .buttons button, .far [data-actor], ${more}`;
  return [...table.shadowRoot.querySelectorAll(selector)]
    .filter((part) => {
      const box = part.getBoundingClientRect();
      const frame = part.parentElement.closest(".tabletop, .hand, .felt").getBoundingClientRect();
      return !isInside(box, frame) || !isInside(box, new DOMRect(0, 0, innerWidth, innerHeight));
    })
    .map((part) => part.dataset.actor ?? part.className);
}

async function assertFits(page, where, more = ".prompt") {
  assert.deepEqual(await page.locator("attrition-table").evaluate(outOfSight, more), [], where);
}

/** Three moments at which the first side has a choice, spread over one game. */
function midGame(id) {
  const rules = engine.ruleset(id);
  const game = rules.start();
  const steps = [];
  for (let step = 0; game.legal().length > 0 && step < 200; step++) {
    const { legal, expedition } = game.view(rules.describe().sides[0].id, { since: step + 1 });
    if (legal.length > 1 && expedition?.phase !== "town") steps.push(step);
    game.apply(game.suggest(step % 4 === 0 && !expedition ? "random" : "greedy"));
  }
  const picked = [0.3, 0.55, 0.8].map((share) => steps[Math.floor(share * steps.length)]);
  return { id, actions: game.record().actions, steps: picked };
}

test("every shipped game fits", async (page) => {
  const games = engine.list().rulesets.map(({ id }) => midGame(id));
  const play = page.locator("attrition-play");
  for (const size of sizes) {
    await page.setViewportSize(size);
    for (const { id, actions, steps } of games) {
      await play.evaluate(({ project }, shipped) => project.open(shipped), id);
      for (const step of steps) {
        const moves = actions.slice(0, step).map((action) => ({ action, chosen: true }));
        await play.evaluate(({ project }, line) => project.games.reopen(line), {
          seed: "1",
          moves,
          notes: [],
        });
        await assertFits(page, `${id} at step ${step}, ${size.width} px`);
      }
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
    await assertFits(page, `${size.width} px`, "[data-actor], .hand li");
  }
});
