import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { unzipSync } from "fflate";
import { assertAccessible } from "./support/axe.js";
import { drop, sourceOf } from "./support/bench.js";
import { button, openRuleset, phone, siteTests } from "./support/site.js";
import { viewOf } from "./support/table.js";
import { habits, spellings, workbook } from "./support/workbook.js";

const test = siteTests();
/** The tests' own server forbids requests to any other. */
const onAnOpenHost = { bypassCSP: true };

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
  await says(page, "row", /Dodge.*Gain 2 armor.*By hand: Change seats.*Partly/s);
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
  await page.getByLabel("Read num as").selectOption("note");
  await page.getByLabel("Use as").selectOption("isolde");
  await button(page, "Update and play").click();
  assert.equal(await cardsOf(page, "isolde"), 7);
  const source = await page.locator("attrition-play").evaluate((play) => play.project.draft.source);
  assert.match(source, /^# /m, "the ruleset keeps its comments");
  await button(page, "Import").click();
  await button(page, "Undo the import").click();
  assert.doesNotMatch(await sourceOf(page), /jab/);
});

test("a workbook opens on its sheet of cards, and a bad one is refused", async (page) => {
  await button(page, "Import").click();
  const open = (sheets) => page.getByLabel("Open CSV").setInputFiles(workbook(sheets));
  const header = ["Name", "Qty", "Effect", "Exhaust"];
  await open({ Notes: [["To do"]], Deck: [header, ["Jab, left", 3, "heal 1; draw 1", true]] });
  await says(page, "row", /Jab, left.*3.*Heal 1.*Draw a card.*Lost/s);

  await open({ Deck: [header, ["Jab", "#REF!", "heal 1", false]] });
  await says(page, "listitem", /line 2 has "#REF!"/);

  await page.getByLabel("Open CSV").setInputFiles(habits.file);
  await says(page, "status", "12 cards of 4 kinds in 2 decks");
  await says(page, "row", /Wall\s+4\s+3/);
  for (const cell of habits.unread) await says(page, "row", cell);
  await page.getByLabel("Ice", { exact: true }).uncheck();
  await says(page, "status", "11 cards of 3 kinds");

  await open({ Deck: [header, " ".repeat(21 * 2 ** 20)] });
  await says(page, "alert", "limit of 20 MB");
  await open({ Deck: [header, " ".repeat(5 * 2 ** 20)] });
  await says(page, "alert", "limit of 200 times its size");
  await open({ Deck: [header, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'] });
  await says(page, "alert", "too many columns");
});

test("the page reads a workbook's spellings as the command does", async (page) => {
  await button(page, "Import").click();
  await page.getByLabel("Open CSV").setInputFiles(spellings.file);
  await says(page, "row", "Tall Oak");
  await button(page, "Import and play").click();
  assert.ok((await sourceOf(page)).includes(spellings.card));
});

test("a sheet that is dropped on any screen goes to Import", async (page) => {
  await drop(page, { "cards.tsv": sheet });
  await says(page, "status", "10 cards of 3 kinds");
});

test(
  "a published sheet is fetched only on request, and a failure changes nothing",
  async (page) => {
    const answer = { type: "text/csv", body: "Name,Text\nJab,Deal 3 damage." };
    let requests = 0;
    const server = createServer((_, response) => {
      requests++;
      response.writeHead(200, { "content-type": answer.type, "access-control-allow-origin": "*" });
      response.end(answer.body);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    try {
      await button(page, "Import").click();
      await page
        .getByLabel("Address of a published")
        .fill(`http://127.0.0.1:${server.address().port}/cards.csv`);
      await button(page, "Fetch").click();
      await button(page, "Import and play").click();
      await button(page, "Import").click();
      const before = await sourceOf(page);
      assert.equal(requests, 1);

      answer.type = "text/html";
      await button(page, "Refresh").click();
      await says(page, "alert", "sent a web page and not a sheet");
      assert.equal(await sourceOf(page), before);
      Object.assign(answer, { type: "text/csv", body: "Name,Text\nJab,Deal 6 damage." });
      await button(page, "Refresh").click();
      await says(page, "listitem", "effect damage 3 → damage 6");
    } finally {
      server.close();
    }
  },
  onAnOpenHost,
);

test("print obeys emphasis, shrinks long text until all of it shows, and names what is too small", async (page) => {
  const long = await readFile(new URL("../sheets/long-text.csv", import.meta.url), "utf8");
  await paste(
    page,
    `${long.trim()}\nOx,1,1,<b>Guard.</b><br>Heal 1.\\n<img src=x>\nEpic,1,1,${"Sing of arms. ".repeat(150)}`,
  );
  await button(page, "Import and play").click();
  await button(page, "Print").click();
  await says(page, "alert", /too small to read.*Epic/);
  const faces = page.locator("attrition-print .page .card");
  const cutOff = await faces.evaluateAll((cards) =>
    cards
      .filter((card) =>
        [card, card.querySelector(".text")].some(
          (part) => part.scrollHeight > part.clientHeight + 2,
        ),
      )
      .map((card) => card.textContent),
  );
  assert.deepEqual(cutOff, []);
  const ox = faces.filter({ hasText: "Guard." }).first().locator(".text");
  assert.equal(await ox.locator("b").textContent(), "Guard.");
  assert.equal(await ox.locator("br").count(), 2);
  assert.match(await ox.textContent(), /Heal 1\.<img src=x>/);
});

test("cards are saved as pictures, and for Tabletop Simulator", async (page) => {
  await paste(page, sheet);
  await button(page, "Import and play").click();
  await button(page, "Print").click();
  const saved = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, name).click(),
    ]);
    return unzipSync(await readFile(await download.path()));
  };
  const sizeOf = (png) => [16, 20].map((at) => Buffer.from(png).readUInt32BE(at));
  const singles = await saved("Save a PNG of each card");
  assert.equal(Object.keys(singles).length, 4);
  assert.deepEqual(sizeOf(singles["jab.png"]), [744, 1039]);

  await page.getByLabel("Address of the folder").fill("https://example.org/cards");
  const files = await saved("Save for Tabletop Simulator");
  const [deck, other] = JSON.parse(Buffer.from(files["decks.json"])).ObjectStates;
  const { FaceURL, NumWidth, NumHeight } = deck.CustomDeck[1];
  assert.deepEqual(sizeOf(files[FaceURL.replace("https://example.org/cards/", "")]), [
    409 * NumWidth,
    571 * NumHeight,
  ]);
  assert.deepEqual(deck.DeckIDs, [100, 101, 101, 101, 101, 102, 102, 102, 102, 102]);
  assert.deepEqual([deck.ContainedObjects.at(-1).Nickname, other.Nickname], ["Jab", "Rival"]);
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
