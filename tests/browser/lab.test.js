import assert from "node:assert/strict";

import { load } from "attrition-engine";
import { duel } from "../js/support/duel.js";
import { sparring } from "../js/support/sparring.js";
import { assertAccessible } from "./support/axe.js";
import { alert, downloaded, enter, goTo, sourceOf } from "./support/bench.js";
import { ask, figure, findings, playBy, question } from "./support/lab.js";
import { button, openRuleset, openSource, phone, siteTests } from "./support/site.js";
import { viewOf } from "./support/table.js";

const engine = await load();
const test = siteTests();
const run = { games: 100, bots: "random" };

const reportOn = (set) => engine.ruleset("fatigue-duel", { set }).simulate(run);

test("the report is the engine's, follows the controls on the same workers, and leads to games", async (page) => {
  await question(page, "Simulate");
  const report = await reportOn({});
  assert.deepEqual(await ask(page), report.findings);
  const workers = page.workers();
  assert.ok(workers.length > 0);

  await enter(page.locator('[name="fatigue.step"]'), "9");
  const changed = await reportOn({ "fatigue.step": 9 });
  assert.deepEqual(await findings(page), changed.findings);
  assert.ok(workers.every((worker) => page.workers().includes(worker)));

  const { round, examples } = changed.tables.lengths.rows[2];
  await figure(page, "When it ends").locator('[data-index="2"]').dispatchEvent("click");
  await button(page, `Watch game ${examples[0]}`).click();
  await button(page, "Back to my game").waitFor();
  assert.equal((await viewOf(page)).step, 0);
  const { actions } = engine
    .ruleset("fatigue-duel", { set: { "fatigue.step": 9 } })
    .recording(examples[0], run);
  await page
    .locator("attrition-table")
    .evaluate(({ match }, end) => match.goTo(end), actions.length);
  const end = await viewOf(page);
  assert.ok(end.result && end.round === round);
});

test("a long run fills in its charts, gives way to a slider, and can be cancelled", async (page) => {
  await page.getByRole("combobox", { name: "Games" }).selectOption("1000000");
  await playBy(page, "greedy");
  await button(page, "Simulate").click();
  await page.locator('.answer[aria-busy="true"] rect').first().waitFor();
  await enter(page.locator('[name="fatigue.step"]'), "9");
  await page.waitForFunction(({ report }) => report.asked.draft.overrides["fatigue.step"] === 9, {
    report: await page.locator("attrition-report").elementHandle(),
  });
  await button(page, "Cancel").click();
  await page.getByRole("status").filter({ hasText: "Stopped early" }).waitFor();
});

test("without workers, the page plays the games itself", async (page) => {
  await page.evaluate(() => {
    globalThis.Worker = undefined;
  });
  await question(page, "Simulate");
  assert.deepEqual(await ask(page), (await reportOn({})).findings);
  assert.equal(page.workers().length, 0);
});

test("a worker that fails or is killed is reported, and the run can be repeated", async (page) => {
  await question(page, "Simulate");
  const { findings } = await reportOn({});
  const fail = () => {
    globalThis.postMessage = () => {
      throw new Error("out of memory");
    };
  };
  const vanish = () => {
    globalThis.postMessage = () => close();
  };
  await ask(page);
  for (const [doom, cause] of [
    [fail, "out of memory"],
    [vanish, "it was killed"],
  ]) {
    const doomed = page.workers();
    for (const worker of doomed) await worker.evaluate(doom);
    await button(page, "Run").click();
    await alert(page, new RegExp(`A worker stopped .*${cause}`));
    while (doomed.some((worker) => page.workers().includes(worker))) await page.waitForTimeout(50);
    assert.deepEqual(await ask(page), findings);
  }
});

test("charts save as SVG and CSV, in which names stay text", async (page) => {
  const name = '=1+1 <b>"x"</b>';
  await openSource(
    page,
    `${engine.show("fatigue-duel")}\n[variants.odd]\nname = '${name}'\nfatigue.step = 3`,
  );
  await question(page, "Compare");
  await ask(page);
  await figure(page, "Change in rounds").locator("svg").waitFor();
  assert.match(await downloaded(page, "CSV: Change in rounds"), /\n"'=1\+1 <b>""x""<\/b>",-\d/);
  const svg = await downloaded(page, "SVG: Change in rounds");
  assert.match(svg, /^<svg .*xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  assert.ok(svg.includes("&lt;b&gt;") && !svg.includes("var("));
  assert.match(
    svg.replaceAll(/<[^>]*>/g, " ").replaceAll(/\s+/g, " "),
    /The Last Page\. 100 games from seed 1: Red by the random bot/,
  );
});

test("a co-op designer compares rules, invents one and tunes it", async (page) => {
  await openRuleset(page, "exhaustion-survey");
  await question(page, "Compare");
  await page.getByText("Invent a variant").click();
  await page.getByLabel("Name").fill("Nightfall");
  await page.getByLabel("What it changes").fill("end.roundz = 1");
  await button(page, "Add it to the ruleset").click();
  assert.match(await page.getByRole("alert").textContent(), /did you mean "rounds"/);
  await page
    .getByLabel("What it changes")
    .fill(
      `params.dusk = 4\nrules = [{ on = "round_end", if = "round >= dusk", do = "lose for heroes" }]`,
    );
  await button(page, "Add it to the ruleset").click();
  assert.match((await ask(page)).at(-1), /^Nightfall: games are .* rounds shorter/);

  await page.getByRole("banner").getByLabel("Variant").selectOption("nightfall");
  await question(page, "Tune");
  await page.getByRole("combobox", { name: "Key" }).selectOption("params.dusk");
  await enter(page.getByLabel("Ending from round"), "1");
  await enter(page.getByLabel("to round"), "2");
  const [verdict] = await ask(page);
  const [, dusk] = verdict.match(/is met with Param: dusk = (\d+)/);
  await button(page, "Use these values").click();
  await alert(page, "Changed in the variant “Nightfall”");
  const tuned = engine.ruleset(await sourceOf(page), { variants: ["nightfall"] });
  assert.equal(tuned.control("params.dusk").value, Number(dusk));
});

test("a co-op gets rooms, a remedy for its stall, and exhaustion rules", async (page) => {
  await openSource(
    page,
    `sides = [{ id = "party", actors = ["ada"] }, { id = "foes", actors = ["eel"] }]
    mana.start = 3\ndraw.when_empty = "reshuffle"\ncards.jab.effect = "damage 3"
    actors.ada.cards = { jab = 6 }\nactors.eel.hp = 9`,
  );
  await goTo(page, "Edit");
  await button(page, "Rules").click();
  await page.getByLabel("Add a section").selectOption("dungeon");
  await page.getByText("An expedition: the first side").waitFor();
  await page.locator("summary", { hasText: /^\s*Rooms/ }).click();
  await page.getByLabel("Name of a new one").fill("Weir");
  await button(page, "Add").click();
  await page.getByLabel("Doors", { exact: true }).selectOption({ label: "Lair" });
  for (const _ of [1, 2])
    await page.getByLabel("Monsters", { exact: true }).selectOption({ label: "Eel" });
  const { rooms } = engine
    .ruleset(await sourceOf(page))
    .start()
    .record().ruleset.dungeon;
  assert.deepEqual(rooms.weir, { doors: ["gate", "lair"], monsters: ["eel", "eel"] });

  await question(page, "Stall");
  await page.getByRole("button", { name: "Try:" }).first().click();
  await page.getByText("No: every game ends.").waitFor();
  await button(page, "Take it back").click();
  await page.getByText("Yes: this game can go on for ever.").waitFor();

  await question(page, "Compare");
  await button(page, "Add exhaustion rules").click();
  assert.equal(engine.ruleset(await sourceOf(page)).describe().variants.length, 8);
});

test("inventing a variant spares a half-made edit, and works on JSON", async (page) => {
  const invent = async () => {
    await page.getByLabel("Name").fill("Harsh");
    await page.getByLabel("What it changes").fill("fatigue.step = 3");
    await button(page, "Add it to the ruleset").click();
  };
  const halfMade = `${engine.show("fatigue-duel")}\n[cards.new]\neffect = "dama"`;
  await openSource(page, halfMade);
  await question(page, "Compare");
  await page.getByText("Invent a variant").click();
  await invent();
  await alert(page, "Mend it in Edit first");
  assert.equal(await sourceOf(page), halfMade);

  await goTo(page, "Play");
  await openSource(page, JSON.stringify(duel));
  await goTo(page, "Lab");
  await invent();
  assert.deepEqual(JSON.parse(await sourceOf(page)).variants.harsh, {
    name: "Harsh",
    fatigue: { step: 3 },
  });
});

test("tuning a variant changes no other, and a heading stays inside the variant that it is typed for", async (page) => {
  const asWritten = (source) => engine.ruleset(source).start().record().ruleset;
  await openRuleset(page, "escape");
  await question(page, "Compare");
  await page.getByText("Invent a variant").click();
  await page.getByLabel("Name").fill("Told");
  await page
    .getByLabel("What it changes")
    .fill("narrator = { length = 12, day = 4 }\n[stress]\nper_wound = 1");
  await button(page, "Add it to the ruleset").click();
  const variant = page.getByRole("banner").getByLabel("Variant");
  await variant.selectOption("told");

  await question(page, "Tune");
  await page.getByRole("combobox", { name: "Key" }).selectOption("narrator.length");
  await enter(page.getByLabel("from", { exact: true }), "20");
  await enter(page.getByLabel("to", { exact: true }), "20");
  await ask(page);
  await button(page, "Use these values").click();
  await alert(page, /Changed in the variant “Told”: The narrator.* from 12 to 20/);
  const told = async () => engine.ruleset(await sourceOf(page), { variants: ["told"] });
  assert.equal((await told()).control("narrator.length").value, 20);
  assert.equal((await told()).control("stress.per_wound").value, 1);

  // A slider's value is the variant's too, whether it is written or left behind.
  const slide = (length) =>
    page
      .locator("attrition-site")
      .evaluate(
        ({ autosave }, value) => autosave.project.override("narrator.length", value),
        length,
      );
  await slide(9);
  assert.equal(await page.locator('[name="narrator.length"]').inputValue(), "9");
  await goTo(page, "Edit");
  await button(page, "Write into the variant").click();
  assert.equal((await told()).control("narrator.length").value, 9);
  await slide(8);
  await variant.selectOption("");
  const inForce = await page
    .locator("attrition-site")
    .evaluate(({ autosave }) => autosave.project.rules.start().record().ruleset);
  assert.deepEqual(inForce, asWritten(engine.show("escape")));
});

test("a mechanic that is switched on can be felt, slid and tuned; switched off, it leaves no trace", async (page) => {
  await openSource(
    page,
    sparring().replace("draw.opening = 2", 'draw = { opening = 2, when_empty = "reshuffle" }'),
  );
  const before = await sourceOf(page);
  await goTo(page, "Mechanics");
  const flip = (name) => page.getByLabel(`Use ${name}`, { exact: true }).click();
  await flip("Fatigue");
  await flip("Fatigue");
  assert.equal(await sourceOf(page), before);

  await flip("Stress");
  await flip("Doom");
  const { measures } = await engine
    .ruleset(await sourceOf(page))
    .simulate({ ...run, measures: ["ada.stress"] });
  assert.ok(measures[0].mean > 0);
  await question(page, "Tune");
  await page.locator('[name="stress.per_wound"]').waitFor();
  await enter(page.locator('[name="doom.thresholds.1"]'), "1");
  await page.getByRole("combobox", { name: "Key" }).selectOption("doom.thresholds.2");
  await enter(page.getByLabel("from", { exact: true }), "2");
  await enter(page.getByLabel("to", { exact: true }), "2");
  await ask(page);
  await button(page, "Use these values").click();
  assert.deepEqual(
    engine.ruleset(await sourceOf(page)).control("doom.thresholds").value,
    [3, 1, 2],
  );
});

test("a game from the Lab has no sliders of another's, and outlasts one that is moved", async (page) => {
  await question(page, "Find");
  await ask(page);
  await button(page, "Watch game 0").click();
  await button(page, "End turn").waitFor();
  await page.locator("attrition-table").evaluate(({ match }) => match.act("end"));
  const { step, actors } = await viewOf(page);
  assert.equal(await page.getByRole("slider").or(page.getByLabel("Seed")).count(), 0);
  await page.locator("attrition-table").evaluate(({ match }, back) => match.goTo(back), step);
  await button(page, "Back to my game").click();
  await enter(page.locator('[name="fatigue.step"]'), "9");
  await button(page, "Recorded game").click();
  await page.locator("attrition-table").evaluate(({ match }, back) => match.goTo(back), step);
  assert.deepEqual((await viewOf(page)).actors, actors);
});

test("a bad key is named without the command's flag, and the cards' table fits a desk", async (page) => {
  await openRuleset(page, "escape");
  await question(page, "Sweep");
  await page.getByRole("combobox", { name: "Key" }).selectOption("");
  await enter(page.getByLabel("Path"), "draw.openning");
  await button(page, "Run").click();
  await alert(page, /^draw\.openning: /);

  await openRuleset(page, "fatigue-duel");
  await question(page, "Simulate");
  await ask(page);
  await button(page, "Table: Red: plays of a card in a game").click();
  const table = page.getByRole("group", { name: "Red: plays of a card in a game" });
  assert.ok(await table.evaluate(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth));
});

test("a party that goes home is not said to tie", async (page) => {
  await openSource(page, `${engine.show("disaster-dungeon")}\n[variants.other]\nname = "Other"`);
  await question(page, "Compare");
  await ask(page);
  const headings = await figure(page, "Side by side").getByRole("columnheader").allTextContents();
  assert.ok(headings.includes("Retreats, or no winner") && !headings.includes("Ties"));
});

test("a duel designer learns what speed buys", async (page) => {
  await openRuleset(page, "speed-duel");
  await question(page, "Tables");
  assert.deepEqual(await findings(page), engine.ruleset("speed-duel").tables().findings);
  await figure(page, "next twenty rounds").locator("svg").waitFor();

  await button(page.locator("attrition-tables"), "Sweep").click();
  await page.locator("attrition-sweep").waitFor();
  await question(page, "Sweep");
  await button(page, "Play speed against speed").click();
  await findings(page);
  const cells = figure(page, "Mean rounds").locator("[data-index]");
  await cells.nth(48).waitFor();
  await cells.nth(9).click();
  await page.getByRole("button", { name: "Watch game" }).first().click();
  await button(page, "Back to my game").waitFor();
  const { actors } = await viewOf(page);
  assert.deepEqual(
    Object.values(actors)
      .map(({ speed }) => speed)
      .sort(),
    [2, 3],
  );
});

const visits = [
  ["light", {}],
  ["dark", { viewport: phone }],
];
for (const [colorScheme, options] of visits) {
  test(
    `every question is answered, fits, and passes axe-core in ${colorScheme}`,
    async (page) => {
      await openSource(
        page,
        `[[sides]]\nid = "red"\nactors = ["ada"]\n[[sides]]\nid = "blue"\nactors = ["ada"]
        [actors.ada]\nhp = 6\ncards = { jab = 2, hook = 2 }\n[speed]\n[draw]\nwhen_empty = "fatigue"
        [cards]\njab.effect = "damage 1"\nhook.effect = "damage 2"\n[variants.harsh]\nfatigue.step = 3`,
      );
      for (const name of ["Simulate", "Stall", "Compare", "Sweep", "Tune", "Find", "Tables"]) {
        await question(page, name);
        assert.ok(
          (await (["Stall", "Tables"].includes(name) ? findings(page) : ask(page))).length > 0,
        );
        for (const table of (await page.getByRole("button", { name: "Table:" }).all()).slice(
          0,
          1,
        )) {
          await table.click();
        }
        await assertAccessible(page);
        assert.ok(
          await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
          name,
        );
      }
    },
    { colorScheme, ...options },
  );
}
