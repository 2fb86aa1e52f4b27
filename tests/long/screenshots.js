// The manual's pictures. `playtest` and `review` take the steps of docs/first-hour.md, so they fail
// when the page no longer has a button that it names.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { goTo, rename } from "../browser/support/bench.js";
import { launch } from "../browser/support/chromium.js";
import { serve } from "../browser/support/server.js";
import { button, openRuleset } from "../browser/support/site.js";
import { settled } from "../browser/support/table.js";

const docs = new URL("../../docs/", import.meta.url);
const [, sheet] = /```csv\n([^`]*)/.exec(await readFile(new URL("first-hour.md", docs), "utf8"));
const minutes = 60_000;

const padded = ({ x, y, width, height }) => ({
  x: x - 12,
  y: y + 1,
  width: width + 24,
  height: height + 8,
});

/** Writes the window, or just one part of the page. */
async function photograph(page, name, part) {
  await page.mouse.move(0, 0);
  await part?.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = part ? padded(await part.boundingBox()) : { x: 0, y: 0, ...page.viewportSize() };
  const scrolled = await page.evaluate(() => scrollY);
  // Playwright itself cannot write WebP, which is a quarter of the size of PNG.
  const browser = await page.context().newCDPSession(page);
  const { data } = await browser.send("Page.captureScreenshot", {
    format: "webp",
    quality: 72,
    clip: { ...box, y: box.y + scrolled, scale: 1.25 },
  });
  await writeFile(new URL(`images/${name}.webp`, docs), data, "base64");
  console.log(`docs/images/${name}.webp`);
}

const sees = (page, text) => page.getByText(text).first().waitFor();
const held = (page, name) => page.locator(".hand .held", { hasText: name }).first();
const choose = (page, name, label) =>
  page.getByRole("combobox", { name, exact: true }).last().selectOption({ label });

/** Has the Easy bot take the person's actions, until their turn in `round` has begun. */
function playUntil(page, round) {
  return page.locator("attrition-table").evaluate(async ({ match }, last) => {
    for (;;) {
      while (!match.awaitsViewer && !match.view.result)
        await new Promise((resolve) => setTimeout(resolve));
      if (match.view.round >= last || match.view.result) return;
      const game = match.rules.start({ seed: match.seed });
      for (const { action } of match.line.slice(0, match.view.step)) game.apply(action);
      match.act(game.suggest("greedy"));
    }
  }, round);
}

async function pasteTheSheet(page) {
  await page.getByRole("button", { name: "Bring a sheet" }).click();
  await page.getByLabel("Paste cells").fill(sheet);
  await sees(page, "40 cards of 12 kinds in 2 decks: 10 fully simulated, 2 partly");
}

async function explainShelter(page) {
  await goTo(page, "Edit");
  await button(page, "Words").click();
  await page.getByRole("button", { name: "Explain" }).click();
  await choose(page, "Add a step", "Give [someone] [number] [stat or track]");
  await choose(page, "What", "armor");
}

async function teachIt(page) {
  await button(page, "Teach it").click();
  await sees(page, "12 of 12 cards are fully simulated.");
  await rename(page, "Orchard and Marsh");
}

const parts = {
  async playtest(page) {
    await photograph(page, "games");
    await pasteTheSheet(page);
    await photograph(page, "import");
    await button(page, "Import and play").click();

    await held(page, "Windfall Wasp").click();
    await button(page, "End turn").click();
    await sees(page, "Round 2");
    await settled(page);
    await held(page, "Hedgerow").click();
    await sees(page, "Do this by hand: Shelter 3");
    await choose(page, "Value", "Player: Armor");
    await page.getByLabel("Becomes").fill("3");
    await photograph(page, "by-hand");
    await button(page, "Set").click();
    await button(page, "Done").click();
    await page.getByRole("group", { name: "Windfall Wasp" }).first().click();
    await page.locator(".aim").first().click();
    await page.locator(".step", { hasText: "Windfall Wasp uses Attack" }).waitFor();
    for (const name of ["Hint", "Undo"]) await button(page, name).waitFor();

    await explainShelter(page);
    await photograph(page, "teach");
    await teachIt(page);

    await goTo(page, "Play");
    await playUntil(page, 5);
    await photograph(page, "table");

    await goTo(page, "Edit");
    await button(page, "Cards").click();
    await page.locator("[data-card=leech_bite]").click();
    await photograph(page, "edit-card");
    await button(page, "Text").click();
    await page.locator(".cm-content").click();
    await page.keyboard.press("Control+End");
    await page.keyboard.insertText('\n[cards.stone]\neffect = "damge 2"\n');
    await sees(page, "The table keeps the last rules that worked.");
    await page.getByRole("button", { name: /^Line/ }).click();
    await photograph(page, "edit-text");
  },

  async review(page) {
    await pasteTheSheet(page);
    await button(page, "Import and play").click();
    await explainShelter(page);
    await teachIt(page);

    await goTo(page, "Lab");
    await page.locator('.answer[aria-busy="false"] .verdict').waitFor({ timeout: 15 * minutes });
    console.log((await page.locator(".answer :is(.verdict, .finding)").allInnerTexts()).join("\n"));
    await photograph(page, "review");

    const finding = page.locator(".exhibit", { hasText: "Bog King is too strong" });
    await button(finding, "Try it on the same luck").click();
    await button(finding, "Apply this change").waitFor({ timeout: 5 * minutes });
    await photograph(page, "trial", finding);
    const trial = await finding.locator("attrition-trial svg text").allTextContents();
    const share = Number.parseFloat(trial.findLast((label) => /\.\d%/.test(label)));
    assert.ok(
      Math.abs(share - 50) <= 12,
      `the page says close to half, but Orchard wins ${share}%`,
    );
    await button(finding, "Apply this change").click();

    await goTo(page, "Print");
    await sees(page, "40 cards on 5 pages.");
    await button(page, "Print, or save as PDF").waitFor();
    await page.getByLabel("Which cards").selectOption({ label: "One of each" });
    await photograph(page, "print");
    await goTo(page, "Share");
    await button(page, "Copy link").waitFor();
    await goTo(page, "Projects");
    await button(page, "Save as a file").waitFor();
  },

  async screens(page) {
    await goTo(page, "Play");
    for (const [ruleset, round, name] of [
      ["minion-duel", 6, "units"],
      ["breaking-point", 5, "stress"],
      ["disaster-dungeon", 10, "dungeon"],
      ["lost-cards", 3, "party"],
    ]) {
      await openRuleset(page, ruleset);
      await playUntil(page, round);
      await photograph(page, name);
    }
  },
};

const server = await serve(new URL("../../build/site/", import.meta.url));
const browser = await launch();
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
    const page = await browser.newPage({
      viewport: { width: 1200, height: 750 },
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    await page.goto(server.url);
    await sees(page, "Bring a sheet");
    await page.locator("attrition-site").evaluate(({ autosave }) => {
      autosave.project.games.pace = 0;
    });
    await parts[name](page);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
