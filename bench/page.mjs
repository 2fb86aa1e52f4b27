import { launch } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { openSource } from "../tests/browser/support/site.js";
import { atMost, duelText, duration, figure, ratio } from "./measure.mjs";

const passes = 3;

/** Runs in the page: notes the first frame in which the table offers something to do. */
function watchForFirstFrame() {
  const find = (root) => {
    if (root.querySelector(".held[aria-disabled=false], .buttons [aria-disabled=false]"))
      return true;
    return [...root.querySelectorAll("*")].some(({ shadowRoot }) => shadowRoot && find(shadowRoot));
  };
  globalThis.firstFrame = new Promise((resolve) => {
    const look = () => (find(document) ? resolve(performance.now()) : requestAnimationFrame(look));
    look();
  });
}

/** Runs in the page: moves a slider, and gives the seconds until the first chart and the last. */
async function moveSlider(report, [slider, value]) {
  const frame = () => new Promise(requestAnimationFrame);
  const before = report.asked.draft;
  const began = performance.now();
  slider.value = value;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  const until = async (holds) => {
    while (!holds()) await frame();
    await frame();
    return (performance.now() - began) / 1000;
  };
  const first = await until(() => report.asked.draft !== before);
  return { first, last: await until(() => !report.running) };
}

async function visit(browser, url, workers) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  await context.addInitScript(watchForFirstFrame);
  await context.addInitScript((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
  }, workers);
  const page = await context.newPage();
  await page.goto(url);
  return { page, firstFrame: (await page.evaluate(() => globalThis.firstFrame)) / 1000 };
}

/** The best of each time, for the duel between random bots in the table's own report. */
async function followSlider(page, games) {
  await openSource(page, duelText);
  const report = page.locator("attrition-report");
  for (const bot of await report.getByLabel("played by").all()) await bot.selectOption("random");
  await report.getByRole("combobox", { name: "Games" }).selectOption(String(games));
  await page.getByRole("button", { name: "Simulate", exact: true }).click();
  await report.locator('.answer[aria-busy="false"] .findings').waitFor({ timeout: 0 });

  const slider = await page
    .locator('.control:has([name="fatigue.step"]) [type=range]')
    .elementHandle();
  const times = [];
  for (let pass = 0; pass < passes; pass++) {
    times.push(await report.evaluate(moveSlider, [slider, 2 - (pass % 2)]));
  }
  const best = (name) => Math.min(...times.map((time) => time[name]));
  return { first: best("first"), last: best("last") };
}

export async function page() {
  const server = await serve(new URL("../build/site/", import.meta.url));
  const browser = await launch();
  try {
    const firstFrames = [];
    const measure = async (workers, games) => {
      const { page, firstFrame } = await visit(browser, server.url, workers);
      firstFrames.push(firstFrame);
      return followSlider(page, games).finally(() => page.context().close());
    };
    const alone = await measure(1, 1_000_000);
    const together = await measure(2, 1_000_000);
    const slider = await measure(2, 100_000);
    return [
      ratio(
        "Games in the page, two workers against one",
        1e6 / together.last,
        1e6 / alone.last,
        1.7,
      ),
      figure("From a first visit to a playable frame", duration(Math.min(...firstFrames))),
      atMost("From a moved slider to a first chart", slider.first, 0.1, duration),
      atMost("From a moved slider to the full report on 100,000 duels", slider.last, 1, duration),
    ];
  } finally {
    await browser.close();
    server.close();
  }
}
