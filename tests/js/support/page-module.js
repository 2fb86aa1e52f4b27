import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Imports one of the page's TypeScript modules, such as `edit/patch`, into Node. */
export async function pageModule(name) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../../../web/src/${name}.ts`, import.meta.url))],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
  );
}
