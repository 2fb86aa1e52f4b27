// The questions about good play as a designer waits for them: by the clock, on every core, and
// with no bot trained yet.
import { goTo } from "../tests/browser/support/bench.js";
import { launch } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { openSource } from "../tests/browser/support/site.js";
import { atMost, code, duration, table } from "./markdown.mjs";
import { run } from "./programs.mjs";
import { duelOfKinds, inRoot, shipped, workloads } from "./rulesets.mjs";

const secondsSince = (began) => (performance.now() - began) / 1000;

function natively(question, { file }) {
  const began = performance.now();
  run(inRoot("build/native/attrition"), [question, file, "--json"], { ATTRITION_CACHE: "" });
  return secondsSince(began);
}

/** From opening the Lab to its first look, and to the first findings that rest on the learner. */
async function onThePage(browser, url, { text }) {
  const page = await browser.newPage();
  try {
    await page.goto(`${url}#edit`);
    await openSource(page, text);
    const began = performance.now();
    await goTo(page, "Lab");
    const shown = async (selector) => {
      await page.locator(`attrition-review ${selector}`).first().waitFor({ timeout: 0 });
      return secondsSince(began);
    };
    return { look: await shown(".finding"), findings: await shown(".verdict") };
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
