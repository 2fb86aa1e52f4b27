// Usage: node firefox.js FIREFOX
// Plays on build/site/ and in its embeds with that Firefox, and leaves screenshots in build/firefox/.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { firefox } from "playwright-core";
import { goTo, linkOf, rename, saved } from "../browser/support/bench.js";
import { heard, listen } from "../browser/support/host.js";
import { serve } from "../browser/support/server.js";
import { button, desk } from "../browser/support/site.js";
import { click, playToEnd, settled, viewOf } from "../browser/support/table.js";

/** Playwright adds this style for a screenshot, and the content policy refuses it by its hash. */
const screenshotStyle = createHash("sha256").update("body {}").digest("base64");

const picture = (page, name) => page.screenshot({ path: `build/firefox/${name}.png` });
const hurry = (table) => table.evaluate(({ match }) => Object.assign(match, { pace: 0 }) && null);

async function playOnSite(page, site) {
  await page.goto(`${site}#play`);
  await hurry(page.locator("attrition-table"));
  await click(page, 5);
  await settled(page);
  await picture(page, "table");
  const { actors } = await viewOf(page);
  await rename(page, "In Firefox");
  await saved(page);
  await picture(page, "edit");
  await goTo(page, "Play");
  await page.reload();
  await page.getByRole("heading", { name: "In Firefox" }).waitFor();
  assert.deepEqual((await viewOf(page)).actors, actors);
  console.log("A project and its game outlived a reload.");

  await page.goto(await linkOf(page));
  await button(page, "Send back my games").waitFor();
  await hurry(page.locator("attrition-table"));
  await playToEnd(page);
  await picture(page, "tester");
  console.log(
    "A link opened, and its game was played to the end:",
    (await viewOf(page)).result.text,
  );
}

async function playInEmbeds(page, site) {
  await page.addInitScript(listen);
  await page.goto(`${site}article/index.html`);
  const figures = await page.locator("attrition-game, attrition-chart").all();
  for (const [index, figure] of figures.entries()) {
    await figure.scrollIntoViewIfNeeded();
    await heard(page, "ready", index + 1);
    if (index === 3) await heard(page, "report");
    await figure.scrollIntoViewIfNeeded();
    await picture(page, `figure-${index + 1}`);
  }
  // The helpers look for the page's only table.
  await figures[4].evaluate((figure) => figure.remove());
  await hurry(page.locator("attrition-table"));
  await playToEnd(page);
  const [{ view }] = await heard(page, "over");
  console.log("Five embeds opened, and one was played to the end:", view.result.text);
}

const server = await serve(new URL("../../build/site/", import.meta.url));
// This channel drives a stock Firefox, by WebDriver BiDi.
const browser = await firefox.launch({ channel: "moz-firefox", executablePath: process.argv[2] });
try {
  console.log("Firefox", browser.version());
  const errors = [];
  for (const play of [playOnSite, playInEmbeds]) {
    const page = await browser.newPage({ viewport: desk });
    page.setDefaultTimeout(120_000);
    page.on(
      "pageerror",
      ({ message }) => message.includes(screenshotStyle) || errors.push(message),
    );
    await play(page, server.url);
    await page.close();
  }
  assert.deepEqual(errors, []);
} finally {
  await browser.close();
  server.close();
}
