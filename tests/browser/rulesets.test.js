import assert from "node:assert/strict";
import { load } from "attrition-engine";
import { openRuleset, phone, siteTests } from "./support/site.js";
import { click, playToEnd, settled, viewOf } from "./support/table.js";

const engine = await load();
const test = siteTests();
const { rulesets } = engine.list();

/** The whole of a campaign would take hundreds of clicks. */
const shortened = {
  hamlet: { "campaign.expeditions": 2, "dungeon.rooms": 6 },
  settlers: { "campaign.expeditions": 1, "dungeon.rooms": 6 },
};

test("every shipped ruleset is played to its end by clicking", async (page) => {
  for (const { id } of rulesets) {
    await openRuleset(page, id);
    await page
      .locator("attrition-play")
      .evaluate(({ project }, overrides) => project.change({ overrides }), shortened[id] ?? {});
    await playToEnd(page);
    const { result } = await viewOf(page);
    assert.equal(await page.locator(".prompt").textContent(), result.text, id);
    assert.ok(!["stalled", "runaway"].includes(result.cause), `${id}: ${result.text}`);
  }
});

test("a 1280 by 800 screen shows the whole hand, in a duel and in a dungeon", async (page) => {
  const assertHandShows = async (where) => {
    await settled(page);
    await page.evaluate(() => scrollTo(0, 0));
    const [hand, foot] = [
      await page.locator(".hand").boundingBox(),
      await page.locator(".foot").boundingBox(),
    ];
    assert.ok(hand.y + hand.height <= foot.y && foot.y + foot.height <= 800, where);
  };
  assert.equal(await page.getByLabel("Ruleset").inputValue(), "fatigue-duel");
  await click(page, 8);
  await assertHandShows("the duel");
  for (const id of ["disaster-dungeon", "escape"]) {
    await openRuleset(page, id);
    await assertHandShows(id);
  }

  const game = engine.ruleset("settlers").start({ seed: 2 });
  const isCrowded = ({ expedition: { phase, room, rooms }, to_act }) =>
    phase === "exploring" &&
    to_act === "oda" &&
    rooms.find(({ id }) => id === room).features.length >= 3;
  while (!isCrowded(game.view())) game.apply(game.suggest("greedy"));
  await page
    .locator("attrition-play")
    .evaluate(
      ({ project }, replay) => project.games.show(replay, replay.actions.length),
      game.record(),
    );
  await assertHandShows("a room full of features");
});

test("the track that wins a game is on show from its start", async (page) => {
  await openRuleset(page, "breaking-point");
  const loot = page.getByRole("meter", { name: "Loot" });
  assert.equal(await loot.getAttribute("aria-valuetext"), "0 of 170, Enough at 170");
});

test(
  "no ruleset is wider than a 320 px phone",
  async (page) => {
    for (const { id } of rulesets) {
      await openRuleset(page, id);
      await settled(page);
      const overflow = await page
        .locator(".board")
        .evaluate((board) => [
          board.scrollWidth - board.clientWidth,
          document.documentElement.scrollWidth - innerWidth,
        ]);
      assert.deepEqual(overflow, [0, 0], id);
    }
  },
  { viewport: phone },
);
