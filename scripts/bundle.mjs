// Bundles build/package/ and build/site/ around the WebAssembly in build/wasm/.
import { execFileSync } from "node:child_process";
import { cp, readFile, rm } from "node:fs/promises";
import { build, transform } from "esbuild";

/** `import sheet from "./x.css"` gives a constructed stylesheet, which a strict content policy allows. */
const styleSheets = {
  name: "style-sheets",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return {
        contents: `const sheet = new CSSStyleSheet();
          sheet.replaceSync(${JSON.stringify(code)});
          export default sheet;`,
      };
    });
  },
};

/** Every file lands in the one folder, so each finds the WebAssembly beside itself. */
async function bundle(outdir, options) {
  await rm(outdir, { recursive: true, force: true });
  await build({
    outdir,
    bundle: true,
    format: "esm",
    target: "es2022",
    alias: { "#glue": "./build/wasm/attrition.js" },
    external: ["node:*"],
    logLevel: "warning",
    ...options,
  });
  await cp("build/wasm/attrition.wasm", `${outdir}/attrition.wasm`);
}

const targets = {
  async package() {
    await bundle("build/package", { entryPoints: { index: "wasm/src/index.ts" } });
    execFileSync("node_modules/.bin/tsc", ["-p", "tsconfig.package.json"], { stdio: "inherit" });
  },

  async site() {
    await bundle("build/site", {
      entryPoints: { site: "web/src/site/main.ts", worker: "web/src/workers/worker.ts" },
      splitting: true,
      minify: true,
      plugins: [styleSheets],
    });
    await cp("web/public", "build/site", { recursive: true });
  },
};

for (const name of process.argv.slice(2)) await targets[name]();
