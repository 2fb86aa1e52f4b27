import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { launch } from "../browser/support/chromium.js";
import { serve } from "../browser/support/server.js";
import { assertPlaysInNode, installed } from "./npm-support.js";
import { checkout, freshFolder, run, signature } from "./support.js";

const shelf = await freshFolder({ after });
const packed = await run(checkout, "npm", "pack", "--ignore-scripts", "--pack-destination", shelf);
const tarball = join(shelf, packed.trim().split("\n").at(-1));
const browser = await launch();
after(() => browser.close());

/** Each page among the examples simulates, seats a game and draws a chart. */
async function assertPageWorks(t, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 2000 } });
  t.after(() => page.close());
  const failures = [];
  page.on("pageerror", (error) => failures.push(error.message));
  page.on("response", (answer) => {
    if (answer.status() >= 400 && !answer.url().endsWith("favicon.ico"))
      failures.push(answer.url());
  });
  await page.goto(url);
  await page.getByText(`signature ${signature}`).waitFor();
  await page.getByRole("button", { name: "End turn" }).click();
  await page.locator("attrition-figure svg").first().waitFor();
  assert.deepEqual(failures, []);
}

async function assertFolderWorks(t, folder) {
  const server = await serve(pathToFileURL(`${folder}/`));
  t.after(server.close);
  await assertPageWorks(t, server.url);
}

test("the tarball passes publint", async () => {
  const bytes = new Uint8Array(await readFile(tarball)).buffer;
  const { messages } = await publint({ pack: { tarball: bytes }, level: "warning" });
  assert.deepEqual(messages, []);
});

test("it works in Node, with types that need nothing else", async (t) => {
  const folder = await installed(t, "node", tarball);
  await assertPlaysInNode(folder);

  await writeFile(
    join(folder, "typed.ts"),
    `import { load } from "attrition-engine";
    import "attrition-engine/elements";
    const round: number = (await load()).ruleset("fatigue-duel").start().view().round;
    const figure = document.createElement("attrition-game");
    figure.addEventListener("attrition-over", ({ detail }) => detail.view.round - round);
    // @ts-expect-error
    figure.games = "10";`,
  );
  const tsc = join(checkout, "node_modules/.bin/tsc");
  await run(folder, tsc, "--noEmit", "--strict", "--module", "nodenext", "typed.ts");
});

test("it works from a script tag", async (t) => {
  await assertFolderWorks(t, await installed(t, "script-tag", tarball));
});

test("it works under Vite, in development and in production", async (t) => {
  // Vite 8 needs no configuration, but does need Node 20.
  const [name, settings] =
    Number.parseInt(process.versions.node, 10) >= 20
      ? ["vite", {}]
      : ["vite-6", { optimizeDeps: { exclude: ["attrition-engine"] } }];
  const { build, createServer } = await import(name);
  const root = await installed(t, "vite", tarball);
  const vite = await createServer({
    ...settings,
    root,
    logLevel: "error",
    server: { host: "127.0.0.1" },
  });
  t.after(() => vite.close());
  await vite.listen();
  await assertPageWorks(t, vite.resolvedUrls.local[0]);

  await build({ root, base: "./", logLevel: "error" });
  await assertFolderWorks(t, join(root, "dist"));
});
