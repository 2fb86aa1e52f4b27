import assert from "node:assert/strict";
import { appendFile, cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { bundleOfflineWorker } from "../../scripts/bundling/offline.mjs";
import { alert, downloaded, drop, goTo, rename, saved, sourceOf } from "./support/bench.js";
import { serve } from "./support/server.js";
import { button, openRuleset, siteTests } from "./support/site.js";
import { click, settled, viewOf } from "./support/table.js";

const test = siteTests();
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();

test("the rules, the game and a half-typed text outlive a reload and a closed tab", async (page, visit) => {
  await rename(page, "Mine");
  await click(page, 3);
  await settled(page);
  const { actors } = await viewOf(page);
  await button(page, "Text").click();
  await page.locator(".cm-line").first().click();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("[oops");
  await saved(page);

  await goTo(page, "Play");
  await page.reload();
  await heading(page, "Mine");
  assert.deepEqual((await viewOf(page)).actors, actors);
  await page.close();
  const later = await visit(page.url(), page.context());
  assert.match(await sourceOf(later), /^\[oopsname = "Mine"/);
  assert.deepEqual((await viewOf(later)).actors, actors);
});

test("two tabs that change one project both keep their work, and versions come back", async (page, visit) => {
  await rename(page, "Start");
  await saved(page);
  const other = await visit(page.url(), page.context());
  await rename(other, "Second tab");
  await saved(other);
  await rename(page, "First tab");
  await alert(page, "Both are kept");
  await rename(page, "Second tab");

  await goTo(other, "Projects");
  await button(other, "Open Second tab (copy)").waitFor();
  await button(other, "Restore").first().click();
  await heading(other, "Start");
  await other.getByText("Since then, Name: Second tab → Start").waitFor();
});

test("a move in a stale tab takes up the newer rules, and loses neither game", async (page, visit) => {
  await rename(page, "Old rules");
  await saved(page);
  const stale = await visit(page.url(), page.context());
  await rename(page, "New rules");
  await goTo(page, "Play");
  await button(page, "Playtest tools").click();
  await page.getByLabel("Note", { exact: true }).fill("Mine");
  await button(page, "Add note").click();
  await saved(page);

  await click(stale, 2);
  await heading(stale, "New rules");
  await settled(stale);
  await saved(stale);
  const { step } = await viewOf(stale);
  assert.ok(step > 0);
  const later = await visit(page.url(), page.context());
  await heading(later, "New rules");
  assert.equal((await viewOf(later)).step, step);
  await later.getByText("1 earlier game").click();
  await later.locator("q", { hasText: "Mine" }).waitFor();
  await goTo(later, "Projects");
  assert.equal(await later.getByRole("button", { name: /^Delete/ }).count(), 1);

  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.getByText("1 earlier game").waitFor();
  assert.equal((await viewOf(page)).step, step);
});

test("a browser that will delete the projects is asked not to, and its refusal is told", async (page) => {
  await rename(page, "Mine");
  await saved(page);
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = navigator.storage.persisted = async () => "agrees" in localStorage;
  });
  await page.reload();
  await rename(page, "Still mine");
  await alert(page, "seven days");

  await page.evaluate(() => localStorage.setItem("agrees", ""));
  await page.reload();
  await rename(page, "Safe");
  await goTo(page, "Projects");
  await page.getByText("has agreed to keep your projects").waitFor();
  assert.equal(await page.getByText("seven days").count(), 0);
});

test("one zip backs up every project", async (page, visit) => {
  await rename(page, "Mine");
  await goTo(page, "Projects");
  await button(page, "Make a copy").click();
  await button(page, "Delete Mine (copy)").waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save them all as a zip").click(),
  ]);
  const files = Object.entries(unzipSync(await readFile(await download.path())));

  const elsewhere = await visit(page.url());
  await drop(
    elsewhere,
    Object.fromEntries(files.map(([name, bytes]) => [name, Buffer.from(bytes).toString()])),
  );
  await heading(elsewhere, "Mine");
  await goTo(elsewhere, "Projects");
  await button(elsewhere, "Delete Mine").nth(1).waitFor();
});

test("the game that has just left the table can still be saved", async (page) => {
  await click(page, 3);
  await settled(page);
  const { step } = await viewOf(page);
  await button(page, "Playtest tools").click();
  await page.getByLabel("Variant").selectOption("no_fatigue");
  const { actions, ruleset } = JSON.parse(await downloaded(page, "Save the last game as a file"));
  assert.deepEqual([actions.length, ruleset.draw.when_empty], [step, "fatigue"]);
});

test("full storage is said, and the work goes to a file that opens again", async (page, visit) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await rename(page, "Rescued");
  await alert(page, "storage is full");
  const file = await downloaded(page, "Save it as a file");

  const elsewhere = await visit(page.url());
  await drop(elsewhere, { "cut.json": file.slice(0, 200), "whole.json": file });
  await heading(elsewhere, "Rescued");
  await alert(elsewhere, "cut.json was not opened: it is damaged");

  await drop(elsewhere, { "broken.toml": "name = 3" });
  await alert(elsewhere, "The table keeps");
  assert.equal(await sourceOf(elsewhere), "name = 3");
});

test("a project that cannot be saved holds up no other", async (page, visit) => {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, ...key) {
      if (value.name === "Huge") throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, ...key);
    };
  });
  await rename(page, "Huge");
  await alert(page, "storage is full");
  await openRuleset(page, "speed-duel");
  await rename(page, "Small");
  await page.waitForFunction(() => document.querySelector("attrition-site").autosave.id);
  await heading(await visit(page.url(), page.context()), "Small");
  assert.match(await downloaded(page, "Save it as a file"), /Huge/);
});

test(
  "the site takes up a new build, works offline, and makes way for another program on its port",
  async (first, visit) => {
    const folder = await mkdtemp(`${tmpdir()}/attrition-`);
    await cp(new URL("../../build/site/", import.meta.url), folder, { recursive: true });
    let server = await serve(pathToFileURL(`${folder}/`));
    try {
      const page = await visit(server.url, first.context());
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await appendFile(`${folder}/site.js`, '\ndocument.title = "Newer";');
      await bundleOfflineWorker(folder);
      await page.evaluate(async () =>
        (await navigator.serviceWorker.ready).update().then(() => {}),
      );
      await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);

      server.close();
      await page.reload();
      await goTo(page, "Edit");
      await page.locator("[data-card]").first().waitFor();
      assert.equal(await page.title(), "Newer");

      await writeFile(`${folder}/index.html`, "<title>Another program</title>");
      await writeFile(`${folder}/offline.js`, "");
      server = await serve(pathToFileURL(`${folder}/`), new URL(server.url).port);
      await page.reload();
      assert.equal(await page.title(), "Another program");
    } finally {
      server.close();
      await rm(folder, { recursive: true });
    }
  },
  { serviceWorkers: "allow" },
);
