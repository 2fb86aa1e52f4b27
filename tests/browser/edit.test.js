import assert from "node:assert/strict";
import { importSheet, load } from "attrition-engine";
import { assertAccessible } from "./support/axe.js";
import { alert, downloaded, enter, goTo, sourceOf } from "./support/bench.js";
import { duel } from "./support/rulesets.js";
import { button, openSource, siteTests } from "./support/site.js";
import { click, logText, settled, viewOf } from "./support/table.js";

const engine = await load();
const test = siteTests();
const shipped = engine.show("fatigue-duel");

test("a card's form changes one line, and a broken edit leaves the game running", async (page) => {
  await click(page, 3);
  await settled(page);
  const { step } = await viewOf(page);
  await goTo(page, "Edit");
  await page.locator("button[data-card=barricade]").click();
  const effect = page.getByLabel("Effect", { exact: true });

  await effect.fill("armor += 9");
  await page.locator(".preview .card", { hasText: "Gain 9 armor." }).waitFor();
  assert.equal(await sourceOf(page), shipped.replace("armor += 4", "armor += 9"));
  assert.match(
    await page.getByRole("status").textContent(),
    new RegExp(`Played ${step} of ${step} actions`),
  );

  await enter(effect, "armour += 9");
  await page
    .locator(".key", { has: effect })
    .getByText(/did you mean "armor"/)
    .waitFor();
  await click(page, 2);
  assert.ok((await viewOf(page)).step > step);

  await button(page, "Undo edit").click();
  assert.equal(await effect.inputValue(), "armor += 9");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a card's form edits a table in braces that runs over several lines", async (page) => {
  const source = duel('cards.poke = {\n  name = "Poke", # for now\n  effect = "damage 1",\n}\n');
  await openSource(page, source);
  await goTo(page, "Edit");
  await page.locator("button[data-card=poke]").click();
  await page.getByLabel("Effect", { exact: true }).fill("damage 9");
  await page.locator(".preview .card", { hasText: "9 damage" }).waitFor();
  assert.equal(await sourceOf(page), source.replace('"damage 1",\n}', '"damage 9",\n}'));
});

test("a card is made, dealt and removed without touching the text", async (page) => {
  await goTo(page, "Edit");
  await page.getByLabel("Name of a new card").fill("Café brûlé");
  await button(page, "Add card").click();
  await page.getByLabel("Add a step").selectOption("Draw [number] cards for [someone]");
  await enter(page.getByRole("spinbutton", { name: "Isolde" }), "3");
  const rules = engine.ruleset(await sourceOf(page));
  const { name, text } = rules.describe().cards.cafe_brule;
  assert.deepEqual([name, text], ["Café brûlé", "Draw a card."]);
  const { deck, hand } = rules.start().view().actors.isolde;
  assert.equal([...deck, ...hand].filter((id) => id === "cafe_brule").length, 3);

  await button(page, "Remove").click();
  assert.equal(await sourceOf(page), shipped);
  await page.keyboard.press("Control+z");
  await page.locator("button[data-card=cafe_brule]").waitFor();
});

test("plain English is read, and text and effect stay in step or the card is marked", async (page) => {
  await openSource(page, importSheet(engine, "Name,Text\nJab,Deal 3 damage.").ruleset);
  await goTo(page, "Edit");
  await page.locator("button[data-card=jab]").click();
  const effect = page.getByLabel("Effect", { exact: true });
  await enter(page.getByLabel("Text", { exact: true }), "Deal 6 damage.");
  assert.equal(await effect.inputValue(), "damage 6");

  await enter(effect, "Gain 2 armor and draw a card");
  assert.equal(await effect.inputValue(), "armor += 2; draw 1");
  await page.locator(".preview .card", { hasText: "Partly by hand" }).waitFor();
  await button(page, "Make the effect follow the text").click();
  assert.equal(await effect.inputValue(), "damage 6");
  await enter(effect, "Sing a song");
  await page.getByText("Those words are not understood").waitFor();
});

test("a phrase is taught in plain English with gaps, and the rules sheet explains it", async (page) => {
  const sheet = "Name,Attack,Health,Text\nOx,1,1,\nZap,,,Singe 2 enemy creatures.\nPat,,,Soothe 3.";
  await openSource(page, importSheet(engine, sheet).ruleset);
  await goTo(page, "Edit");
  await page.locator("button[data-card=zap]").click();
  await button(page, "Explain its words").click();
  const teach = async (offered, words, meaning) => {
    await button(page, `Explain ${offered}`).click();
    await enter(page.getByLabel("Words", { exact: true }), words);
    await enter(page.getByLabel("What happens", { exact: true }), meaning);
    await button(page, "Teach it").click();
  };
  await teach("Singe {n} enemy creatures", "Singe {n} {who}", "Deal {n} damage to {who}");
  await teach("Soothe {n}", "Soothe {n}", "Heal a friendly creature for {n}");
  const source = await sourceOf(page);
  assert.match(source, /effect = "damage 2 to \(enemies where is\(unit\)\)"/);
  assert.match(source, /effect = "aim chosen of party where is\(unit\); heal 3 for target"/);
  await goTo(page, "Print");
  await page.getByText("Deal {n} damage to whoever the card names.").waitFor();
});

test("a card that is retyped under Text is kept in step too", async (page) => {
  const { ruleset } = importSheet(engine, "Name,Text\nJab,Deal 3 damage.\nMend,Heal 2.");
  await openSource(page, ruleset);
  await goTo(page, "Edit");
  await button(page, "Text").click();
  await page.getByLabel("The ruleset's text").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(
    ruleset.replace("Deal 3", "Deal 6").replace('"heal 2"', '"armor += 2"'),
  );
  await button(page, "Grid").click();
  assert.equal(await page.getByLabel("Effect of Jab").inputValue(), "damage 6");
  const { jab, mend } = engine.ruleset(await sourceOf(page)).describe().cards;
  assert.deepEqual([jab.simulated, mend.simulated], [undefined, "partial"]);
});

test("the grid takes a block of cells as one edit, and follows changed text", async (page) => {
  await openSource(
    page,
    importSheet(engine, "Name,Cost,Text\nJab,1,Heal 1.\nHook,1,Heal 2.").ruleset,
  );
  await goTo(page, "Edit");
  await button(page, "Grid").click();
  await page.getByLabel("Cost of Jab").evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `4\t2\t2\t"Heal 1.\nHeal 2."\n5\t3\n`);
    cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  assert.equal(await page.getByLabel("Effect of Jab").inputValue(), "heal 1; heal 2");
  await page.getByLabel("Text of Jab").fill("Draw a card.");
  await page.keyboard.press("Enter");
  await page.keyboard.type("Sing.");
  await page.keyboard.press("Tab");
  const source = await sourceOf(page);
  const { jab, hook } = engine.ruleset(source).describe().cards;
  assert.deepEqual([jab.cost, hook.cost, jab.role, hook.simulated], [4, 5, "draw", "none"]);
  assert.match(source, /jab = 2, hook = 3/);
  await assertAccessible(page);
});

test("an actor joins the side that is chosen for it, changes sides, and leaves its seat when removed", async (page) => {
  await openSource(page, duel());
  await goTo(page, "Edit");
  await button(page, "Rules").click();
  await page.locator("summary", { hasText: "Actors" }).click();
  const seats = async () => {
    const { sides } = engine
      .ruleset(await sourceOf(page))
      .start()
      .record().ruleset;
    return sides.map(({ actors }) => actors.join(" "));
  };
  await page.getByLabel("Name of a new one").fill("Ogre");
  await page.getByLabel("Side of the new one").selectOption("blue");
  await button(page, "Add").click();
  assert.deepEqual(await seats(), ["ada", "bo ogre"]);
  await page.getByLabel("Side", { exact: true }).selectOption("red");
  assert.deepEqual(await seats(), ["ada ogre", "bo"]);
  await button(page, "Remove Ogre").click();
  assert.deepEqual(await seats(), ["ada", "bo"]);
});

test("a new actor keeps its name and is seated, and a rule survives a change of event", async (page) => {
  await openSource(page, duel('rules = [{ on = "turn_start", do = "heal 1" }]'));
  await goTo(page, "Edit");
  await button(page, "Rules").click();
  await page.locator("summary", { hasText: "Actors" }).click();
  for (const name of ["Zoë O'Neil", "Дракон"]) {
    await page.getByLabel("Name of a new one").fill(name);
    await page.keyboard.press("Enter");
  }
  await page.locator("summary", { hasText: /^Rules/ }).click();
  await page.locator("summary", { hasText: "When your turn starts" }).click();
  await page.getByRole("combobox", { name: "When", exact: true }).selectOption("a round ends");
  const { actors } = engine
    .ruleset(await sourceOf(page))
    .start()
    .view();
  assert.deepEqual(
    Object.values(actors)
      .map(({ name }) => name)
      .slice(1, 3),
    ["Zoë O'Neil", "Дракон"],
  );
  await assertAccessible(page);
});

test("forms and text follow each other; the text completes, and shows errors in place", async (page) => {
  await goTo(page, "Edit");
  await button(page, "Rules").click();
  await page.locator("summary", { hasText: "Drawing" }).click();
  await enter(page.getByLabel("Opening hand"), "5");
  assert.equal((await viewOf(page)).actors.isolde.hand.length, 6);

  await button(page, "Text").click();
  await page.locator(".cm-line", { hasText: "opening = 5" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("\nper_t");
  await page.getByRole("option", { name: /per_turn/ }).click();
  await page.keyboard.type(' = "hnd"');
  await page.locator(".cm-lintRange-error", { hasText: "hnd" }).waitFor();
  await alert(page, 'did you mean "hand"');

  await button(page, "Rules").click();
  assert.equal(await page.getByLabel("Cards a turn").inputValue(), "hnd");
});

test("a table where a word belongs leaves the forms standing", async (page) => {
  await openSource(page, duel("cards.odd.name.first = 1"));
  await goTo(page, "Edit");
  await page.locator("button[data-card=odd]").click();
  assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), '{"first":1}');
});

test("every mechanic has an example that has it on, and a switch that works", async (page) => {
  await goTo(page, "Mechanics");
  const switches = await page.getByRole("switch").all();
  assert.equal(switches.length, 5 + engine.list().mechanics.length);
  const examples = await page.locator("attrition-gallery").evaluate(async (gallery) => {
    const found = [];
    for (const each of gallery.shadowRoot.querySelectorAll("[role=switch]")) {
      const was = each.checked;
      each.click();
      await gallery.updateComplete;
      const { picked, match } = gallery;
      const shown = match.description.mechanics.some(({ id }) => id === picked.id);
      if (!shown || each.checked === was) found.push(`${picked.id}: ${gallery.outcome}`);
    }
    return found;
  });
  assert.deepEqual(examples, []);
  await button(page, "Hunger").click();
  assert.ok((await page.getByText("illustrative", { exact: true }).count()) > 0);

  await page.locator("summary", { hasText: "Source" }).click();
  await button(page, "Copy it into my ruleset, to change it").click();
  const source = await sourceOf(page);
  assert.match(source, /\[mechanics\.hunger\]/);
  const { mechanics } = engine.ruleset(source).describe();
  assert.ok(
    mechanics.some(({ id }) => id === "doom") && !mechanics.some(({ id }) => id === "fatigue"),
  );
});

test("playtest tools reveal, change by hand, take notes and keep branches", async (page) => {
  await button(page, "Playtest tools").click();
  await page.getByLabel("Reveal every card").check();
  assert.ok(!(await viewOf(page)).actors.quill.hand.includes(null));

  await page.locator("select[name=value]").selectOption("quill.hp");
  await page.getByLabel("Becomes").fill("7");
  await button(page, "Set").click();
  const card = await page.locator("select[name=card]").inputValue();
  await button(page, "Move").click();
  assert.equal((await logText(page)).filter((line) => line.endsWith("(by hand).")).length, 2);
  await page.getByLabel("Note", { exact: true }).fill("<b>Too easy</b>");
  await button(page, "Add note").click();

  const { actions, notes } = engine
    .replay(await downloaded(page, "Save this game as a file"))
    .record();
  assert.deepEqual(actions, ["set quill.hp 7", `move ${card} from isolde.deck to isolde.hand`]);
  assert.deepEqual(notes, [{ step: 2, text: "<b>Too easy</b>" }]);

  await button(page, "Keep branch").click();
  await page.locator(".step").first().click();
  await page.getByLabel("Becomes").fill("20");
  await button(page, "Set").click();
  assert.match(await page.getByRole("row", { name: /^Quill/ }).textContent(), /20 hp.*7 hp/s);
  await button(page, "Open Branch 1").click();
  assert.equal((await viewOf(page)).actors.quill.hp, 7);
  await page.getByText("<b>Too easy</b>").waitFor();
  await page.getByText("1 earlier game").waitFor();
});
