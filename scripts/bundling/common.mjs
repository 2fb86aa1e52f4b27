import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build, transform } from "esbuild";

/** `import sheet from "./x.css"` gives a constructed stylesheet, which a strict content policy allows. */
const styleSheets = {
  name: "style-sheets",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true });
      return {
        // Before Safari 16.4 the constructor throws, and an embed could not then say what is wrong.
        contents: `const sheet = CSSStyleSheet.prototype.replaceSync && new CSSStyleSheet();
          sheet?.replaceSync(${JSON.stringify(code)});
          export default sheet;`,
      };
    });
  },
};

/** Where Emscripten has built the modules. */
export const wasmFolder = resolve(process.env.WASM_FOLDER ?? "build/wasm");

export function bundle({ plugins = [], ...options }) {
  return build({
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    alias: { "#glue": `${wasmFolder}/attrition.js` },
    external: ["node:*"],
    logLevel: "warning",
    plugins: [styleSheets, ...plugins],
    ...options,
  });
}
