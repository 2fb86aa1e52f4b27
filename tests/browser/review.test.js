// The Lab's questions about good play, and what a designer writes there.
import assert from "node:assert/strict";
import { load } from "attrition-engine";
import { looping, sparring, tiny } from "../js/support/sparring.js";
import { assertAccessible } from "./support/axe.js";
import { alert, downloaded, enter, goTo, saved, sourceOf } from "./support/bench.js";
import { ask, figure, findings, forbidTrainingHere, labPage, question } from "./support/lab.js";
import { button, openSource, phone, siteTests } from "./support/site.js";
import { viewOf } from "./support/table.js";

const engine = await load();
const test = siteTests();

const exhibit = (page, words) => page.locator(".exhibit").filter({ hasText: words });
const finished = (page) => page.locator('.answer[aria-busy="false"] .exhibit').first().waitFor();
const fits = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

test("a planted card leads through its finding and the suggested price to a fair game", async (page) => {
  await forbidTrainingHere(page);
  await openSource(page, sparring());
  await goTo(page, "Lab");
  await page.locator(".first-look").waitFor();
  await exhibit(page, "Wins go to Red").waitFor();

  await question(page, "Review", { bot: "quick", games: "1000" });
  await exhibit(page, /Needs attention\s*The game favours Red/).waitFor();
  assert.equal(await page.locator(".first-look").count(), 0);
  const strong = exhibit(page, /Haymaker is too strong.* about average at a price of/);
  await strong.locator("svg").getByText("Haymaker", { exact: true }).waitFor();
  await page.locator(".verdict").filter({ hasNotText: "each card" }).waitFor();
  await button(page, "Cancel")
    .click({ timeout: 500 })
    .catch(() => {}); // It may be over already.
  const [, price] = (await strong.textContent()).match(/price of (\d+), not 1/);

  await button(strong, "Watch a game").click();
  await button(page, "Back to my game").waitFor();
  const { line } = await page
    .locator("attrition-table")
    .evaluate(({ match }) => ({ line: match.line }));
  assert.ok(line.some(({ action }) => action.startsWith("play haymaker")));
  await page.goBack();

  await button(strong, "Try it on the same luck").click();
  await strong.getByText(/With the change: .*wins for Red fall by/).waitFor();
  assert.equal(await sourceOf(page), sparring());
  await button(strong, "Apply this change").click();
  await alert(page, `Changed in the rules: Haymaker: Cost from 1 to ${price}.`);
  assert.equal(await sourceOf(page), sparring({ price }));

  await page.locator(".verdict").filter({ hasText: "Nothing looks wrong" }).waitFor();
  const [, wins] = (await exhibit(page, "Wins go to Red").textContent()).match(/Red in ([\d.]+)%/);
  assert.ok(Math.abs(wins - 50) < 7, wins);

  await button(page, "Undo").click();
  assert.equal(await sourceOf(page), sparring());
});

test(
  "the review is the engine's, and saves as one page in which names stay text",
  async (page) => {
    const name = `</title></style><img src=x onerror=alert(1)>"&`;
    const source = `name = '${name}'\n${looping}cards.juggle.name = '${name}'`;
    await openSource(page, source);
    await question(page, "Review", { bot: "greedy" });
    await enter(page.getByLabel("Also measure"), "bo.hp");
    await finished(page);
    const review = await engine.ruleset(source).review({ games: 100, bots: "greedy" });
    const sentences = review.findings.map(({ text }) => text).sort();
    const told = async (within, link) =>
      (await within.locator(".finding").allTextContents())
        .map((text) => text.replace(link, "").trim())
        .sort();
    assert.deepEqual(await told(page, "Watch a game"), sentences);
    await figure(page, "bo.hp, at the end").locator("svg").waitFor();
    await assertAccessible(page);
    assert.ok(await fits(page));

    const file = await downloaded(page, "Save as a page");
    const reader = await page.context().newPage();
    const requests = [];
    reader.on("request", (request) => requests.push(request.url()));
    await reader.setContent(file);
    assert.equal(await reader.title(), `${name}: review`);
    assert.deepEqual(await told(reader, "Save a game"), sentences);
    assert.equal(await reader.locator("img, script").count(), 0);
    assert.ok((await reader.locator("svg").count()) > 1);
    assert.deepEqual(requests, []);
    const game = decodeURIComponent(
      (await reader.getByRole("link").first().getAttribute("href")).replace(/^.*?,/, ""),
    );
    assert.ok(engine.replay(game).view().step > 0);
  },
  { viewport: phone, colorScheme: "dark" },
);

test("cards, matchups, skill and combos each give the engine's answer, with a picture", async (page) => {
  await forbidTrainingHere(page);
  await openSource(page, tiny);
  const rules = engine.ruleset(tiny);
  const pictures = {
    Cards: "Red: what each card",
    Matchups: "each row beats",
    Skill: "ever better players",
  };
  for (const [name, title] of Object.entries(pictures)) {
    await question(page, name, { bot: "greedy" });
    assert.deepEqual(
      await findings(page),
      (await rules[name.toLowerCase()]({ games: 100, bots: "greedy" })).findings,
    );
    await figure(page, title).locator("svg").waitFor();
    await assertAccessible(page);
  }
  await goTo(page, "Play");
  await openSource(page, looping);
  await labPage(page, "Matchups");
  await page.getByText("This takes two or more named decks").waitFor();
  await question(page, "Combos");
  await button(page, "Watch the loop of Juggle").click();
  await button(page, "Back to my game").waitFor();
});

test("a question shows a first look while the learner trains, and its games are the learner's", async (page) => {
  await forbidTrainingHere(page);
  await openSource(page, sparring());
  await question(page, "Simulate", { bot: "learner" });
  await button(page, "Run").click();
  await page.locator(".first-look").waitFor();
  await page.getByText(/Learning the game: [1-9]/).waitFor();
  await button(page, "Cancel").click();
  await page.getByRole("status").filter({ hasText: "Red by the greedy bot" }).waitFor();

  await question(page, "Simulate", { bot: "quick" });
  const run = { games: 100, bots: "quick" };
  const rules = engine.ruleset(sparring());
  const report = await rules.simulate(run);
  assert.deepEqual(await findings(page), report.findings);
  assert.equal(await page.locator(".first-look").count(), 0);
  const [game] = report.tables.lengths.rows[0].examples;
  await figure(page, "When it ends").locator('[data-index="0"]').dispatchEvent("click");
  await button(page, `Watch game ${game}`).click();
  await button(page, "Back to my game").waitFor();
  const line = await page
    .locator("attrition-table")
    .evaluate(({ match }) => match.line.map(({ action }) => action));
  assert.deepEqual(line, rules.recording(game, run).actions);
});

test("a kept version is weighed against the present one", async (page) => {
  await question(page, "Versions");
  await page.getByText("There is no earlier version yet").waitFor();
  await enter(page.locator('[name="fatigue.step"]'), "9");
  await saved(page);
  await question(page, "Versions");
  await enter(page.getByLabel("Also measure"), "round");
  const newer = engine.ruleset("fatigue-duel", { set: { "fatigue.step": 9 } });
  const weighed = await engine
    .ruleset("fatigue-duel")
    .compare({ newer, games: 100, bots: "random" });
  assert.deepEqual(await ask(page), weighed.findings);
  await figure(page, "round, at the end").locator("svg").waitFor();

  await button(
    figure(page, "Side by side").getByRole("row", { name: "Before" }),
    "Watch game 0",
  ).click();
  await button(page, "Back to my game").waitFor();
  assert.equal(
    await page
      .locator("attrition-table")
      .evaluate(({ match }) => match.rules.control("fatigue.step").value),
    1,
  );
});

test("a played game becomes a test, which is run at each edit", async (page) => {
  const source = tiny
    .replace('["bo"] }', '["bo"], bot = "pass" }')
    .replace('hp = 3, deck = "light"', 'hp = 3, deck = "heavy"');
  await openSource(page, source);
  await page.locator('[data-offer^="play hook"]').first().click();
  assert.equal((await viewOf(page)).actors.bo.hp, 1);
  await labPage(page, "Tests");
  assert.ok(await page.getByLabel("Bo: hp 1").isChecked());
  await page.getByLabel("Call it").fill("A hook <b>hurts</b>");
  await page.getByLabel("Or a condition").fill("ada.hp == 99");
  await button(page, "Keep this as a test").click();
  await alert(page, "It was not kept, since it fails now: expected ada.hp == 99, but ada.hp is 3");
  await page.getByLabel("Or a condition").fill("");
  await button(page, "Keep this as a test").click();
  await page.getByText("1 of 1 passes.").waitFor();
  await assertAccessible(page);
  const tested = await sourceOf(page);
  assert.equal(engine.ruleset(tested).test().passed, 1);

  await goTo(page, "Play");
  await openSource(page, tested.replace("damage 2", "damage 1"));
  await alert(page, /A hook <b>hurts<\/b>.* fails: expected bo.hp == 1, but bo.hp is 2/);
  await labPage(page, "Tests");
  await button(page, "Remove A hook <b>hurts</b>").click();
  await page.getByRole("alert").waitFor({ state: "detached" });
  await button(page, "Put it back").click();
  await page.getByText("0 of 1 pass.").waitFor();
});

test("a strategy is picked together by name, and plays in matchups and at the table", async (page, visit) => {
  await openSource(page, sparring());
  await labPage(page, "Strategies");
  await page.getByLabel("New strategy").fill("Big swings");
  await button(page, "Add").click();
  const form = page.getByRole("group", { name: "Big swings" });
  await form.getByLabel("Add a preference").selectOption({ label: "Play Jab" });
  await form.getByLabel("Add a preference").selectOption({ label: "Play Kick" });
  await button(form, "Move up: play kick").click();
  await form.getByLabel("Add a ban").selectOption({ label: "Play Cross" });
  await enter(form.getByRole("textbox").first(), "hpp < 5");
  await alert(page, /Nothing was changed: .*did you mean "hp"/);
  await enter(form.getByRole("textbox").first(), "hp < 5");
  await assertAccessible(page);
  assert.deepEqual(
    engine
      .ruleset(await sourceOf(page))
      .start()
      .record().ruleset.bots.big_swings,
    {
      name: "Big swings",
      prefer: ["play kick if hp < 5", "play jab"],
      never: ["play cross"],
      else: "greedy",
    },
  );
  await button(page, "Play them against each other").click();
  assert.match((await findings(page))[0], /Quick .* against Big swings/i);

  await goTo(page, "Play");
  await page.locator('select[data-side="blue"]').selectOption({ label: "Big swings" });
  await saved(page);
  const later = await visit(page.url(), page.context());
  assert.equal(await later.locator('select[data-side="blue"]').inputValue(), "big_swings");
});
