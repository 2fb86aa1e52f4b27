import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertAccessible } from "./support/axe.js";
import { button, openRuleset, phone, siteTests } from "./support/site.js";
import { viewOf } from "./support/table.js";
import { workbook } from "./support/workbook.js";

const test = siteTests();

const sheet = `Draft two
Name\tCopies\tCost\tText\tArt
Jab\t5\t1\tDeal 3 damage.\tfist
Dodge\t4\t1\tGain 2 Block. Change seats.\t
=2*3\t1\t0\t<img src=x onerror=alert(1)>\t
Total\t10\t\t\t`;

async function paste(page, text) {
  await button(page, "Import").click();
  await page.getByLabel("Paste cells").fill(text);
}

const says = (page, role, text) => page.getByRole(role).filter({ hasText: text }).first().waitFor();

async function cardsOf(page, actor) {
  await page.locator("attrition-table").waitFor();
  const { deck, hand } = (await viewOf(page)).actors[actor];
  return deck.length + hand.length;
}

test("a pasted sheet shows its coverage, stays text, and becomes a game", async (page) => {
  await paste(page, sheet);
  await says(page, "status", "10 cards of 3 kinds: 1 fully simulated, 1 partly and 1 not.");
  await says(page, "row", /Dodge.*armor \+= 2.*Not read: Change seats.*Partly/s);
  await says(page, "listitem", "Line 6 (total): Total, 10");
  assert.equal(await page.locator("attrition-import img").count(), 0);
  await button(page, "Import and play").click();
  assert.equal(await cardsOf(page, "player"), 10);

  await button(page, "Import").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export CSV").click(),
  ]);
  const csv = await readFile(await download.path(), "utf8");
  assert.match(csv, /^jab,Jab,5,1,damage 3,Deal 3 damage\.,,,,fist$/m);
  assert.match(csv, /,'=2\*3,/);
});

test("a doubtful column is chosen, and the deck goes to one actor", async (page) => {
  await paste(page, "name,num,copies,effect\nJab,1,7,damage 1\n");
  await says(page, "alert", /"num" and "copies".*choose one under Columns/);
  await page.getByLabel("Read num as").selectOption("");
  await page.getByLabel("Use as").selectOption("isolde");
  await button(page, "Import and play").click();
  assert.equal(await cardsOf(page, "isolde"), 7);
  const source = await page.locator("attrition-play").evaluate((play) => play.project.draft.source);
  assert.match(source, /^# /m, "the ruleset keeps its comments");
});

test("a workbook opens on its sheet of cards, and a bad one is refused", async (page) => {
  await button(page, "Import").click();
  const open = (sheets) => page.getByLabel("Open CSV").setInputFiles(workbook(sheets));
  const header = ["Name", "Qty", "Effect", "Exhaust"];
  await open({ Notes: [["To do"]], Deck: [header, ["Jab, left", 3, "heal 1; draw 1", true]] });
  await says(page, "row", /Jab, left.*3.*heal 1; draw 1.*Lost after play/s);

  await open({ Deck: [header, ["Jab", "#REF!", "heal 1", false]] });
  await says(page, "alert", /line 2 has "#REF!"/);
  await open({ Deck: [header, " ".repeat(21 * 2 ** 20)] });
  await says(page, "alert", "limit of 20 MB");
  await open({ Deck: [header, " ".repeat(5 * 2 ** 20)] });
  await says(page, "alert", "limit of 200 times its size");
  await open({ Deck: [header, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'] });
  await says(page, "alert", "limit of 4,000,000 cells");
});

for (const [paper, points] of [
  ["A4", /\/MediaBox \[0 0 59[45]\S* 84[12]\S*\]/g],
  ["Letter", /\/MediaBox \[0 0 612 792\]/g],
]) {
  test(`cards print at poker size on ${paper}, with tracks and rules`, async (page) => {
    await paste(page, sheet);
    await button(page, "Import and play").click();
    await button(page, "Print").click();
    await page.getByLabel("Paper").selectOption(paper);
    await says(page, "status", "20 cards on 3 pages.");
    await says(page, "article", "your fatigue rises by 1");
    await page.emulateMedia({ media: "print" });
    const { width, height } = await page.locator("attrition-print .grid").first().boundingBox();
    const millimetres = [width, height].map((pixels) => ((pixels * 25.4) / 96 / 3).toFixed(1));
    assert.deepEqual(millimetres, ["63.0", "88.0"]);
    const pdf = await page.pdf({ preferCSSPageSize: true });
    assert.equal(pdf.toString("latin1").match(points).length, 5);
  });
}

for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", viewport: phone }]) {
  test(
    `Import and Print pass axe-core and fit the window in ${options.colorScheme}`,
    async (page) => {
      const check = async () => {
        await assertAccessible(page);
        assert.ok(await page.evaluate(() => document.body.scrollWidth <= innerWidth));
      };
      await openRuleset(page, "speed-duel");
      await paste(page, sheet);
      await check();
      await button(page, "Print").click();
      await page.getByLabel("Which cards").selectOption("each");
      await check();
    },
    options,
  );
}
