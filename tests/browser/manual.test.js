// The manual as the site serves it. Its links are checked in tests/js/manual.test.js.
import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import { goTo } from "./support/bench.js";
import { button, openSource, phone, siteTests } from "./support/site.js";

const test = siteTests();

const addressOf = (page, name) =>
  page.getByRole("link", { name, exact: true }).evaluate(({ href }) => href);
const targetOf = (page) => page.locator(":target").textContent();

test("a screen and an error each lead to their place in the manual, which can be searched", async (page) => {
  await openSource(page, "name = ");
  await goTo(page, "Edit");
  const [help, advice] = [await addressOf(page, "Help"), await addressOf(page, "What to do")];
  await page.goto(help);
  assert.equal(await targetOf(page), "Edit");
  await page.goto(advice);
  assert.equal(await targetOf(page), "The rules do not load");

  await page.getByLabel("Search the manual").fill("poison");
  await page.getByRole("link", { name: /^Poison Cookbook/ }).click();
  assert.equal(await targetOf(page), "Poison");
});

test(
  "the first hour can be read offline, in the dark and on a phone, and its sheet copied",
  async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    await page.goto(new URL("help/first-hour.html", page.url()).href);
    const widths = await page
      .locator("main img")
      .evaluateAll((all) => all.map((each) => each.naturalWidth));
    assert.ok(widths.length > 0 && widths.every((width) => width > 0), "every picture is there");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.width);
    await assertAccessible(page);

    await button(page, "Copy").click();
    await button(page, "Copied").waitFor();
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /^Name .*\nThick Fog .*\n$/s,
    );
  },
  {
    serviceWorkers: "allow",
    viewport: phone,
    colorScheme: "dark",
    permissions: ["clipboard-read", "clipboard-write"],
  },
);
