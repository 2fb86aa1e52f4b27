import assert from "node:assert/strict";

const mostClicks = 3000;

/** Waits until the table wants a person, or the game is over. */
export async function settled(page) {
  await page.locator("attrition-table").evaluate(async (table) => {
    const waiting = ({ view, handOver, paused, awaitsViewer, forced }) =>
      view.result || handOver || paused || (awaitsViewer && !forced);
    while (!waiting(table.match)) await new Promise((resolve) => setTimeout(resolve));
    await table.updateComplete;
  });
}

/** Runs in the page: the middle of some button that moves the game on, or null once it is over. */
async function nextClick(table, turn) {
  const choices = [
    ".overlay [data-next]",
    ".aim",
    ":is(.options, .confirming) [aria-disabled=false]",
    ":is(.held, .face)[aria-disabled=false]",
    ".ways [aria-disabled=false], .errands [aria-disabled=false], .buttons [aria-disabled=false]",
  ];
  for (;;) {
    await table.updateComplete;
    const root = table.shadowRoot;
    if (root.querySelector(".foot.over")) return null;
    if (table.match.paused) throw new Error(table.match.notice);

    const found = choices.map((each) => root.querySelectorAll(each)).find(({ length }) => length);
    if (found && !table.match.forced) {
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

/** Runs in the page: the middle of the next button on the way to what the greedy bot would do. */
async function advisedClick(table, adviser) {
  const { match } = table;
  const root = table.shadowRoot;
  // A bot's action and a forced pass each wait on a timer, which is earlier than this one.
  for (let step; step !== match.view.step || !match.awaitsViewer; ) {
    if (match.view.result) return null;
    if (match.paused) throw new Error(match.notice);
    step = match.view.step;
    await new Promise((resolve) => setTimeout(resolve));
  }
  await table.updateComplete;

  for (const { action } of match.line.slice(adviser.step)) adviser.game.apply(action);
  adviser.step = match.view.step;
  const advice = adviser.game.suggest("greedy");
  const { verb, card, ability, room, mode, actor } = match.view.actions.find(
    ({ text }) => text === advice,
  );
  const subject = `${verb} ${card ?? ability ?? room ?? ""}`;
  const holder = [...root.querySelectorAll(".holders [aria-pressed=false]")].find(
    ({ textContent }) => verb !== "end" && textContent === match.view.actors[actor].name,
  );
  const target =
    holder ??
    [
      verb === "retreat" && ".retreat:not([open]) summary",
      `.buttons [data-offer="${advice}"]`,
      ...[advice, `${subject}:${mode ?? ""}`, subject].map((key) => `[data-offer="${key}"]`),
    ]
      .map((selector) => selector && root.querySelector(selector))
      .find(Boolean);
  if (!target) throw new Error(`Nothing on the table offers "${advice}".`);
  target.scrollIntoView({ block: "nearest" });
  const spot = () => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  if (!target.contains(root.elementFromPoint(...spot())))
    target.scrollIntoView({ block: "center" });
  return spot();
}

/** Random clicks would wander a dungeon for ever, so these follow a bot's advice. */
async function clickAsAdvised(page) {
  const table = await page.locator("attrition-table").elementHandle();
  const adviser = await page
    .locator("attrition-play")
    .evaluateHandle(({ project }) => ({ game: project.rules.start(project.loaded), step: 0 }));
  for (let turn = 0; turn < mostClicks; turn++) {
    const point = await table.evaluate(advisedClick, adviser);
    if (!point) return true;
    await page.mouse.click(...point);
  }
  return false;
}

export async function playToEnd(page) {
  const { expedition } = await viewOf(page);
  const ended = await (expedition ? clickAsAdvised(page) : click(page, mostClicks));
  assert.ok(ended, `the game is not over after ${mostClicks} clicks`);
}

/** Has the greedy bot play out the game, for a test of what comes after. */
export function skipToEnd(page) {
  return page.locator("attrition-play").evaluate(({ project }) => {
    const game = project.rules.start(project.loaded);
    while (game.legal().length > 0) game.apply(game.suggest("greedy"));
    const moves = game.record().actions.map((action) => ({ action, chosen: true }));
    project.games.reopen({ seed: project.loaded.seed, moves, notes: [] });
  });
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
