// Chromium stands in for older browsers, with what they lack taken away.
import assert from "node:assert/strict";
import { heard, hostTests, wasmFetched } from "./support/host.js";

const test = hostTests();

const browsers = {
  "without light-dark()": [
    /too old.*Safari 17.5/,
    () => {
      CSS.supports = (_property, value) => !value?.includes("light-dark");
    },
  ],
  "that cannot construct a style sheet": [
    /too old/,
    () => {
      CSS.supports = () => false;
      delete Document.prototype.adoptedStyleSheets;
      globalThis.CSSStyleSheet = class {
        constructor() {
          throw new TypeError("Illegal constructor");
        }
      };
    },
  ],
  "with WebAssembly switched off": [
    /WebAssembly.*switched off/,
    () => delete globalThis.WebAssembly,
  ],
};

for (const [name, [words, age]] of Object.entries(browsers)) {
  test(`a browser ${name} is told so, by the site and by each figure`, async ({
    page,
    open,
    store,
    requests,
  }) => {
    await page.addInitScript(age);
    await open(
      `<attrition-game ruleset="fatigue-duel"></attrition-game><attrition-chart ruleset="fatigue-duel"></attrition-chart>`,
    );
    await heard(page, "error", 2);
    const alerts = await page.getByRole("alert").allTextContents();
    assert.deepEqual(
      alerts.map((text) => words.test(text)),
      [true, true],
    );

    await page.goto(`${store.url}index.html`);
    assert.match(await page.locator("body").innerText(), words);
    assert.deepEqual(wasmFetched(requests), []);
  });
}
