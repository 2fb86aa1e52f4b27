// Cards and units are played by click, tap, drag and key, and what follows is shown.
import assert from "node:assert/strict";
import { crowded, duel } from "./support/rulesets.js";
import { button, openSource, siteTests } from "./support/site.js";
import { handNames, settled, viewOf } from "./support/table.js";

const test = siteTests({ painted: false });

const card = (page, id) => page.locator(`.hand [data-held="${id}"] button`);
const enemy = (page, name) => page.locator(".far").getByRole("group", { name }).first();
const ally = (page, name) => page.locator(".tabletop > .side").getByRole("group", { name }).first();
const hpOf = async (locator) => Number(/\d+/.exec(await locator.locator(".life").textContent()));

async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  await page.mouse.up();
}

test("a card and a unit are dragged to their targets, and a drag that misses does nothing", async (page) => {
  await openSource(page, crowded);
  await drag(page, card(page, "pin"), page.locator(".round"));
  await drag(page, ally(page, "Boar"), enemy(page, "Moth"));
  await drag(page, card(page, "mend"), page.locator(".prompt"));
  assert.deepEqual(
    [(await viewOf(page)).step, await page.locator(".aim, .effect").count()],
    [0, 0],
  );

  await drag(page, card(page, "pin"), enemy(page, "Wall"));
  await drag(page, ally(page, "Boar"), enemy(page, "Wall"));
  await drag(page, card(page, "mend"), page.locator(".round"));
  assert.deepEqual(
    [await hpOf(enemy(page, "Wall")), (await viewOf(page)).actors.ada.armor],
    [2, 2],
  );
});

test("the keyboard picks a card, then its target, and enlarges a unit", async (page) => {
  await openSource(page, crowded);
  await card(page, "pin").press("Enter");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("i");
  assert.match(
    await page.getByRole("dialog").textContent(),
    /Guard\.\s+Enemies must attack guards/,
  );
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  assert.equal(await hpOf(enemy(page, "Wall")), 6);
});

test(
  "a finger taps a unit and then its victim, and holds a card to enlarge it",
  async (page) => {
    await openSource(page, crowded);
    await ally(page, "Boar").tap();
    assert.equal(await page.locator(".aim").count(), 1, "only the guard can be attacked");
    await enemy(page, "Wall").tap();
    assert.equal(await hpOf(enemy(page, "Wall")), 5);

    const { x, y } = await card(page, "moth").boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x: x + 20, y: y + 40 }]);
    await page.getByRole("dialog").waitFor();
    await touch("touchEnd", []);
    assert.match(await page.getByRole("dialog").textContent(), /Ward\.\s+The next hit/);
    assert.equal((await viewOf(page)).step, 1);
  },
  { viewport: { width: 360, height: 740 }, hasTouch: true },
);

test("Play all puts down the money, and one undo takes it back", async (page) => {
  const source = duel('tracks.coins = {}\ncards.penny.effect = "coins += 1"');
  await openSource(page, source.replace('["jab", "meteor", "jab"', '["penny", "meteor", "penny"'));
  await button(page, "Play all 2").click();
  assert.deepEqual(
    [await handNames(page), (await viewOf(page)).actors.ada.tracks.coins],
    [["Meteor"], 2],
  );
  await button(page, "Undo").click();
  assert.equal((await viewOf(page)).step, 0);
});

test("a market's card is bought with a click, and the buttons keep their places", async (page) => {
  const source = duel(`
tracks.coins = { start = 3, show = "number" }
piles.market = { scope = "game", cards = ["pot", "gem"] }
cards.pot.values.price = 2
cards.gem.values.price = 9
abilities.buy = { effect = "move 1 chosen from market where card.price <= coins to hand; coins -= card.price" }
abilities.wait = {}`);
  await openSource(page, source.replace("ada = {", 'ada = { abilities = ["buy", "wait"],'));
  const buttons = () => page.locator(".others button").allInnerTexts();
  assert.deepEqual(await buttons(), ["Buy", "Wait"]);
  await page.locator(".shared .pick").click();
  assert.deepEqual(
    [await handNames(page), (await viewOf(page)).actors.ada.tracks.coins, await buttons()],
    [["Jab", "Meteor", "Pot"], 1, ["Buy", "Wait"]],
  );
  assert.match(await page.locator(".deed").textContent(), /Buy\s+Pot/);
  await button(page, "Undo").click();
  assert.equal((await viewOf(page)).step, 0);
});

const effects = (page) =>
  page.locator(".effect").evaluateAll((all) => all.map(({ classList }) => classList[1]));

test(
  "a card flies and a hit crosses the table, without holding up the next move or a skip",
  async (page) => {
    await openSource(page, crowded);
    await card(page, "pin").click();
    await enemy(page, "Hornet").locator(".aim").click();
    assert.deepEqual((await effects(page)).sort(), ["copy", "float", "flying", "streak"]);
    await button(page, "End turn").click();
    assert.equal((await viewOf(page)).step, 2);
    await button(page, "Skip").click();
    await settled(page);
    assert.deepEqual([(await viewOf(page)).round, await effects(page)], [2, []]);
  },
  { reducedMotion: "no-preference", pace: 9000 },
);

test(
  "with reduced motion nothing moves, and a moment stays to be read",
  async (page) => {
    await openSource(page, duel().replace("opening = 2", "opening = 6"));
    assert.match(await page.locator(".moment").textContent(), /^Fatigue Ada has no card/);
    await card(page, "jab").click();
    const moving = await page
      .locator(".table")
      .evaluate((table) => table.getAnimations({ subtree: true }).length);
    assert.deepEqual([moving, await effects(page)], [0, []]);
    assert.ok(await page.locator('[data-actor="bo"] .change').isVisible());
  },
  { pace: 700 },
);

test("the result finds the turn on which the game swung, and goes there", async (page) => {
  await openSource(page, duel().replace("damage 2", "damage 5"));
  for (const press of [card(page, "jab"), button(page, "End turn"), card(page, "jab")]) {
    await press.click();
    await settled(page);
  }
  await button(page, "On which turn did it swing?").click();
  await button(page, "Go to that turn").click();
  assert.equal((await viewOf(page)).result, null);
});
