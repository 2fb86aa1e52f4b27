import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import { goTo } from "./support/bench.js";
import { playBy } from "./support/lab.js";
import { button, openRuleset, seat, siteTests } from "./support/site.js";
import { click, settled, skipToEnd, viewOf } from "./support/table.js";

const test = siteTests();

test("a whole game is played by keyboard alone", async (page) => {
  const focusIs = async (selector) =>
    (await page.locator(`attrition-table ${selector}:focus`).count()) > 0;
  await page.reload();
  await page.locator("attrition-table").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.ok(await focusIs(":is(.held, .prompt)"), "the cards are one Tab away");
  for (let presses = 0; !(await viewOf(page)).result; presses++) {
    assert.ok(presses < 1000, "the game does not end");
    await page.keyboard.press(
      (await focusIs("[data-offer][aria-disabled=false]")) ? "Enter" : "Tab",
    );
    await settled(page);
    if ((await viewOf(page)).step > 0) assert.ok(await focusIs(""), "the focus has left the table");
  }
  await page.keyboard.press("Enter");
  assert.ok((await viewOf(page)).result, "one key too many leaves the result where it is");
  while (!(await focusIs(".ending .primary"))) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.equal((await viewOf(page)).result, null);
});

for (const colorScheme of ["light", "dark"]) {
  test(
    `axe-core finds nothing in ${colorScheme}`,
    async (page) => {
      await page.getByRole("combobox", { name: "Games" }).selectOption("100");
      await playBy(page, "greedy");
      await button(page, "Simulate").click();
      await page.locator("attrition-figure rect").first().waitFor();
      await page.getByRole("button", { name: "Table: Who wins" }).click();
      await click(page, 6);
      await settled(page);
      await button(page, "Undo").click();
      await assertAccessible(page);

      await page.locator('[data-pile="deck"]').last().click();
      await assertAccessible(page);
      await page.keyboard.press("Escape");

      const [first, second] = Object.keys((await viewOf(page)).sides);
      await seat(page, first, "");
      await seat(page, second, "");
      await button(page, "End turn").click();
      await assertAccessible(page);

      for (const id of [
        "gauntlet",
        "karta-duel",
        "breaking-point",
        "supply-builder",
        "minion-duel",
      ]) {
        await openRuleset(page, id);
        await click(page, 8);
        await settled(page);
        await assertAccessible(page);
      }
      await skipToEnd(page);
      await page.locator(".ending summary").click();
      await assertAccessible(page);
      await goTo(page, "Games");
      await assertAccessible(page);
    },
    { colorScheme },
  );
}
