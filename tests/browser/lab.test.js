import assert from "node:assert/strict";

import { load } from "attrition-engine";
import { duel } from "../js/support/duel.js";
import { assertAccessible } from "./support/axe.js";
import { alert, downloaded, goTo, sourceOf } from "./support/bench.js";
import { button, openRuleset, openSource, phone, siteTests } from "./support/site.js";
import { viewOf } from "./support/table.js";

const engine = await load();
const test = siteTests();
const run = { games: 100, bots: "random" };

async function enter(field, text) {
  await field.fill(text);
  await field.press("Tab");
}

/** Opens a question, for few games between random bots. */
async function question(page, name) {
  await button(page, "Lab").click();
  await page
    .getByLabel("Questions")
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
  for (const select of await page.getByLabel("played by").all())
    await select.selectOption("random");
  for (const select of await page
    .getByLabel(/^(Games|Look through)\b/)
    .and(page.locator("select"))
    .all()) {
    await select.selectOption("100");
  }
}

async function findings(page) {
  await page.locator('.answer[aria-busy="false"] .findings').waitFor();
  return page.locator(".findings li").allTextContents();
}

async function ask(page) {
  await button(page, "Run").click();
  return findings(page);
}

const figure = (page, title) =>
  page.locator("attrition-figure").filter({ has: page.locator("figcaption", { hasText: title }) });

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
  const overrides = await page
    .locator("attrition-lab")
    .evaluate(({ project }) => project.loaded.overrides);
  assert.deepEqual(overrides, { "params.dusk": Number(dusk) });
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

test("a duel designer learns what speed buys", async (page) => {
  await openRuleset(page, "speed-duel");
  await question(page, "Tables");
  assert.deepEqual(await findings(page), engine.ruleset("speed-duel").tables().findings);
  await figure(page, "next twenty rounds").locator("svg").waitFor();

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
        assert.ok((await (name === "Tables" ? findings(page) : ask(page))).length > 0);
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
