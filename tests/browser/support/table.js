import assert from "node:assert/strict";

const mostClicks = 3000;

/** Waits until the table wants a person, or the game is over. */
export async function settled(page) {
  await page.locator("attrition-table").evaluate(async (table) => {
    const waiting = ({ view, handOver, paused, awaitsViewer }) =>
      view.result ||
      handOver ||
      paused ||
      (awaitsViewer && view.actions.some(({ verb }) => verb !== "end"));
    while (!waiting(table.match)) await new Promise((resolve) => setTimeout(resolve));
    await table.updateComplete;
  });
}

/** Runs in the page: the middle of some button that moves the game on, or null once it is over. */
async function nextClick(table, turn) {
  const choices = [
    ".overlay [data-next]",
    ".aim",
    ".options [aria-disabled=false]",
    ".held[aria-disabled=false]",
    ".ways [aria-disabled=false], .errands [aria-disabled=false], .buttons [aria-disabled=false]",
  ];
  for (;;) {
    await table.updateComplete;
    const root = table.shadowRoot;
    if (root.querySelector(".foot.over")) return null;
    if (table.match.paused) throw new Error(table.match.notice);

    const found = choices.map((each) => root.querySelectorAll(each)).find(({ length }) => length);
    if (found && table.match.view.legal.join() !== "end") {
      const target = found[turn % found.length];
      target.scrollIntoView({ block: "center" });
      const { x, y, width, height } = target.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Clicks with the real mouse, `clicks` times or to the end of the game. True if it ended. */
export async function click(page, clicks) {
  const table = await page.locator("attrition-table").elementHandle();
  for (let turn = 0; turn < clicks; turn++) {
    const point = await table.evaluate(nextClick, turn);
    if (!point) return true;
    await page.mouse.click(...point);
  }
  return false;
}

/** An expedition is too long to click through at random, so it is given up after a while. */
async function giveUpExpedition(page) {
  await click(page, 20);
  for (;;) {
    await settled(page);
    const { result, legal, expedition } = await viewOf(page);
    if (result) return;
    if (expedition.phase === "town") {
      await page.locator('[data-offer="end"]').click();
    } else if (legal.includes("retreat")) {
      await page.locator(".retreat:not([open]) summary").click();
      await page.locator(".price button").click();
    } else {
      await click(page, 1);
    }
  }
}

export async function playToEnd(page) {
  if ((await viewOf(page)).expedition) return giveUpExpedition(page);
  assert.ok(await click(page, mostClicks), `the game is not over after ${mostClicks} clicks`);
}

/** The game on the table, as its viewer sees it. */
export function viewOf(page) {
  return page.locator("attrition-table").evaluate(({ match }) => match.view);
}

export function handNames(page) {
  return page.locator(".hand .card > .name").allTextContents();
}

export async function logText(page) {
  return (await page.locator(".step:not(.undone) span").allTextContents()).map((line) =>
    line.trim(),
  );
}
