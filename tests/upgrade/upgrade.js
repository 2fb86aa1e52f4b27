// Usage: node upgrade.js OLD_SITE
// Works in release 1.0.0's site, puts build/site/ at its address, and looks for all of that work.
import assert from "node:assert/strict";
import { mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { downloaded, drop, goTo, linkOf, rename, saved } from "../browser/support/bench.js";
import { launch } from "../browser/support/chromium.js";
import { serve } from "../browser/support/server.js";
import { button, desk, openRuleset } from "../browser/support/site.js";
import { click, settled, viewOf } from "../browser/support/table.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();

/** What a player would notice of a position. Later versions show more, and word it otherwise. */
async function positionOf(page) {
  const { step, round, actors } = await viewOf(page);
  const held = Object.entries(actors).map(([id, { hp, hand, tracks }]) => [id, hp, hand, tracks]);
  return { step, round, held };
}

async function play(page, clicks) {
  await goTo(page, "Play");
  await page.getByLabel("Pace").selectOption("0");
  await click(page, clicks);
  await settled(page);
}

const savedInOldSite = (page) =>
  page.waitForFunction(() => {
    const { keeper } = document.querySelector("attrition-site");
    return keeper?.id && keeper.unsaved.size === 0;
  });

async function workInOldSite(page) {
  await openRuleset(page, "breaking-point");
  await play(page, 8);
  const shipped = await positionOf(page);

  await openRuleset(page, "fatigue-duel");
  await rename(page, "Before the upgrade");
  await goTo(page, "Play");
  await page.locator('input[name="fatigue.step"]').fill("3");
  await page.keyboard.press("Enter");
  await play(page, 4);
  await button(page, "Playtest tools").click();
  await page.getByLabel("Note", { exact: true }).fill("Too slow");
  await button(page, "Add note").click();
  await button(page, "Keep branch").click();
  await play(page, 3);
  const own = await positionOf(page);
  const replay = await downloaded(page, "Save this game as a file");
  const link = await linkOf(page);
  await goTo(page, "Projects");
  const file = await downloaded(page, "Save as a file");
  await savedInOldSite(page);
  return { shipped, own, replay, link, file };
}

async function assertWhole(page, { own, file }) {
  await heading(page, "Before the upgrade");
  assert.deepEqual(await positionOf(page), own);
  const { draft, game } = await page
    .locator("attrition-site")
    .evaluate(({ autosave }) => autosave.project.work);
  const before = JSON.parse(file);
  assert.deepEqual(draft, before.draft);
  assert.deepEqual([game.moves, game.notes], [before.game.moves, before.game.notes]);
  assert.deepEqual(
    game.branches.map(({ moves }) => moves),
    before.game.branches.map(({ moves }) => moves),
  );
}

const folder = await mkdtemp(`${tmpdir()}/attrition-`);
const publish = async (site) => {
  await rm(`${folder}/site`, { force: true });
  await symlink(resolve(site), `${folder}/site`);
};
const server = await serve(pathToFileURL(`${folder}/site/`));
const browser = await launch();
const errors = [];
const profile = async () => {
  const context = await browser.newContext({ viewport: desk, reducedMotion: "reduce" });
  context.setDefaultTimeout(120_000);
  context.on("weberror", (error) => errors.push(error.error().stack));
  return context.newPage();
};

try {
  await publish(process.argv[2]);
  const page = await profile();
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const work = await workInOldSite(page);
  const oldCaches = await page.evaluate(() => caches.keys());

  await publish("build/site");
  await page.goto(server.url);
  await savedInOldSite(page);
  await Promise.all([
    page.waitForEvent("load", { timeout: 120_000 }),
    button(page, "Reload").click(),
  ]);
  await page.waitForFunction(() => document.querySelector("attrition-site").autosave);
  const newCaches = await page.evaluate(() => caches.keys());
  assert.deepEqual(
    newCaches.filter((name) => oldCaches.includes(name)),
    [],
  );
  console.log("The old service worker took up the new site.");

  await assertWhole(page, work);
  await goTo(page, "Projects");
  await button(page, "Restore").first().waitFor();
  await button(page, "Open The Ossuary").click();
  await page.locator("attrition-play").waitFor();
  assert.deepEqual(await positionOf(page), work.shipped);
  await saved(page);
  console.log("The browser's projects opened, with their games, notes, branches and versions.");

  const stranger = await profile();
  await stranger.goto(work.link);
  await heading(stranger, "Before the upgrade");
  assert.deepEqual(await positionOf(stranger), work.own);
  await drop(stranger, { "project.json": work.file });
  await stranger.locator("attrition-play").waitFor();
  await assertWhole(stranger, work);
  await drop(stranger, { "game.json": work.replay });
  await stranger.getByText("Too slow").waitFor();
  await stranger.close();
  console.log("The link, the project file and the replay opened.");

  server.close();
  await page.reload();
  await goTo(page, "Edit");
  await page.locator("[data-card]").first().waitFor();
  console.log("The new site works offline.");
  assert.deepEqual(errors, []);
} finally {
  await browser.close();
  server.close();
  await rm(folder, { recursive: true });
}
