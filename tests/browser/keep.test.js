import assert from "node:assert/strict";
import { appendFile, cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";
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

  await goTo(other, "Projects");
  await button(other, "Open First tab").waitFor();
  await button(other, "Restore").first().click();
  await heading(other, "Start");
  await other.getByText('Had name = "Second tab"').waitFor();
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

test("a project and a link in the first format still open", async (page, visit) => {
  const stored = (name) => readFile(new URL(`../stored/${name}`, import.meta.url), "utf8");
  const linked = await visit(new URL((await stored("link-1.txt")).trim(), page.url()).href);
  await drop(page, { "project.json": await stored("project-1.json") });
  for (const each of [page, linked]) {
    await heading(each, "Old times");
    assert.equal((await viewOf(each)).actors.bo.hp, 27);
  }
});

test(
  "the site works offline, and takes up a new build",
  async (first, visit) => {
    const folder = await mkdtemp(`${tmpdir()}/attrition-`);
    await cp(new URL("../../build/site/", import.meta.url), folder, { recursive: true });
    const server = await serve(pathToFileURL(`${folder}/`));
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
    } finally {
      server.close();
      await rm(folder, { recursive: true });
    }
  },
  { serviceWorkers: "allow" },
);
