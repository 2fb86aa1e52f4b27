// How the elements behave in someone else's page. In all of these they come from another origin,
// which gives `.wasm` the wrong type.
import assert from "node:assert/strict";
import { heard, hostTests, wasmFetched } from "./support/host.js";
import { button, phone } from "./support/site.js";

const test = hostTests();

const game = `<attrition-game ruleset="fatigue-duel" controls="fatigue.step"></attrition-game>`;
const meters = `<attrition-game ruleset="breaking-point" show="hp stress" versus="lights_out"></attrition-game>`;
const chart = (games = 100) =>
  `<attrition-chart ruleset="fatigue-duel" games="${games}" bots="random" controls="fatigue.step"></attrition-chart>`;

test("figures load when scrolled near, and share one engine", async ({ page, open, requests }) => {
  await open(`<p style="height: 5000px"></p>${game}${meters}`);
  await page.getByText("Loading…").first().waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  assert.deepEqual(wasmFetched(requests), []);
  await page.locator("attrition-game").last().scrollIntoViewIfNeeded();
  await heard(page, "ready", 2);
  assert.deepEqual(wasmFetched(requests), ["attrition-table.bin"]);
  assert.equal(await page.evaluate(() => globalThis.notes.memories.length), 1);
});

test("they work under a strict policy, where a chart can have no workers", async ({
  page,
  open,
  host,
  store,
}) => {
  host.headers = { "content-security-policy": `script-src ${store.url} 'wasm-unsafe-eval'` };
  await open(game + chart());
  await button(page, "End turn").click();
  await heard(page, "step");
  assert.equal((await heard(page, "report"))[0].report.games, 100);
  await page.locator("attrition-figure svg").first().waitFor();
});

test("they take no keys, scroll, address, globals or storage, and ask no one else", async ({
  page,
  open,
  host,
  store,
  requests,
}) => {
  await open(`<input aria-label="Comment"><div id="place"></div><p style="height: 5000px"></p>`);
  const traces = () =>
    page.evaluate(async () => ({
      kept: [
        document.cookie,
        localStorage.length,
        sessionStorage.length,
        await indexedDB.databases(),
        await caches.keys(),
      ],
      place: [location.href, history.length, scrollY, document.title],
      styles: document.styleSheets.length + document.adoptedStyleSheets.length,
    }));
  const untouched = await traces();
  await page.getByLabel("Comment").focus();
  await page
    .locator("#place")
    .evaluate((place, html) => place.insertAdjacentHTML("afterend", html), game + chart());
  await heard(page, "ready", 2);
  await page.keyboard.type("end 1");
  assert.equal(await page.getByLabel("Comment").inputValue(), "end 1");

  await button(page, "End turn").press("Enter");
  await heard(page, "step", 2);
  await heard(page, "report");
  await page.locator("attrition-figure svg").first().waitFor();
  assert.deepEqual(await traces(), untouched);
  const globals = await page.evaluate(() => {
    const frame = document.body.appendChild(document.createElement("iframe"));
    return Object.keys(globalThis).filter((name) => !(name in frame.contentWindow));
  });
  assert.deepEqual(
    globals.filter((name) => !/^(0|notes)$|playwright/i.test(name)),
    [],
  );
  assert.deepEqual(
    requests.filter((url) => !url.includes(host.url) && !url.includes(store.url)),
    [],
  );
});

test("removing figures ends their workers and frees the engine", async ({ page, open }) => {
  const started = page.waitForEvent("worker");
  await open(game + chart(1e9));
  await started;
  await heard(page, "ready", 2);
  await page.getByText(/of 1,000,000,000 games/).waitFor();
  const ended = page.workers().map((worker) => new Promise((done) => worker.on("close", done)));
  await page.evaluate(() => document.querySelector("main").replaceChildren());
  await Promise.all(ended);
  await page.waitForTimeout(400); // A cancelled task is given a moment to end by itself.
  await page.requestGC();
  const alive = await page.evaluate(
    () => globalThis.notes.memories.filter((memory) => memory.deref()).length,
  );
  assert.deepEqual([alive, page.workers().length], [0, 0]);
});

test("figures that come and go do not grow the engine that others are using", async ({
  page,
  open,
}) => {
  await open(game);
  await heard(page, "ready");
  const [early, late] = await page.evaluate(async (html) => {
    const sizes = [];
    for (let count = 0; count < 40; count++) {
      document.body.insertAdjacentHTML("afterbegin", html);
      await new Promise((done) => addEventListener("attrition-ready", done, { once: true }));
      document.body.firstChild.remove();
      sizes.push(globalThis.notes.memories[0].deref().buffer.byteLength);
    }
    return [sizes[3], sizes.at(-1)];
  }, meters);
  assert.equal(late, early);
});

test(
  "they fit 320 px, in the host's font and colours",
  async ({ page, open }) => {
    await open(`<style>
    main { font-family: monospace; --attrition-surface: rgb(1, 2, 3); }
    ::part(controls) { border-radius: 1px; }
  </style>${game}${meters}${chart()}`);
    await heard(page, "report");
    await heard(page, "ready", 3);
    await page.locator("attrition-figure svg").first().waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.width);
    const style = (selector, name) =>
      page
        .locator(selector)
        .first()
        .evaluate((part, key) => getComputedStyle(part)[key], name);
    assert.equal(await style("attrition-table .foot", "fontFamily"), "monospace");
    assert.equal(await style("attrition-table .foot", "backgroundColor"), "rgb(1, 2, 3)");
    assert.equal(await style(".controls", "borderRadius"), "1px");
  },
  { viewport: { width: phone.width, height: 4000 } },
);
