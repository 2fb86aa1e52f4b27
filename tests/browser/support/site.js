import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch } from "./chromium.js";
import { serve } from "./server.js";

export const desk = { width: 1280, height: 800 };
export const phone = { width: 320, height: 640 };

function stopPainting() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}

/**
 * Starts one server and one browser for a test file. Returns a `test` whose body gets a fresh page
 * on the built site, and which fails on any console error. Its options are a browser context's, and
 * the `address` and the `pace` to begin with.
 * Without `painted`, pages are laid out and take input as ever, but are never turned into pixels,
 * which is a third of their work. axe-core needs them painted.
 * The body also gets `visit(url, context)`, which opens another tab; with no context, in a fresh profile.
 */
export function siteTests({ painted = true } = {}) {
  let server;
  let browser;
  before(async () => {
    server = await serve(new URL("../../../build/site/", import.meta.url));
    browser = await launch();
  });
  after(async () => {
    await browser?.close();
    server?.close();
  });

  return (name, body, { address = "#play", pace = 0, ...options } = {}) =>
    test(name, async () => {
      const errors = [];
      const contexts = [];
      const visit = async (url, context) => {
        context ??= await browser.newContext({
          viewport: desk,
          reducedMotion: "reduce",
          serviceWorkers: "block",
          ...options,
        });
        contexts.push(context);
        const page = await context.newPage();
        if (!painted) await page.addInitScript(stopPainting);
        page.on("pageerror", (error) => errors.push(error.stack));
        page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
        const isLink = url.includes("#v");
        await page.goto(isLink ? url : new URL(address, url).href);
        // This looks at every frame, where a locator would soon look only twice a second.
        await page.waitForFunction(() =>
          document.querySelector("attrition-site").shadowRoot?.querySelector(".news + *"),
        );
        await page.locator("attrition-site").evaluate(({ autosave }, given) => {
          autosave.project.games.pace = given;
        }, pace);
        return page;
      };
      try {
        await body(await visit(server.url), visit);
        assert.deepEqual(errors, []);
      } finally {
        for (const context of contexts) await context.close();
      }
    });
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export async function openRuleset(page, id) {
  await page.getByLabel("Ruleset").selectOption(id);
}

/** Seats a bot, or with "" a person. */
export async function seat(page, side, player) {
  await page.locator(`select[data-side="${side}"]`).selectOption(player);
}

/** Puts a ruleset of the test's own into the project, as an editor would. */
export async function openSource(page, source) {
  await page
    .locator("attrition-play")
    .evaluate(
      ({ project }, text) =>
        project.change({ shipped: null, source: text, variants: [], overrides: {} }),
      source,
    );
}
