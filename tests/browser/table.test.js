import assert from "node:assert/strict";
import { saved } from "./support/bench.js";
import { listen } from "./support/host.js";
import { duel } from "./support/rulesets.js";
import { button, openSource, seat, siteTests } from "./support/site.js";
import { handNames, logText, settled, viewOf } from "./support/table.js";

const test = siteTests({ painted: false });
const card = (page, id) => page.locator(`.held[data-offer="play ${id}"]`);
const hp = async (page, actor) =>
  Number(await page.locator(`[data-actor="${actor}"] .hp b`).textContent());

async function play(page, id) {
  await card(page, id).click();
  await settled(page);
}

async function endTurn(page) {
  await button(page, "End turn").click();
  await settled(page);
}

test("a card previews what it does, and a blocked one says why", async (page) => {
  await openSource(page, duel());
  await card(page, "jab").hover();
  assert.match(await page.locator("#preview").textContent(), /Bo.*2|2.*Bo/);
  await card(page, "meteor").click({ force: true });
  assert.match(await page.locator("#preview").textContent(), /^Meteor costs 9; Ada has 1 mana\.$/);
  assert.equal((await viewOf(page)).step, 0);
});

test("the deck opens without its order", async (page) => {
  await openSource(page, duel());
  await page.locator('[data-actor="ada"] [data-pile="deck"]').click();
  assert.deepEqual(await page.locator(".spread .name").allTextContents(), [
    "Antidote",
    "Jab",
    "Peek",
  ]);
  await page.keyboard.press("Escape");
  assert.equal(await page.getByRole("dialog").count(), 0);
  assert.equal(await page.locator("attrition-table :focus").getAttribute("data-pile"), "deck");
});

test("undo goes back to the last choice, flags a revealed card, and can be redone", async (page) => {
  await openSource(page, duel());
  const start = await logText(page);
  await play(page, "jab");
  await endTurn(page);
  const later = await logText(page);

  await button(page, "Undo").click();
  await button(page, "Undo").click();
  assert.equal(await hp(page, "bo"), 10);
  assert.deepEqual(await logText(page), start);
  assert.equal(await page.locator(".spoiled").count(), 1);

  await button(page, "Redo").click();
  assert.equal(await hp(page, "bo"), 8);
  await button(page, "Redo").click();
  assert.deepEqual(await logText(page), later);
});

test("a click in the log rewinds, and playing on branches", async (page) => {
  await openSource(page, duel());
  await play(page, "jab");
  await page.locator(".step").first().click();
  assert.ok((await page.locator(".step.undone").count()) > 0);
  await button(page, "End turn").click();
  await settled(page);
  assert.equal(await page.locator(".step.undone").count(), 0);
  assert.equal(await hp(page, "bo"), 10);
});

test("hot-seat never has another player's hand on the page", async (page) => {
  const markup = () => page.locator(".table").innerHTML();
  await openSource(page, duel());
  await seat(page, "blue", "");
  assert.deepEqual(await handNames(page), ["Jab", "Meteor"]);
  assert.doesNotMatch(await markup(), /kick/i);

  await button(page, "End turn").click();
  assert.doesNotMatch(await markup(), /kick|jab|meteor/i);
  await button(page, "Show Blue's cards").click();
  assert.deepEqual(await handNames(page), ["Kick"]);
  assert.doesNotMatch(await markup(), /jab|meteor/i);

  await button(page, "Undo").click();
  assert.doesNotMatch(await markup(), /kick|jab|meteor/i);
});

test("a card with modes and targets asks for each", async (page) => {
  const modes = `modes.aim = { target = "any", effect = "damage 3" }, modes.mend = { effect = "heal 1" }`;
  await openSource(page, duel().replace('cost = 9, effect = "damage 9"', modes));
  await card(page, "meteor").click();
  await button(page, "Aim").click();
  await page.locator('[data-actor="ada"] .aim').click();
  assert.equal(await hp(page, "ada"), 7);
});

test("a ruleset's own tracks and piles are drawn, and its text stays text", async (page) => {
  await openSource(
    page,
    duel(`
tracks.dread = { name = "<img src=x>", scope = "game", start = 3, max = 8, show = "meter" }
piles.market = { scope = "game", cards = ["peek", "kick"] }
rules = [{ name = "Panic", on = "dread >= 6", do = "tie" }]`),
  );
  const meter = page.getByRole("meter", { name: "<img src=x>" });
  assert.equal(await meter.getAttribute("aria-valuetext"), "3 of 8, Panic at 6");
  assert.equal(await page.getByRole("group", { name: "Market" }).getByRole("button").count(), 2);
  assert.equal(await page.locator("attrition-table img").count(), 0);
});

test("a side whose clock runs out loses", async (page) => {
  await page.clock.install();
  await openSource(page, duel("end.seconds_per_side = 30"));
  await button(page, "End turn").click();
  await settled(page);
  await page.clock.runFor(31_000);
  const { result } = await viewOf(page);
  assert.deepEqual([result.winner, result.cause], ["blue", "timeout"]);
});

test("a shared turn is played as each of its actors", async (page) => {
  const source = duel('turn.order = "side"\nactors.cy.cards = ["kick"]');
  await openSource(page, source.replace('["ada"]', '["ada", "cy"]'));
  await button(page, "Cy").click();
  assert.deepEqual(await handNames(page), ["Kick"]);
  await play(page, "kick");
  assert.equal(await hp(page, "bo"), 9);
  assert.deepEqual(await handNames(page), ["Jab", "Meteor"]);
});

test("a hidden mission is shown only to its side", async (page) => {
  await openSource(
    page,
    duel(`
end.missions = "hidden"
missions.wait = { text = "Outlast.", if = "round > 50" }
missions.hoard = { text = "Hoard.", if = "hand > 50" }`),
  );
  assert.match(
    await page.locator('.side[data-side="red"] .mission').textContent(),
    /Outlast|Hoard/,
  );
  assert.equal(
    await page.locator('.side[data-side="blue"] .mission').textContent(),
    "Mission: hidden",
  );
});

test("a recorded game opens at a step, and can be stepped through", async (page) => {
  await page.locator("attrition-play").evaluate(({ project }, source) => {
    const game = project.engine.ruleset(source).start({ seed: 5 });
    for (const action of ["play jab", "end", "play kick"]) game.apply(action);
    project.games.show(game.record(), 2);
  }, duel());
  assert.deepEqual([await hp(page, "ada"), await hp(page, "bo")], [10, 8]);
  await button(page, "Redo").click();
  assert.equal(await hp(page, "ada"), 9);
});

test(
  "a first tap previews a card, and a second plays it",
  async (page) => {
    await openSource(page, duel());
    await card(page, "jab").tap();
    assert.match(await page.locator("#preview").textContent(), /Bo.*2|2.*Bo/);
    await page.locator(".round").tap();
    await card(page, "jab").tap();
    assert.equal((await viewOf(page)).step, 0, "a tap elsewhere put it down again");
    await card(page, "jab").tap();
    assert.equal(await hp(page, "bo"), 8);
    await settled(page);
    await button(page, "End turn").tap();
    await settled(page);
    assert.equal((await viewOf(page)).round, 2);
  },
  { hasTouch: true },
);

test("a thousand games that are started and dropped leave no memory behind", async (page) => {
  await page.addInitScript(listen);
  await page.reload();
  await page.locator("attrition-table").waitFor();
  await openSource(page, duel());
  const session = await page.context().newCDPSession(page);
  const usedAfter = async (games) => {
    await page.locator("attrition-play").evaluate(async ({ project }, count) => {
      for (let game = 0; game < count; game++) {
        project.games.deal();
        project.games.table.match.act("end");
        if (game % 50 === 0) await new Promise((resolve) => setTimeout(resolve));
      }
    }, games);
    await settled(page);
    await saved(page);
    await page.requestGC();
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const engineBytes = await page.evaluate(
      () => globalThis.notes.memories[0].deref().buffer.byteLength,
    );
    return { heap: usedSize + backingStorageSize, dom: nodes + jsEventListeners, engineBytes };
  };
  const early = await usedAfter(100);
  const late = await usedAfter(1000);
  assert.equal(late.engineBytes, early.engineBytes);
  assert.ok(late.dom <= early.dom + 50, `${early.dom} nodes and listeners became ${late.dom}`);
  // One game takes several kilobytes, so a thousand that were kept would be far past this.
  assert.ok(late.heap < early.heap + 1_000_000, `${early.heap} bytes became ${late.heap}`);
});
