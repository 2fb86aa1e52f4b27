import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { enter, goTo } from "./support/bench.js";
import { question } from "./support/lab.js";
import { button, siteTests } from "./support/site.js";
import { logText, viewOf } from "./support/table.js";

const test = siteTests();
const sheet = await readFile(new URL("../sheets/two-factions.tsv", import.meta.url), "utf8");

const choose = (within, name, label) =>
  within.getByRole("combobox", { name, exact: true }).last().selectOption({ label });
const sees = (page, text) => page.getByText(text).first().waitFor();

async function playByHand(page) {
  await page.locator(".hand .held", { hasText: "Kindle" }).filter({ hasText: "By hand" }).click();
  await sees(page, /played Kindle. Do this by hand: \+1 Action, \+2 Coins/);
  const panel = await page.getByLabel("To do by hand").boundingBox();
  const log = await page.getByRole("group", { name: "Log" }).boundingBox();
  assert.ok(log.y >= panel.y + panel.height && log.height > 200, "the log stays in sight");
  await choose(page, "Value", "Player: Mana");
  await page.getByLabel("Becomes").fill("3");
  await button(page, "Set").click();
  await button(page, "Add a counter").click();
  await button(page, "Roll").click();
  await button(page, "Done").click();
  const { actors, tracks } = await viewOf(page);
  assert.deepEqual([actors.player.mana, actors.player.tracks.counters], [3, 1]);
  assert.ok(tracks.die >= 1 && tracks.die <= 6);
  assert.equal((await logText(page)).filter((line) => line.endsWith("(by hand).")).length, 3);
}

async function teachTwoPhrases(page) {
  await goTo(page, "Edit");
  await button(page, "Not fully simulated: 6 cards.").click();
  await button(page, "Explain Freeze it").click();
  await choose(page, "Add a step", "Give [someone] [number] [stat or track]");
  await choose(page, "Who", "the target");
  await choose(page, "What", "missed turns");
  await button(page, "Teach it").click();
  await sees(page, "20 of 25 cards are fully simulated. That completed 1 card.");

  await button(page, "Explain Flying").click();
  await choose(page, "They are", "another word for a keyword that the game has");
  await choose(page, "Keyword", "Stealth");
  await button(page, "Teach it").click();
  await sees(page, "21 of 25 cards are fully simulated.");
}

async function makeDreadEndTheGame(page) {
  const section = (name) =>
    page.locator("details", { has: page.locator("> summary", { hasText: name }) }).last();
  await button(page, "Rules").click();
  await page.locator("summary", { hasText: "Tracks" }).click();
  await section("Tracks").getByLabel("Name of a new one").fill("Dread");
  await button(section("Tracks"), "Add").click();
  await choose(section("Dread"), "Scope", "Game");

  await page.locator("summary", { hasText: /^Rules/ }).click();
  await button(section(/^Rules/), "Add one").click();
  await choose(section("When a round ends"), "Add a step", "The game's [track] rises by [number]");
  await choose(section("When a round ends"), "Track", "Dread");
  await button(section(/^Rules/), "Add one").click();
  await section("When a round ends")
    .locator(".wording select")
    .first()
    .selectOption({ label: "[track] rises to [number]" });
  const rule = section(/When .* rises to/);
  await choose(rule, "Track", "Dread");
  await enter(rule.getByLabel("How many", { exact: true }), "9");
  await choose(rule, "Add a step", "End the game in a tie");

  await goTo(page, "Play");
  for (let round = 1; round <= 9 && !(await viewOf(page)).result; round++) {
    await page.locator("attrition-table").evaluate(async ({ match }) => {
      match.seat("blue", "pass");
      while (!match.awaitsViewer) await new Promise((resolve) => setTimeout(resolve));
      match.act("end");
      while (!match.awaitsViewer && !match.view.result)
        await new Promise((resolve) => setTimeout(resolve));
    });
  }
  const { result, tracks } = await viewOf(page);
  assert.deepEqual([result.winner, tracks.dread], [null, 9]);
}

async function readTheReview(page) {
  await question(page, "Review", { bot: "greedy" });
  const findings = page.locator('.answer[aria-busy="false"] .exhibit .finding');
  await findings.first().waitFor({ timeout: 120_000 });
  const told = (await findings.allTextContents()).join("\n");
  assert.match(told, /Wins go to Ember in .* and to Tide in/);
  assert.match(told, /Every game ends.* past round 9/, "the new rule is what bounds it");
}

test("a designer who types no code and no id goes from a sheet to a taught, changed, reviewed and printed game", async (page) => {
  await goTo(page, "Import");
  await page.getByLabel("Paste cells").fill(sheet);
  await sees(page, "50 cards of 25 kinds in 2 decks: 19 fully simulated");
  await button(page, "Import and play").click();

  await playByHand(page);
  await teachTwoPhrases(page);
  await makeDreadEndTheGame(page);
  await readTheReview(page);

  await goTo(page, "Import");
  await page
    .getByLabel("Paste cells")
    .fill(sheet.replace("Ember\t4\t4\t5\t2", "Ember\t5\t4\t7\t3"));
  await sees(page, "Ash Golem: cost 4 → 5; health 5 → 7");
  await sees(page, "Ember, its cards: Ash Golem 2 → 3");
  await sees(page, "21 fully simulated");
  await button(page, "Update and play").click();

  await goTo(page, "Print");
  await sees(page, "51 cards on 6 pages.");
  const golems = page.locator("attrition-print .page .card", { hasText: "Ash Golem" });
  assert.equal(await golems.count(), 3);
  assert.match(
    await golems.first().textContent(),
    /Ash Golem\s+5\s+Creature.*Strength 4.*Hit points 7/s,
  );
  await sees(page, "As soon as Dread is at least 9, the game ends in a tie.");
});
