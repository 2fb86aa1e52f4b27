// Whatever takes a game off the table, it can be had back.
import assert from "node:assert/strict";
import { enter, saved } from "./support/bench.js";
import { duel } from "./support/rulesets.js";
import { button, openSource, siteTests } from "./support/site.js";
import { settled, viewOf } from "./support/table.js";

const test = siteTests({ painted: false });

const source = duel(`controls = ["cards.jab.cost"]
variants.tough = { description = "Bo is tough.", actors.bo.hp = 50 }`);

test("a new game, a variant, a rewind and a rule change each keep the game and its notes", async (page) => {
  await openSource(page, source);
  await page.locator('[data-offer="play jab"]').click();
  await button(page, "Playtest tools").click();
  await page.getByLabel("Note", { exact: true }).fill("Jab is dull");
  await button(page, "Add note").click();
  const isBack = async () => {
    const { step, actors } = await viewOf(page);
    assert.deepEqual([step, actors.bo.hp], [1, 8]);
    assert.equal(await page.locator(".notes li span").textContent(), "Jab is dull");
    assert.equal(await page.getByLabel("Seed").inputValue(), "1");
  };

  const cost = page.locator('[name="cards.jab.cost"]');
  for (const [leave, mend] of [
    [() => button(page, "New game").click()],
    [
      async () => {
        await page.getByLabel("Variant").selectOption("tough");
        assert.equal(await page.locator(".intro").textContent(), "Tough: Bo is tough.");
      },
    ],
    [
      async () => {
        await button(page, "Undo").click();
        await button(page, "End turn").click();
        await settled(page);
      },
    ],
    [() => enter(cost, "5"), () => enter(cost, "1")],
  ]) {
    await leave();
    await page.getByText("The game that was here is kept, with 1 note.").waitFor();
    await mend?.();
    await button(page, "Go back to it").click();
    await isBack();
  }

  await page.getByRole("button", { name: "Remove the note" }).click();
  await button(page, "Put back the note that you removed").click();
  await button(page, "New game").click();
  await page.getByLabel("Pace").selectOption("Quick");
  await saved(page);
  await page.reload();
  assert.equal(await page.getByLabel("Pace").inputValue(), "200");
  await button(page, "Playtest tools").click();
  await page.getByText("2 earlier games").click();
  await button(page, "Seed 1, 1 action").click();
  await page.locator(".notes").waitFor();
  await isBack();
});

test("a recorded game that was played on can be gone back to", async (page) => {
  await page.locator("attrition-play").evaluate(({ project }, text) => {
    project.games.show(project.engine.ruleset(text).start().record());
  }, source);
  await page.locator('[data-offer="play jab"]').click();
  assert.equal(await page.getByLabel("Seed").count(), 0);
  await button(page, "New game").click();
  await button(page, "Recorded game").click();
  assert.equal((await viewOf(page)).actors.bo.hp, 8);
});

test(
  "a first visit is one click from a game, and Back and a reload keep to the addresses",
  async (page) => {
    const heading = page.getByRole("heading", { name: "Design a card game" });
    await page.getByRole("button", { name: "Play an example" }).click();
    await page.locator(".hand .card").first().waitFor();
    await page.goBack();
    await page.locator('[data-ruleset="solo-fight"]').click();
    await page.locator(".held[aria-disabled=false]").first().waitFor();
    await button(page, "End turn").click();
    await saved(page);
    await page.goBack();
    await heading.waitFor();
    await page.getByRole("button", { name: "Bring a sheet" }).click();
    await page.reload();
    await page.getByLabel("Paste cells").waitFor();

    await page.goto(new URL("./", page.url()).href);
    assert.ok((await viewOf(page)).step > 0, "a second visit opens the game");
  },
  { address: "./" },
);
