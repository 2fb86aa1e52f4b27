import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { load } from "attrition-engine";
import { assertAccessible } from "./support/axe.js";
import { alert, downloaded, drop, goTo, linkOf, rename, saved, sourceOf } from "./support/bench.js";
import { button, openSource, phone, siteTests } from "./support/site.js";
import { click, playToEnd, settled, viewOf } from "./support/table.js";

const engine = await load();
const test = siteTests();
const shipped = engine.show("fatigue-duel");

function testersFiles() {
  const rules = engine.ruleset("fatigue-duel");
  const records = [0, 1, 2].map((game) => rules.recording(game, { bots: "random" }));
  records[1].notes = [{ step: 4, text: "<i>Stuck</i> here" }];
  return Object.fromEntries(
    records.map((record, index) => [`tester${index}.json`, JSON.stringify(record)]),
  );
}

test("a link carries the position, and spares the visitor's work", async (page, visit) => {
  await click(page, 3);
  await settled(page);
  const { actors } = await viewOf(page);
  await goTo(page, "Share");
  await page.getByText("its links work only there").waitFor();
  await page.getByLabel("Start where my game stands").check();
  const link = await linkOf(page);

  const visitor = await visit(page.url());
  await rename(visitor, "The visitor's own");
  await saved(visitor);
  await visitor.goto(link.slice(0, -40));
  await alert(visitor, "damaged or cut short");
  await visitor.goto(link);
  await visitor.getByRole("heading", { name: "The Last Page" }).waitFor();
  assert.deepEqual((await viewOf(visitor)).actors, actors);

  await button(visitor, "Open in the workbench").click();
  await goTo(visitor, "Projects");
  await button(visitor, "Open The visitor's own").click();
  await visitor.locator("attrition-play").waitFor();
  assert.equal(await sourceOf(visitor), shipped.replace("The Last Page", "The visitor's own"));
});

test("too much for a link becomes a file", async (page) => {
  const noise = createHash("shake256", { outputLength: 8000 }).digest("hex");
  await openSource(page, `# ${noise}\n${shipped}`);
  await goTo(page, "Share");
  await page.getByText("too much for a link").waitFor();
  const file = await downloaded(page, "Save a file for testers");
  assert.ok(JSON.parse(file).draft.source.includes(noise));
  await drop(page, { "game.json": file });
  await button(page, "Send back my games").waitFor();
});

test("a tester is told how to play, and one file brings back every game and note", async (page, visit) => {
  const tester = await visit(await linkOf(page));
  await tester.getByText("All the rules").click();
  await assertAccessible(tester);
  await click(tester, 2);
  await tester.getByLabel("Note", { exact: true }).fill("Too slow");
  await button(tester, "Add note").click();
  await playToEnd(tester);
  await button(tester, "Play again").click();
  await click(tester, 2);
  await settled(tester);
  await saved(tester);
  await tester.reload();
  const file = await downloaded(tester, "Send back my games");
  assert.deepEqual(
    JSON.parse(file).games.map(({ seed, notes }) => [seed, notes.map(({ text }) => text)]),
    [
      ["1", ["Too slow"]],
      ["2", []],
    ],
  );

  await drop(page, { "back.json": file, "cut.json": file.slice(0, 99) });
  await alert(page, "cut.json was not opened: it is damaged");
  await page.getByText("Testers, 1 game").waitFor();
  await page.reload();
  await page.getByText("Too slow").waitFor();
});

test("testers' games get the engine's report, next to the bots', with their notes", async (page) => {
  const files = testersFiles();
  await drop(page, { ...files, "cut.json": files["tester0.json"].slice(0, -50) });
  await alert(page, /cut.json is left out: the replay is truncated/);
  const findings = (who) => page.locator(".pairs > div", { hasText: who }).first().locator("li");
  const said = ({ findings, caveats }) => [...findings, ...caveats];
  await findings("Greedy bots").first().waitFor();
  assert.deepEqual(
    await findings("Testers, 3 games").allTextContents(),
    said(engine.report(Object.values(files))),
  );

  await page.getByText("<i>Stuck</i> here").waitFor();
  await button(page, "at action 4").click();
  assert.equal((await viewOf(page)).step, 4);
  await button(page, "Playtest tools").click();
  const warning = page.getByText("To keep notes on it, save it as a file");
  await warning.waitFor();
  await button(page, "Back to my game").click();
  await warning.waitFor({ state: "detached" });
  assert.equal((await viewOf(page)).step, 0);
});

for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", viewport: phone }]) {
  test(
    `every screen of the workbench is accessible and fits, in ${options.colorScheme}`,
    async (page) => {
      const check = async () => {
        await assertAccessible(page);
        assert.equal(
          await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
          0,
        );
      };
      await button(page, "Playtest tools").click();
      await page.getByLabel("Note", { exact: true }).fill("A note");
      await button(page, "Add note").click();
      await button(page, "Keep branch").click();
      await check();

      await goTo(page, "Edit");
      await check();
      await page.locator("[data-card=skim]").click();
      await page.getByLabel("Effect", { exact: true }).fill("drw 2");
      await alert(page, "drw");
      await check();
      await button(page, "Text").click();
      await page.locator(".cm-line").first().waitFor();
      await check();
      await button(page, "Undo edit").click();
      await button(page, "Rules").click();
      for (const name of ["Drawing", "Actors", "Isolde"])
        await page.locator("summary", { hasText: name }).click();
      await check();

      await goTo(page, "Mechanics");
      await page.locator("summary", { hasText: "Source" }).click();
      await check();
      await goTo(page, "Projects");
      await button(page, "Restore").first().waitFor();
      await check();
      await drop(page, testersFiles());
      await page.locator("attrition-figure").nth(1).waitFor();
      await check();
    },
    options,
  );
}
