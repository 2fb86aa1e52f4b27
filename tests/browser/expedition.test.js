import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import { goTo } from "./support/bench.js";
import { button, openRuleset, openSource, phone, siteTests } from "./support/site.js";
import { logText, settled, viewOf } from "./support/table.js";

const test = siteTests();

const crypt = `
name = "<b>Crypt</b>"
sides = [{ id = "heroes", actors = ["ada", "bo"] }, { id = "monsters", bot = "pass" }]
actors.ada = { abilities = ["smite"], tracks.stress = 30 }
actors.bo.tracks.stress = 50
actors.rat.hp = 1
abilities.smite.effect = "damage 1"
abilities.inn = { town.stay = true, pay.gold = 60, effect = "stress -= 15" }
campaign = { gold = 100, party = 1 }
stress.resist = 0
dungeon = { entrance = "gate", goal = "tomb", rooms = { gate.doors = ["hall"], hall = { name = "<i>Hall</i>", doors = ["tomb"] }, tomb = { monsters = ["rat"], treasure = 25 } } }
`;

async function embark(page, hero) {
  await button(page, `Send ${hero}`).click();
  await button(page, "Embark").click();
  await settled(page);
}

test("from town, through an expedition by click and by key, and back", async (page) => {
  await openSource(page, crypt);
  await button(page, "Inn Bo").click();
  await assertAccessible(page);
  await button(page, "Playtest tools").click();
  await page.getByText("Nothing can be changed by hand in town.").waitFor();
  await button(page, "Playtest tools").click();
  await button(page, "Undo").click();
  await button(page, "Send Ada").press("Enter");
  await page.keyboard.press("Enter");
  assert.equal(await page.locator("#preview").innerText(), "", "nothing is previewed unasked");
  await button(page, "Inn Bo").click();
  await button(page, "Take back Ada").click();
  const { party, busy, week } = (await viewOf(page)).expedition.campaign;
  assert.deepEqual([party, busy, week], [[], ["bo"], 1]);
  await embark(page, "Ada");
  assert.equal(await page.locator(".chamber").count(), 2, "the tomb is still in the fog");
  assert.equal(await page.locator('[data-actor="bo"]').count(), 0);
  await assertAccessible(page);

  await page.locator("button.chamber").click();
  assert.equal(await page.locator(".place").textContent(), "<i>Hall</i>");
  await page.locator(".map").press("ArrowRight");
  await button(page, "Smite").click();

  assert.equal(await page.locator(".town .place").textContent(), "Week 2 of 10");
  const { tracks, actors } = await viewOf(page);
  assert.deepEqual([tracks.gold, tracks.completed, actors.bo.tracks.stress], [65, 1, 35]);
  assert.ok((await logText(page)).includes("The party comes home with 25 gold, its task done."));
  assert.match(await page.locator(".homecoming").textContent(), /25 gold.*It won 1 fight/);
});

test(
  "retreat shows its price before it is taken, on a phone",
  async (page) => {
    const fits = () => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
    await openRuleset(page, "hamlet");
    await page.locator(".town").waitFor();
    assert.ok(await fits());
    await embark(page, "Wren");
    await page.getByText("Retreat…").click();
    assert.match(await page.locator(".price").textContent(), /Each hero gains 20 stress/);
    assert.ok(await fits());
    await assertAccessible(page);
    await button(page, "Retreat now").click();
    assert.equal((await viewOf(page)).expedition.phase, "town");
  },
  { viewport: phone, colorScheme: "dark" },
);

const cellars = `
sides = [{ id = "heroes", actors = ["ada"] }, { id = "monsters", bot = "pass" }]
actors = { ada.abilities = ["smite"], rat = { hp = 1, deck = "vermin" }, bat = { hp = 3, deck = "vermin" } }
abilities.smite.effect = "damage 9"
cards.bite.effect = "damage 1"
decks.vermin = { bite = 4 }
tracks.keys.scope = "game"

[dungeon]
entrance = "gate"
goal = "attic"
obstacles.locked.pay = { keys = 1 }
features.key = { kind = "tool", effect = "keys += 1" }
rooms.gate = { doors = { hall = "open", attic = "locked" } }
rooms.hall = { name = "<i>Hall</i>", doors = ["attic"], monsters = ["rat"], features = ["key"] }
rooms.attic = { monsters = ["rat", "rat", "bat"], treasure = 25 }
`;

test("a dungeon prints with its map, its rooms, its monsters' tracks and one copy of their deck", async (page) => {
  await openSource(page, cellars);
  await goTo(page, "Print");
  await page.getByText("4 cards on 1 page.").waitFor();
  const sheet = page.getByRole("article", { name: "The dungeon" });
  assert.equal(await sheet.getByRole("img", { name: "Map" }).locator("rect").count(), 3);
  assert.deepEqual(await sheet.locator(".chapters p").allTextContents(), [
    "1. Gate. The party starts here. It leads to 2 (A) and 3.",
    "2. Attic. This is the goal. Monsters: Rat ×2, Bat. Treasure worth 25. It leads to 1 (A) and 3.",
    "3. <i>Hall</i>. Monsters: Rat. It has: Key. It leads to 1 and 2.",
    "A. Locked. Pay 1 Key.",
    "Key (tool). Once the room is safe: Raise keys by 1.",
  ]);
  assert.equal(await page.locator(".board", { hasText: "Rat" }).locator(".lane").count(), 2);
});

test("a new fight shows nothing of the last, though a monster has the same id", async (page) => {
  await openSource(page, cellars);
  for (const action of ["go hall", "use smite on rat", "go attic"]) {
    await page.locator("attrition-table").evaluate(({ match }, text) => match.act(text), action);
    await settled(page);
  }
  await page.getByRole("group", { name: "Bat", exact: true }).waitFor();
  assert.equal(await page.locator(".seat .change, .played .tile").count(), 0);
});
