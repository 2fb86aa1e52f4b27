import assert from "node:assert/strict";
import { load } from "attrition-engine";
import { enter } from "./support/bench.js";
import { button, openRuleset, siteTests } from "./support/site.js";
import { click, handNames, settled, viewOf } from "./support/table.js";

const engine = await load();
const test = siteTests();

test("the seed decides the deal, and a bad one leaves the game as it was", async (page) => {
  const rules = engine.ruleset("fatigue-duel");
  const [{ id: side }] = rules.describe().sides;
  const seed = "18446744073709551615";
  await enter(page.getByLabel("Seed"), seed);
  const expected = rules.start({ seed }).view(side).actors;
  assert.deepEqual((await viewOf(page)).actors, expected);

  await enter(page.getByLabel("Seed"), "lucky");
  assert.match(await page.getByRole("alert").textContent(), /seed/);
  assert.deepEqual((await viewOf(page)).actors, expected);
});

test("a control changes the rules and keeps the game; a bad value is explained", async (page) => {
  await click(page, 3);
  await settled(page);
  const { step } = await viewOf(page);
  const hand = await handNames(page);
  const field = page.locator('[name="fatigue.step"]');

  await enter(field, "7");
  const controls = await page
    .locator("attrition-table")
    .evaluate(({ match }) => match.description.controls);
  assert.equal(controls.find(({ path }) => path === "fatigue.step").value, 7);
  assert.equal((await viewOf(page)).step, step);

  await enter(field, "plenty");
  assert.match(await page.getByRole("alert").textContent(), /plenty/);
  assert.deepEqual(await handNames(page), hand);

  await button(page, "Put back the written values").click();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a variant is played when it is picked", async (page) => {
  const { id } = engine
    .list()
    .rulesets.find((each) => engine.ruleset(each.id).describe().variants.length > 0);
  const [variant] = engine.ruleset(id).describe().variants;
  await openRuleset(page, id);
  await page.getByLabel("Variant").selectOption(variant.id);
  assert.deepEqual(
    await page.locator("attrition-table").evaluate(({ match }) => match.description),
    engine.ruleset(engine.show(id), { variants: [variant.id] }).describe(),
  );
});

test("a slider has the range that the ruleset states, and reaches a value beyond it", async (page) => {
  await openRuleset(page, "escape");
  const ends = (name) =>
    page.getByRole("slider", { name }).evaluate(({ min, max }) => `${min} to ${max}`);
  assert.equal(await ends("Chance of a patrol"), "0 to 50");
  await enter(page.getByRole("textbox", { name: "The gaoler's hp" }), "400");
  assert.equal(await ends("The gaoler's hp"), "20 to 400");
});
