// Bundles build/package/ and build/site/ around the WebAssembly in build/wasm/.
// Every file of a bundle lands in the one folder, so each finds the WebAssembly beside itself.
import { execFileSync } from "node:child_process";
import { cp, rm, writeFile } from "node:fs/promises";
import { bundle } from "./bundling/common.mjs";
import { bundleElements, bundleInlineElements } from "./bundling/elements.mjs";
import { writeHelp } from "./bundling/help.mjs";
import { bundleOfflineWorker } from "./bundling/offline.mjs";

const targets = {
  async package(outdir) {
    await bundle({ entryPoints: { index: "wasm/src/index.ts" }, outdir, minify: false });
    await bundleElements(outdir);
    await cp("web/src/embed/attrition.d.ts", `${outdir}/attrition.d.ts`);
    execFileSync("node_modules/.bin/tsc", ["-p", "tsconfig.package.json"], { stdio: "inherit" });
  },

  async site(outdir) {
    await bundle({
      entryPoints: { site: "web/src/site/main.ts", worker: "web/src/workers/worker.ts" },
      outdir,
      splitting: true,
    });
    await bundle({
      entryPoints: ["web/src/keep/browser-check.ts"],
      outdir,
      format: "iife",
      target: "es2015",
    });
    await cp("web/public", outdir, { recursive: true });
    // The embed builder reads these two.
    await writeFile(`${outdir}/embed-files.json`, JSON.stringify(await bundleElements(outdir)));
    await bundleInlineElements(`${outdir}/embed-inline.js`);
    await writeHelp(outdir);
    await bundleOfflineWorker(outdir);
  },
};

for (const name of process.argv.slice(2)) {
  await rm(`build/${name}`, { recursive: true, force: true });
  await targets[name](`build/${name}`);
}
