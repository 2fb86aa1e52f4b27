// What earlier releases' sites wrote still opens whole. The files are in tests/stored/.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { drop, goTo } from "./support/bench.js";
import { button, siteTests } from "./support/site.js";
import { openWithStorage } from "./support/storage.js";
import { viewOf } from "./support/table.js";

const test = siteTests();
const stored = (name) => readFile(new URL(`../stored/${name}`, import.meta.url), "utf8");
const linkIn = async (name, page) => new URL((await stored(name)).trim(), page.url()).href;

async function assertOpen(page, name, hitPoints) {
  await page.getByRole("heading", { name, exact: true }).waitFor();
  const { actors } = await viewOf(page);
  for (const [id, hp] of Object.entries(hitPoints)) assert.equal(actors[id].hp, hp, id);
}

/** The open project has the rules and the games of `work`, though it may have more to say of them. */
async function assertHolds(page, work) {
  const open = await page
    .locator("attrition-site")
    .evaluate(({ autosave }) => autosave.project.work);
  const played = ({ seed, moves, notes, name }) => ({ seed, moves, notes, name });
  const lines = ({ game }) => [game, ...game.branches, ...(game.earlier ?? [])].map(played);
  assert.deepEqual(open.draft, work.draft);
  assert.deepEqual(lines(open), lines(work));
}

function workIn({ databases }, name) {
  const { stores } = databases.find((each) => each.name === "attrition");
  const [labels, works] = ["labels", "works"].map((id) => stores.find((each) => each.name === id));
  return works.values[labels.values.findIndex((label) => label.name === name)];
}

test("1.0's project and link", async (page, visit) => {
  const linked = await visit(await linkIn("link-1.txt", page));
  await drop(page, { "project.json": await stored("project-1.json") });
  for (const each of [page, linked]) await assertOpen(each, "Old times", { bo: 27 });
});

test("1.0's browser storage", async (page) => {
  const storage = JSON.parse(await stored("storage-1.json"));
  await openWithStorage(page, storage);
  await assertOpen(page, "Before the upgrade", { isolde: 11, quill: 24 });
  await assertHolds(page, workIn(storage, "Before the upgrade"));
  await goTo(page, "Projects");
  await button(page, "Restore").first().waitFor();
  await button(page, "Open The Ossuary").click();
  await page.locator("attrition-play").waitFor();
  await assertOpen(page, "The Ossuary", { whisperer: 4 });
});

const newTimes = { ada: 14, boar: 5, bo: 6 };

test("1.1's link, file for testers, project and returned games", async (page) => {
  await page.goto(await linkIn("link-1.1.txt", page));
  await assertOpen(page, "New times", newTimes);

  const project = await stored("project-1.1.json");
  await drop(page, { "project.json": project });
  await page.locator("attrition-play").waitFor();
  await assertOpen(page, "New times", newTimes);
  await assertHolds(page, JSON.parse(project));

  await drop(page, { "for-tester.json": await stored("for-tester-1.1.json") });
  await button(page, "Send back my games").waitFor();
  await assertOpen(page, "New times", newTimes);

  await drop(page, { "games.json": await stored("games-1.1.json") });
  await page.getByText("New times: 2 games").waitFor();
  await page.getByText("Too quick").waitFor();
});

test("1.1's browser storage", async (page) => {
  const storage = JSON.parse(await stored("storage-1.1.json"));
  await openWithStorage(page, storage);
  await assertOpen(page, "New times", newTimes);
  await assertHolds(page, workIn(storage, "New times (copy)"));
  assert.equal(await page.getByLabel("Pace").inputValue(), "0");
  await goTo(page, "Share");
  await page.getByText("Too quick").waitFor();
  await goTo(page, "Projects");
  await button(page, "Delete New times (copy)").waitFor();
  await button(page, "Open New times").waitFor();
});
