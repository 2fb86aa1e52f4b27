import assert from "node:assert/strict";
import { load } from "attrition-engine";
import { openRuleset, phone, siteTests } from "./support/site.js";
import { playToEnd, settled, viewOf } from "./support/table.js";

const engine = await load();
const test = siteTests({ painted: false });
const { rulesets } = engine.list();

/** The whole of these would take hundreds of clicks. */
const shortened = {
  "deck-builder": { "params.goal": 10 },
  "supply-builder": { "end.rounds": 6 },
  hamlet: { "campaign.expeditions": 2, "dungeon.rooms": 6 },
  settlers: { "campaign.expeditions": 1, "dungeon.rooms": 6 },
};

test("every shipped ruleset is played to its end by clicking", async (page) => {
  for (const { id } of rulesets) {
    await openRuleset(page, id);
    await page
      .locator("attrition-play")
      .evaluate(({ project }, overrides) => project.change({ overrides }), shortened[id] ?? {});
    await playToEnd(page);
    const { result } = await viewOf(page);
    assert.equal(await page.locator(".prompt").textContent(), result.text, id);
    await page.locator(".ending figure").first().waitFor();
    assert.ok(!["stalled", "runaway"].includes(result.cause), `${id}: ${result.text}`);
  }
});

test("the track that wins a game is on show from its start", async (page) => {
  await openRuleset(page, "breaking-point");
  const loot = page.getByRole("meter", { name: "Loot" });
  assert.match(await loot.getAttribute("aria-valuetext"), /^0 of (\d+), Enough at \1$/);
});

test("a game for points shows the score, and no hp", async (page) => {
  await openRuleset(page, "supply-builder");
  await page.getByText("Score 3").waitFor();
  assert.equal(await page.locator(".health").count(), 0);
});

test(
  "the gallery has every shipped game",
  async (page) => {
    const shown = await page
      .locator("[data-ruleset]")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.ruleset));
    assert.deepEqual(shown.sort(), rulesets.map(({ id }) => id).sort());
  },
  { address: "#games" },
);

test(
  "no ruleset is wider than a 320 px phone",
  async (page) => {
    for (const { id } of rulesets) {
      await openRuleset(page, id);
      await settled(page);
      const overflow = await page
        .locator(".board")
        .evaluate((board) => [
          board.scrollWidth - board.clientWidth,
          document.documentElement.scrollWidth - innerWidth,
        ]);
      assert.deepEqual(overflow, [0, 0], id);
    }
  },
  { viewport: phone },
);
