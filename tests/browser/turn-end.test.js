// No key or click around the end of a turn shows a hand or spends a turn.
import assert from "node:assert/strict";
import { duel } from "./support/rulesets.js";
import { button, openSource, seat, siteTests } from "./support/site.js";
import { handNames, viewOf } from "./support/table.js";

const test = siteTests({ painted: false });
const steady = { pace: 700 };

/** Milliseconds between one stray press and the next, which together cross every timer of the table. */
const gaps = [0, 50, 250, 350, 100, 300, 300];
const jab = (page) => page.locator('.held[data-offer="play jab"]');
const step = async (page) => (await viewOf(page)).step;

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function open(page, source, blue) {
  await page.clock.install();
  await openSource(page, source);
  await seat(page, "blue", blue);
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** Presses again and again as time passes, and checks after each. */
async function stray(page, press, check) {
  for (const gap of gaps) {
    await page.clock.runFor(gap);
    await press();
    await check();
  }
}

const keys = (page) => async () => {
  for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
};

test(
  "a turn waits to be ended, and keys after its last card do nothing",
  async (page) => {
    await open(page, duel(), "");
    await jab(page).press("Enter");
    await stray(page, keys(page), async () => assert.equal(await step(page), 1));
    assert.deepEqual(await handNames(page), ["Meteor", "Jab"]);
  },
  steady,
);

for (const [ending, source, last] of [
  ["End turn", duel(), (page) => button(page, "End turn")],
  ["a card that ends the turn", duel().replace("damage 2", "damage 2; end_turn for self"), jab],
]) {
  test(
    `after ${ending}, the next player's hand stays hidden`,
    async (page) => {
      const isHidden = async () => {
        assert.doesNotMatch(await page.locator(".table").innerHTML(), /kick/i);
        assert.equal(await step(page), 1);
      };
      await open(page, source, "");
      const spots = [await middleOf(last(page)), await middleOf(button(page, "End turn"))];
      await page.mouse.dblclick(...spots[0]);
      for (const spot of spots) await stray(page, () => page.mouse.click(...spot), isHidden);

      await button(page, "Undo").click();
      await button(page, "Show Red's cards").click();
      await last(page).press("Enter");
      await stray(page, keys(page), isHidden);
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      assert.deepEqual(await handNames(page), ["Kick"]);
      await stray(page, keys(page), async () => assert.equal(await step(page), 1));
    },
    steady,
  );
}

test(
  "a bonus turn outlasts presses on End turn, until it is meant",
  async (page) => {
    const source = duel('speed = { system = "marker", track = 8 }');
    await open(page, source.replace("ada = {", "ada = { speed = 7,"), "pass");
    const spot = await middleOf(button(page, "End turn"));
    const isKept = async () => {
      const { step, turn } = await viewOf(page);
      assert.deepEqual([step, turn.bonus], [1, true]);
    };
    await button(page, "End turn").press("Enter");
    await stray(page, keys(page), isKept);
    await stray(page, () => page.mouse.click(...spot), isKept);
    await keys(page)();
    await isKept();
    await button(page, "End turn").click();
    await button(page, "End it").click();
    assert.equal(await step(page), 2);
  },
  steady,
);

test(
  "presses on End turn while a bot plays do not spend the turn that follows",
  async (page) => {
    await open(page, duel(), "pass");
    const spot = await middleOf(button(page, "End turn"));
    await page.mouse.click(...spot);
    await stray(
      page,
      () => page.mouse.click(...spot),
      async () => assert.ok((await step(page)) <= 2),
    );
    assert.equal((await viewOf(page)).round, 2);
  },
  steady,
);

test("a double click, or a key held down, plays one copy", async (page) => {
  await openSource(page, duel().replace("start = 1", "start = 2"));
  await jab(page).dblclick();
  assert.equal(await step(page), 1);
  await button(page, "Undo").click();
  await jab(page).focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  assert.equal(await step(page), 1);
});

test("the result outlasts the presses that follow the last blow", async (page) => {
  await openSource(page, duel().replace("damage 2", "damage 20"));
  const spots = [await middleOf(jab(page)), await middleOf(button(page, "End turn"))];
  await jab(page).press("Enter");
  await keys(page)();
  for (const spot of spots) await page.mouse.click(...spot);
  assert.equal(await page.locator(".verdict").textContent(), "You win");
  assert.match(await page.locator(".why").textContent(), /Ada plays Jab.*Bo goes out/);
});
