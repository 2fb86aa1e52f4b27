// What a stranger's link or sheet can do to a visitor: nothing that they did not allow.
// A listener on another port notes every request, and no content policy stands in its way.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, beforeEach } from "node:test";
import { deflateSync } from "node:zlib";
import { alert, downloaded, goTo } from "./support/bench.js";
import { playBy } from "./support/lab.js";
import { duel } from "./support/rulesets.js";
import { button, openSource, siteTests } from "./support/site.js";
import { click } from "./support/table.js";

const test = siteTests();
const unguarded = { bypassCSP: true };
const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="4" height="4"/></svg>`;

let listener;
let address;
let asked;
before(async () => {
  listener = createServer(({ url, headers }, response) => {
    asked.push({ url, referrer: headers.referer });
    response.writeHead(200, { "content-type": "image/svg+xml" });
    response.end(url.includes("torn") ? "torn" : picture);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  address = `http://127.0.0.1:${listener.address().port}`;
});
beforeEach(() => {
  asked = [];
});
after(() => {
  listener.closeAllConnections();
  listener.close();
});

const markup = () =>
  `"'></script><img class=planted src=${address}/img onerror="globalThis.ran=1"><style class=planted>@import "${address}/css";</style>`;

async function assertUntouched(page) {
  assert.equal(await page.locator(".planted").count(), 0);
  assert.equal(await page.evaluate(() => globalThis.ran), undefined);
  assert.deepEqual(asked, []);
}

/** Every text is markup or a style, and its ids are names that every JavaScript object has. */
function hostileRuleset() {
  const text = markup();
  const style = `url(${address}/paint#a)`;
  const carried = picture.replace(
    "<rect",
    `<image href="${address}/inner"/><script>top.ran=1</script><rect`,
  );
  const card = (image) => ({ name: text, text, effect: "damage 3", image });
  return {
    name: text,
    description: text,
    sides: [
      { id: "constructor", name: style, actors: ["ada"] },
      { id: "blue", name: text, actors: ["constructor_2"], bot: "greedy" },
    ],
    draw: { opening: 3, when_empty: "fatigue" },
    actors: {
      ada: { name: style, hp: 9, cards: { constructor: 2, script: 2, carried: 2 } },
      constructor_2: { name: text, hp: 9, cards: { constructor: 6 } },
    },
    cards: {
      constructor: card(`${address}/picture") ; background: ${style}`),
      script: card("javascript:top.ran=1"),
      carried: card(`data:image/svg+xml,${encodeURIComponent(carried)}`),
    },
    tracks: { dread: { name: text, help: text, max: 5, labels: { 0: text }, show: "meter" } },
    rules: [{ name: text, on: "dread >= 4", do: "tie" }],
    variants: { odd: { name: style, description: text, fatigue: { step: 2 } } },
    controls: [{ path: "fatigue.step", label: text }],
  };
}

test(
  "a link's names, texts, notes and pictures do nothing on any screen",
  async (page) => {
    const line = { seed: "1", moves: [], notes: [{ step: 0, text: markup() }] };
    const source = JSON.stringify(hostileRuleset());
    const work = {
      attrition: "project",
      format: 1,
      draft: { shipped: null, source, variants: [], overrides: {}, seed: "1" },
      game: { ...line, step: 0, seats: {}, branches: [{ ...line, name: markup() }] },
    };
    await page.goto(
      `${page.url().split("#")[0]}#v1.${deflateSync(JSON.stringify(work)).toString("base64url")}`,
    );
    await page.getByRole("heading", { name: markup() }).waitFor();
    await button(page, "Open in the workbench").click();
    await button(page, "Playtest tools").click();
    await page.locator("attrition-tools").getByText(markup()).first().waitFor();
    await click(page, 1);
    await page.getByRole("combobox", { name: "Games" }).selectOption("100");
    await playBy(page, "greedy");
    await button(page, "Simulate").click();
    await page.locator("attrition-figure rect").first().waitFor();
    await assertUntouched(page);

    for (const [screen, drawn] of [
      ["Games", "attrition-welcome"],
      ["Edit", "attrition-cards-view .card"],
      ["Mechanics", "attrition-gallery"],
      ["Lab", "attrition-review .exhibit rect"],
      ["Print", "attrition-print .card"],
      ["Embed", "attrition-game .card"],
      ["Share", "attrition-share"],
      ["Projects", "attrition-projects"],
    ]) {
      await goTo(page, screen);
      await page.locator(drawn).first().waitFor();
      await assertUntouched(page);
    }
  },
  unguarded,
);

test(
  "a sheet's cells stay text, on the page and in the sheet that is exported",
  async (page) => {
    const formulas = ["=1+1", "+A1", "-A1", "@SUM(A1)"];
    const rows = formulas.map((cell, index) => [`Card ${index}`, 1, cell, cell, cell]);
    const sheet = [
      ["Name", "Copies", "Text", "Image", "=A1"],
      ["=2*3", 1, `x${markup()}`, `${address}/sheet`, ""],
      ...rows,
    ];
    await goTo(page, "Import");
    await page.getByLabel("Paste cells").fill(sheet.map((row) => row.join("\t")).join("\n"));
    await button(page, "Import and play").click();
    await button(page, "Fetch the pictures").waitFor();
    await goTo(page, "Import");
    const csv = await downloaded(page, "Export CSV");
    for (const formula of formulas) assert.ok(csv.includes(`'${formula}`), formula);
    assert.doesNotMatch(csv, /(^\ufeff?|,)"?[=+@-]/m);
    await assertUntouched(page);
  },
  unguarded,
);

test(
  "a carried picture is drawn at once, and any other when that very address is allowed",
  async (page) => {
    const withPictures = (jab) =>
      duel()
        .replace("cards.jab = {", `cards.jab = { image = "${address}/${jab}",`)
        .replace(
          "cards.meteor = {",
          `cards.meteor = { image = "data:image/svg+xml,${encodeURIComponent(picture)}",`,
        );
    const drawn = (within) =>
      page.locator(`${within} img`).evaluateAll(async (images) => {
        await Promise.all(images.map((image) => image.decode()));
        return images.length;
      });
    await openSource(page, withPictures("jab"));
    assert.equal(await drawn(".hand"), 1);
    await page.getByText(`pictures at ${new URL(address).host}.`).waitFor();
    assert.deepEqual(asked, []);

    await button(page, "Fetch the pictures").click();
    assert.equal(await drawn(".hand"), 2);
    assert.deepEqual(asked, [{ url: "/jab", referrer: undefined }]);
    await goTo(page, "Print");
    assert.equal(await drawn("attrition-print"), 4);

    await goTo(page, "Play");
    await openSource(page, withPictures("torn"));
    assert.equal(await drawn(".hand"), 1);
    assert.ok(asked.every(({ url }) => url === "/jab"));
    await button(page, "Fetch the pictures").click();
    await page.getByText("pictures could not be loaded").waitFor();
    assert.equal(await page.locator(".hand svg.emblem").count(), 1);
  },
  unguarded,
);

test("a link from an unknown shipped ruleset, which loads only with its overrides, works", async (page) => {
  const source = duel('controls = ["actors.bo.hp"]').replace("bo = { hp = 10", "bo = { hp = -1");
  const draft = {
    shipped: "gone",
    source,
    variants: [],
    overrides: { "actors.bo.hp": 7 },
    seed: "1",
  };
  const work = JSON.stringify({ attrition: "project", format: 1, draft });
  await page.goto(`${page.url().split("#")[0]}#v1.${deflateSync(work).toString("base64url")}`);
  assert.equal(await page.locator('[name="actors.bo.hp"]').inputValue(), "7");
  await goTo(page, "Embed");
  await page.locator("attrition-game .card").first().waitFor();
});

test("a link that inflates enormously is refused, and the page goes on", async (page) => {
  const bomb = deflateSync(Buffer.alloc(200 << 20, " ")).toString("base64url");
  await page.goto(`${page.url().split("#")[0]}#v1.${bomb}`);
  await alert(page, "limit of 4 MB");
  assert.equal(await click(page, 1), false);
});
