// A sheet at the limit of 2,000 kinds of card: imported by the package, and then edited on the page.
import { importSheet, load } from "attrition-engine";
import { launch } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { button, openSource } from "../tests/browser/support/site.js";
import { atMost, duration, table } from "./markdown.mjs";

const passes = 5;

/** Those that start with "Unit:" are on creatures. `#` is a number that varies. */
const texts = [
  "Deal # damage.",
  "Unit: When this enters play, draw a card and gain # armor.",
  "Unit: Guard. When this dies, deal # damage to each creature.",
  "Gain # ore. Freeze an enemy.",
  "If you have 10 or less health, heal #. Choose one: draw a card; or gain 1 mana.",
  "Unit: Your other creatures have +#/+1.",
];

function bigSheet() {
  const rows = Array.from({ length: 2000 }, (_, card) => {
    const [text, unitText] = texts[card % texts.length]
      .replace("#", (card % 7) + 1)
      .split("Unit: ");
    const numbers = text ? ["", ""] : [card % 5, (card % 6) + 1];
    return [`Card ${card}`, `Deck ${card % 10}`, card % 8, ...numbers, 2, text || unitText].join(
      "\t",
    );
  });
  return ["Name\tDeck\tCost\tAttack\tHealth\tCopies\tText", ...rows].join("\n");
}

async function medianSeconds(work) {
  const times = [];
  for (let pass = 0; pass < passes; pass++) times.push(await work(pass));
  return times.sort((a, b) => a - b)[passes >> 1];
}

/** Runs in the page: changes a cell of the grid, and gives the seconds until that has been painted. */
async function changeCell(input, value) {
  const began = performance.now();
  input.value = value;
  input.dispatchEvent(new Event("change"));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return (performance.now() - began) / 1000;
}

export async function sheets() {
  const engine = await load();
  const sheet = bigSheet();
  let source = "";
  const importing = await medianSeconds(() => {
    const began = performance.now();
    source = importSheet(engine, sheet).ruleset;
    return (performance.now() - began) / 1000;
  });
  const row = table("A sheet of 2,000 cards", ["What", "Time", "Target"]);
  row("`importSheet`, in Node", duration(importing), atMost(importing, 1, duration));

  const server = await serve(new URL("../build/site/", import.meta.url));
  const browser = await launch();
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${server.url}#play`);
    await openSource(page, source);
    await button(page, "Edit").click();
    await button(page, "Grid").click();
    const cell = page.getByLabel("Text of Card 0", { exact: true });
    const editing = await medianSeconds((pass) =>
      cell.evaluate(changeCell, `Deal ${20 + pass} damage.`),
    );
    row(
      "A card's text changed in the grid, until it is painted",
      duration(editing),
      atMost(editing, 1, duration),
    );
  } finally {
    await browser.close();
    server.close();
  }
}
