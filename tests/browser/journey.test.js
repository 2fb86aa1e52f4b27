import assert from "node:assert/strict";
import { goTo, linkOf } from "./support/bench.js";
import { playBy } from "./support/lab.js";
import { button, siteTests } from "./support/site.js";
import { playToEnd, viewOf } from "./support/table.js";

const test = siteTests();

const sheet = `Name\tCopies\tCost\tText
Haymaker\t6\t1\tDeal 12 damage.
Duck\t2\t1\tGain 2 armor. Draw a card.`;

test("from a pasted sheet to a game, a simulation, a link in a fresh profile and a PDF", async (page, visit) => {
  await goTo(page, "Import");
  await page.getByLabel("Paste cells").fill(sheet);
  await button(page, "Import and play").click();
  await page.locator("attrition-table").waitFor();
  await playToEnd(page);
  const { actors } = await viewOf(page);

  await page.getByRole("combobox", { name: "Games" }).selectOption("100");
  await playBy(page, "greedy");
  await button(page, "Simulate").click();
  await page.getByRole("status").filter({ hasText: "100 games from seed 1" }).waitFor();

  const tester = await visit(await linkOf(page));
  assert.equal((await viewOf(tester)).step, 0, "a finished game is sent from its start");
  await playToEnd(tester);
  assert.deepEqual((await viewOf(tester)).actors, actors);

  await button(tester, "Open in the workbench").click();
  await goTo(tester, "Print");
  await tester.locator("attrition-print").getByText("Haymaker").first().waitFor();
  assert.match(
    (await tester.pdf({ preferCSSPageSize: true })).toString("latin1"),
    /^%PDF.*\/MediaBox/s,
  );
});
