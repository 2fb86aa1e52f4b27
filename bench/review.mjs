// The questions about good play as a designer waits for them: by the clock, on every core, and
// with no bot trained yet.
import { launch } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { openSource } from "../tests/browser/support/site.js";
import { atMost, code, duration, table } from "./markdown.mjs";
import { run } from "./programs.mjs";
import { duelOfKinds, inRoot, shipped, workloads } from "./rulesets.mjs";

function natively(question, { file }) {
  const began = performance.now();
  run(inRoot("build/native/attrition"), [question, file, "--json"], { ATTRITION_CACHE: "" });
  return (performance.now() - began) / 1000;
}

/** Runs in the page. */
async function openTheLab(button) {
  const has = (root, selector) =>
    root.querySelector(selector) ||
    [...root.querySelectorAll("*")].some(
      ({ shadowRoot }) => shadowRoot && has(shadowRoot, selector),
    );
  const began = performance.now();
  const shown = async (selector) => {
    while (!has(document, selector)) await new Promise((resolve) => setTimeout(resolve, 50));
    return (performance.now() - began) / 1000;
  };
  button.click();
  return { look: await shown(".finding"), findings: await shown(".verdict") };
}

/** From opening the Lab to its first look, and to the first findings that rest on the learner. */
async function onThePage(browser, url, { text }) {
  const page = await browser.newPage();
  try {
    await page.goto(`${url}#play`);
    await openSource(page, text);
    const lab = page
      .getByRole("navigation", { name: "Screens" })
      .getByRole("button", { name: "Lab" });
    return await lab.evaluate(openTheLab, undefined, { timeout: 0 });
  } finally {
    await page.close();
  }
}

const isDuel = ({ text }) => text.includes("player = true");
const judged = (seconds, most) => `${duration(seconds)} (${atMost(seconds, most, duration)})`;

export async function review(asked) {
  const server = await serve(new URL("../build/site/", import.meta.url));
  const browser = await launch();
  try {
    const row = table("The review", [
      "Ruleset",
      "The command",
      "The page's first look",
      "Its first findings by the learner",
    ]);
    for (const ruleset of asked.length > 0 ? workloads(asked) : shipped().filter(isDuel)) {
      const whole = natively("review", ruleset);
      const { look, findings } = await onThePage(browser, server.url, ruleset);
      row(code(ruleset.name), judged(whole, 60), judged(look, 1), judged(findings, 15));
    }
  } finally {
    await browser.close();
    server.close();
  }
  const seconds = natively("cards", duelOfKinds(60));
  table("Card worth", ["What", "The command"])("A duel of 60 kinds of card", judged(seconds, 120));
}
