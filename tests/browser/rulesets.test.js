import assert from "node:assert/strict";
import { load } from "attrition-engine";
import { openRuleset, phone, siteTests } from "./support/site.js";
import { click, playToEnd, settled, viewOf } from "./support/table.js";

const engine = await load();
const test = siteTests();
const { rulesets } = engine.list();

for (const { id } of rulesets) {
  test(`${id} is played to its end by clicking`, async (page) => {
    await openRuleset(page, id);
    await playToEnd(page);
    const { result } = await viewOf(page);
    assert.equal(await page.locator(".prompt").textContent(), result.text);
    assert.ok(!["stalled", "runaway"].includes(result.cause), result.text);
  });
}

test("the page opens on a duel that fits a 1280 by 800 screen", async (page) => {
  assert.equal(await page.getByLabel("Ruleset").inputValue(), "fatigue-duel");
  await click(page, 8);
  await settled(page);
  const bottom = await page
    .locator("attrition-table")
    .evaluate((table) => table.getBoundingClientRect().bottom + scrollY);
  assert.ok(bottom <= 800, `the table ends at ${bottom}`);
});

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
