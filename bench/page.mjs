// The page as a visitor uses it: `greedy` and its default number of games, timed by the clock.
import { launch } from "../tests/browser/support/chromium.js";
import { ask, question } from "../tests/browser/support/lab.js";
import { crowded } from "../tests/browser/support/rulesets.js";
import { serve } from "../tests/browser/support/server.js";
import { openSource } from "../tests/browser/support/site.js";
import { amount, atLeast, atMost, code, digits, duration, table } from "./markdown.mjs";
import { frozen, workloads } from "./rulesets.mjs";

const passes = 3;
const moves = 21;
const usualRulesets = ["fatigue-duel", "lost-cards", "breaking-point", "minion-duel", "settlers"];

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
async function moveSlider(report, [slider, steps]) {
  const frame = () => new Promise(requestAnimationFrame);
  const before = report.asked.draft;
  const began = performance.now();
  slider.stepUp(steps);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  const until = async (holds) => {
    while (!holds()) await frame();
    await frame();
    return (performance.now() - began) / 1000;
  };
  const first = await until(() => report.asked.draft !== before);
  return { first, last: await until(() => !report.isRunning) };
}

/** Runs in the page: attacks, and gives the seconds until the frame that shows it has been painted. */
async function drawMove(table) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const { match } = table;
  match.goTo(0);
  await painted();
  const began = performance.now();
  match.act(match.view.actions.find(({ ability }) => ability).text);
  await painted();
  return (performance.now() - began) / 1000;
}

/** The median time of a move with fourteen units on the table, and motion on. */
async function crowdedMove(page) {
  await openSource(page, crowded);
  const times = [];
  for (let move = 0; move < moves; move++)
    times.push(await page.locator("attrition-table").evaluate(drawMove));
  return times.sort((a, b) => a - b)[moves >> 1];
}

async function visit(browser, url, workers) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  await context.addInitScript(watchForFirstFrame);
  await context.addInitScript((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
  }, workers);
  const page = await context.newPage();
  await page.goto(`${url}#play`);
  return { page, firstFrame: (await page.evaluate(() => globalThis.firstFrame)) / 1000 };
}

/** The best of each time, as the ruleset's first slider moves one step and back again. */
async function followSlider(page, { text }) {
  await openSource(page, text);
  const report = page.locator("attrition-report");
  await question(page, "Simulate", { bot: "greedy", games: "1000" });
  await ask(page);

  const slider = await page.locator(".control [type=range]").first().elementHandle();
  const step = await slider.evaluate(({ value, max }) => (value === max ? -1 : 1));
  const times = [];
  for (let pass = 0; pass < passes; pass++) {
    times.push(await report.evaluate(moveSlider, [slider, pass % 2 === 0 ? step : -step]));
  }
  const best = (name) => Math.min(...times.map((time) => time[name]));
  const { games, bots } = await report.evaluate(({ asked }) => asked.result);
  return { first: best("first"), last: best("last"), games, bots: new Set(Object.values(bots)) };
}

export async function page(asked) {
  const server = await serve(new URL("../build/site/", import.meta.url));
  const browser = await launch();
  const firstFrames = [];
  const measure = async (ruleset, workers) => {
    const { page, firstFrame } = await visit(browser, server.url, workers);
    firstFrames.push(firstFrame);
    return followSlider(page, ruleset).finally(() => page.context().close());
  };
  try {
    const sliderRow = table("The page: from a moved slider, with two workers", [
      "Ruleset",
      "Games",
      "To the full report",
      "To a first chart",
      "Target",
    ]);
    for (const ruleset of workloads(asked, usualRulesets)) {
      const { first, last, games, bots } = await measure(ruleset, 2);
      const played = `${amount(games)} by ${[...bots].map(code).join(" and ")}`;
      sliderRow(
        code(ruleset.name),
        played,
        duration(last),
        duration(first),
        atMost(first, 0.1, duration),
      );
    }

    const row = table("The page: starting, drawing, and sharing the work", [
      "What",
      "Measured",
      "Target",
    ]);
    const ruleset = frozen("breaking-point");
    const gain = (await measure(ruleset, 1)).last / (await measure(ruleset, 2)).last;
    row("From opening Play to a playable frame", duration(Math.min(...firstFrames)));
    const move = await crowdedMove((await visit(browser, server.url, 2)).page);
    row(
      "From a move to its frame, with fourteen units",
      duration(move),
      atMost(move, 0.05, duration),
    );
    row("`breaking-point`: two workers against one", digits(gain), atLeast(gain, 1.7));
  } finally {
    await browser.close();
    server.close();
  }
}
