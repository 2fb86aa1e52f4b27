import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { assertAccessible } from "./support/axe.js";
import { heard, hostTests } from "./support/host.js";
import { duel } from "./support/rulesets.js";
import { button, openRuleset, openSource } from "./support/site.js";
import { viewOf } from "./support/table.js";

const test = hostTests();
const folder = await mkdtemp(join(tmpdir(), "attrition-"));
after(() => rm(folder, { recursive: true }));

const hostileName = `</title></script><img src=x onerror=alert(1)> "duel"`;

async function openBuilder({ page, store }, source) {
  await page.goto(`${store.url}index.html#play`);
  if (source) await openSource(page, source);
  await button(page, "Embed").click();
  await heard(page, "ready");
}

async function saved(page, label) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, label).click(),
  ]);
  return readFile(await download.path());
}

test("the two lines work with the zip's files", async (tools) => {
  const { page, host } = tools;
  await openBuilder(tools, duel());
  await page
    .getByRole("group", { name: "Controls for the reader" })
    .getByRole("checkbox")
    .first()
    .check();
  await heard(page, "ready", 2);
  await assertAccessible(page);
  const lines = await page.getByRole("textbox", { name: "The two lines" }).inputValue();
  assert.equal(lines.split("\n").length, 2);

  for (const [name, bytes] of Object.entries(unzipSync(await saved(page, "Save the files")))) {
    host.files.set(`attrition/${name}`, bytes);
  }
  host.files.set("post.html", `<!doctype html>${lines}`);
  await page.goto(`${host.url}post.html`);
  await page.locator(".control").waitFor();
  await page.locator(".held", { hasText: "Jab" }).click();
  assert.equal((await heard(page, "step"))[0].view.actors.bo.hp, 8);
});

test(
  "the single page plays from a disk and in a frame, whatever the game is called",
  async (tools) => {
    const { page, host, requests } = tools;
    await openBuilder(tools, duel().replace('"Test duel"', `'${hostileName}'`));
    const html = await saved(page, "Save the page");
    await writeFile(join(folder, "game.html"), html);
    requests.length = 0;
    await page.goto(pathToFileURL(join(folder, "game.html")).href);
    await button(page, "End turn").click();
    await heard(page, "step");
    assert.equal(await page.title(), hostileName);
    assert.deepEqual(
      requests.filter((url) => !/^data:|^blob:|game\.html$/.test(url)),
      [],
    );

    host.files.set("game.html", html);
    host.files.set(
      "post.html",
      `<iframe sandbox="allow-scripts" src="game.html" width="900" height="900"></iframe>`,
    );
    await page.goto(`${host.url}post.html`);
    await button(page.frameLocator("iframe"), "End turn").click();
  },
  // Playwright's script for blocking them throws in a sandboxed frame.
  { serviceWorkers: "allow" },
);

test("a chart leaves as a picture, and as a page that simulates from a disk", async (tools) => {
  const { page } = tools;
  await openBuilder(tools, duel());
  await page.getByRole("combobox", { name: "Figure" }).selectOption("chart");
  const [{ report }] = await heard(page, "report");

  const picture = await saved(page, "Save the picture");
  const { width } = await page.locator("attrition-chart").boundingBox();
  assert.equal(picture.toString("latin1", 1, 4), "PNG");
  assert.equal(picture.readUInt32BE(16), Math.floor(2 * width));
  const linked = await page.getByRole("textbox", { name: "The linked picture" }).inputValue();
  assert.match(linked, /^<a href="[^"]+"><img src="attrition\/test-duel-\w+.png" alt="Test duel/);

  await writeFile(join(folder, "chart.html"), await saved(page, "Save the page"));
  await page.goto(pathToFileURL(join(folder, "chart.html")).href);
  assert.equal((await heard(page, "report"))[0].report.signature, report.signature);
});

test("a figure can start from the game on the table, and its picture links to the rules", async ({
  page,
  store,
}) => {
  await page.goto(`${store.url}index.html#play`);
  await openSource(page, duel());
  await page.locator(".held", { hasText: "Jab" }).click();
  await button(page, "Embed").click();
  await heard(page, "ready");
  await page.getByLabel("Start from the game on the table").check();
  await heard(page, "ready", 2);
  assert.equal((await viewOf(page.locator("attrition-game"))).actors.bo.hp, 8);
  const text = (name) => page.getByRole("textbox", { name }).inputValue();
  assert.match(
    await text("The two lines"),
    /replay="attrition\/test-duel-\w+.replay.json" step="[1-3]"/,
  );

  const first = await text("The two lines");
  const frame = await text("The frame");
  await button(page, "Play").click();
  await page.locator("attrition-play").getByRole("button", { name: "End turn" }).click();
  await button(page, "Embed").click();
  await heard(page, "ready", 3);
  const fileIn = (lines) => /replay="(.+?)"/.exec(lines)[1];
  assert.notEqual(fileIn(await text("The two lines")), fileIn(first));
  assert.notEqual(await text("The frame"), frame);

  const [, link] = (await text("The linked picture")).match(/href="(.+?)"/);
  await page.goto("about:blank");
  await page.goto(link);
  await page.locator(".held", { hasText: "Meteor" }).waitFor();
});

test("the form follows the rules on the table, and offers only what they can show", async (tools) => {
  const { page } = tools;
  await openBuilder(tools);
  await page.getByLabel("Start from the game on the table").check();
  await openRuleset(page, "deck-builder");
  const lines = await page.getByRole("textbox", { name: "The two lines" }).inputValue();
  assert.match(lines, /replay="attrition\/(?!the-last-page)/);

  await page.getByRole("combobox", { name: "Figure" }).selectOption("chart");
  await page.getByRole("spinbutton", { name: "Games" }).fill("-3");
  await page.keyboard.press("Enter");
  await heard(page, "report");
  const charts = await page
    .getByRole("combobox", { name: "Chart" })
    .locator("option")
    .allTextContents();
  assert.ok(charts.some((name) => name.endsWith("round by round")));
  assert.ok(!charts.includes("Health, round by round"));
});

test("the suggested frame shows every control, and the zip's page says why a disk will not do", async (tools) => {
  const { page, host } = tools;
  await openBuilder(tools);
  const ticks = page.getByRole("group", { name: "Controls for the reader" }).getByRole("checkbox");
  for (const index of [0, 1, 2]) await ticks.nth(index).check();
  const frame = await page.getByRole("textbox", { name: "The frame" }).inputValue();
  host.files.set(/src="(.+?)"/.exec(frame)[1], await saved(page, "Save the page"));
  const files = Object.entries(unzipSync(await saved(page, "Save the files")));

  host.files.set("post.html", `<!doctype html><div style="width: 340px">${frame}</div>`);
  await page.goto(`${host.url}post.html`);
  const controls = page.frameLocator("iframe").locator(".controls");
  assert.ok(await controls.evaluate((box) => box.getBoundingClientRect().bottom <= innerHeight));

  for (const [name, bytes] of files) await writeFile(join(folder, name), bytes);
  const [name] = files.find(([each]) => each.endsWith(".html"));
  await page.goto(pathToFileURL(join(folder, name)).href);
  await page.getByText("This page needs a web server").waitFor();
});

test("the article's five figures all open", async ({ page, store }) => {
  await page.goto(`${store.url}article/index.html`);
  const figures = await page.locator("attrition-game, attrition-chart").all();
  assert.equal(figures.length, 5);
  for (const [index, figure] of figures.entries()) {
    await figure.scrollIntoViewIfNeeded();
    await heard(page, "ready", index + 1);
  }
  await heard(page, "report");
  assert.equal(await page.getByRole("alert").count(), 0);
});
