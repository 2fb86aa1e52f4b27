import { goTo } from "./bench.js";
import { button } from "./site.js";

/** Goes to one of the Lab's pages, by its button or, on a phone, by the menu. */
export async function labPage(page, name) {
  await goTo(page, "Lab");
  const questions = page.getByLabel("Questions");
  await questions.waitFor();
  const menu = questions.getByRole("combobox");
  await ((await menu.isVisible()) ? menu.selectOption(name) : button(questions, name).click());
}

export async function playBy(page, bot) {
  for (const select of await page.getByLabel("played by").all()) await select.selectOption(bot);
}

/** Opens a question, for few games between bots that need no training. */
export async function question(page, name, { bot = "random", games = "100" } = {}) {
  await labPage(page, name);
  for (const settings of await page.locator(".settings:not([open]) summary").all())
    await settings.click();
  await playBy(page, bot);
  const sizes = page.getByLabel(/^(Games|Look through)\b/).and(page.locator("select"));
  for (const select of await sizes.all()) await select.selectOption(games);
}

export async function findings(page) {
  await page.locator('.answer[aria-busy="false"] .findings').waitFor();
  return page.locator(".findings li").allTextContents();
}

export async function ask(page) {
  await button(page, "Run").click();
  return findings(page);
}

export function figure(page, title) {
  return page
    .locator("attrition-figure")
    .filter({ has: page.locator("figcaption", { hasText: title }) });
}

/** Makes it an error for the page's own thread to train a bot, or to ask one that learns for a move. */
export function forbidTrainingHere(page) {
  return page.evaluate(() => {
    const { encode } = TextEncoder.prototype;
    TextEncoder.prototype.encode = function (request) {
      if (/^\{"(training":|game":\d+,"bot":"(learner|search))/.test(request))
        reportError(new Error(`On the page's thread: ${request}`));
      return encode.call(this, request);
    };
  });
}
