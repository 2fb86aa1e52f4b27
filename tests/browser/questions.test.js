// Each kind of question, answered on the table.
import assert from "node:assert/strict";
import { questions } from "../js/support/questions.js";
import { assertAccessible } from "./support/axe.js";
import { button, openSource, phone, siteTests } from "./support/site.js";
import { handNames, settled, viewOf } from "./support/table.js";

const test = siteTests();

async function open(page, hand, options) {
  await openSource(page, questions(hand, options));
  await settled(page);
}

const offer = (page, key) => page.locator(`[data-offer="${key}"]`).last();
const prompt = (page) => page.locator(".prompt").textContent();
const actor = async (page, id) => (await viewOf(page)).actors[id];

async function take(page, ...keys) {
  for (const key of keys) {
    await offer(page, key).click();
    await settled(page);
  }
}

test("a branch, a yes or no and an actor are chosen with the mouse", async (page) => {
  await open(page, ["fork", "dare", "sling", "stone"]);
  await take(page, "play fork");
  await button(page, "Dig in Gain 3 armor.").click();
  await take(page, "play dare");
  assert.match(await page.getByRole("group", { name: "In question" }).textContent(), /Wolf/);
  await assertAccessible(page);
  await take(page, "yes ", "play sling");
  await page.locator('[data-actor="bo"] .aim').click();
  assert.deepEqual([(await actor(page, "ada")).armor, (await actor(page, "bo")).hp], [4, 17]);
});

test("the keyboard is led from a card to its question, and to the next phase", async (page) => {
  await open(page, ["fork", "jab"]);
  await offer(page, "play fork").focus();
  await page.keyboard.press("Enter");
  await page.locator('[data-offer="choose strike"]:focus').waitFor();
  await page.keyboard.press("Enter");
  await page.locator('[data-offer="play jab"]:focus').waitFor();
  const phase = () => page.locator(".phases [aria-current]").textContent();
  assert.equal(await phase(), "Muster");
  await button(page, "Next phase").press("Enter");
  assert.equal(await phase(), "March");
  assert.equal((await actor(page, "bo")).hp, 18);
});

test(
  "a finger picks from a look, whose other cards are on show and are remembered",
  async (page) => {
    await open(page, ["scout"]);
    const tapTwice = async (key) => {
      await offer(page, key).tap();
      await offer(page, key).tap();
    };
    await tapTwice("play scout");
    assert.deepEqual(await handNames(page), ["Wolf", "Jab", "Stone"]);
    assert.equal(await page.locator(".held").count(), 2);
    await tapTwice("choose jab");
    await page.locator('[data-actor="ada"] [data-pile="deck"]').tap();
    assert.match(await page.getByRole("dialog").textContent(), /From the top: Wolf, Stone\./);
  },
  { viewport: phone, hasTouch: true },
);

test("another's hand is laid out to choose from", async (page) => {
  await open(page, ["rob", "jab", "fork"], { rival: ["jab", "wolf"] });
  await take(page, "play rob");
  assert.deepEqual(await handNames(page), ["Jab", "Wolf"]);
  await take(page, "choose wolf");
  assert.deepEqual((await actor(page, "bo")).discard, ["wolf"]);
});

test("copies that differ lie apart, each with its own numbers", async (page) => {
  await open(page, ["hone", "jab", "jab"]);
  await take(page, "play hone", "choose jab");
  assert.deepEqual(await page.locator(".hand .gem").allTextContents(), ["2", "1"]);
  assert.deepEqual(await page.locator(".hand .numbers b").allTextContents(), ["1", "3"]);
  await take(page, "play jab#2");
  assert.equal((await actor(page, "bo")).hp, 17);
});

test("a unit is shown once, acts from its own place, and leaves when it falls", async (page) => {
  await open(page, ["wolf", "hound", "sling"]);
  assert.match(await offer(page, "play wolf").textContent(), /Strength 2\s+Hit points 3/);
  await take(page, "play wolf", "play hound");
  const wolf = page.locator('.unit[data-actor="wolf"]');
  assert.match(await wolf.textContent(), /Acts next round/);
  assert.equal(await page.locator(".seat .tile").count(), 0);
  await assertAccessible(page);

  await wolf.getByText("Thorns 2").click();
  assert.match(await page.getByRole("dialog").textContent(), /Whoever hits it takes 2\./);
  await page.keyboard.press("Escape");
  await take(page, "use bite as hound");
  await page.locator('[data-actor="bo"] .aim').click();
  assert.equal((await actor(page, "bo")).hp, 19);
  assert.deepEqual(await handNames(page), ["Sling"]);
  await take(page, "play sling");
  await wolf.locator(".aim").click();
  await wolf.waitFor({ state: "detached" });
});

test("at one screen a rival reacts or passes in private, and sees a card's back", async (page) => {
  await open(page, ["snare", "jab", "fork"], { rival: ["stone"], bot: "" });
  const takeOver = (side) => button(page, `Show ${side}'s cards`).click();
  await takeOver("Red");
  await take(page, "play snare");
  assert.deepEqual(await handNames(page), []);
  await takeOver("Blue");
  assert.equal(await prompt(page), "Ada is playing a card face down. React, or pass?");
  await button(page, "Pass").click();
  await page.getByRole("img", { name: "a hidden card, for which 2 mana was paid" }).waitFor();
  assert.doesNotMatch(await page.locator("attrition-table .table").textContent(), /Snare/);

  await open(page, ["jab", "fork"], { rival: ["refuse"], bot: "" });
  await page.locator(".overlay [data-next]").click();
  await take(page, "play jab");
  await takeOver("Blue");
  await take(page, "react refuse");
  await takeOver("Red");
  const { ada, bo } = (await viewOf(page)).actors;
  assert.deepEqual([ada.discard, bo.hp], [["jab"], 20]);
});
