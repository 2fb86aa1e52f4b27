// Bundles the embeddable elements. They share no chunk with the site, which keeps them small.
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { compress } from "lzma1";
import { parse } from "smol-toml";
import { bundle, wasmFolder } from "./common.mjs";
import { inPackingOrder } from "./packing-order.mjs";

const entry = "web/src/embed/main.ts";
/** Safari 15 cannot show a figure, but it must be able to parse the script that says so. */
const target = ["es2022", "safari15"];
const wholeBinary = "attrition.wasm";
const smallModules = ["attrition-table", "attrition-chart"];

function virtualModule(name, contents) {
  return {
    name,
    setup(bundler) {
      bundler.onResolve({ filter: new RegExp(`^${name}$`) }, () => ({
        path: name.slice(1), // A chunk is named after it, and a # would end its address.
        namespace: name,
      }));
      bundler.onLoad({ filter: /^/, namespace: name }, async () => ({
        contents: await contents(),
        resolveDir: ".",
      }));
    },
  };
}

async function fileMap(kind) {
  const files = (await readdir(`engine/library/${kind}`)).sort();
  const rows = files.map(
    (file) => `["${basename(file, ".toml")}", () => import("./engine/library/${kind}/${file}")]`,
  );
  return `export const ${kind} = new Map([${rows}]);`;
}

const library = virtualModule(
  "#library",
  async () => (await fileMap("rulesets")) + (await fileMap("mechanics")),
);

const tomlAsJson = {
  name: "toml-as-json",
  setup(bundler) {
    bundler.onLoad({ filter: /\.toml$/ }, async ({ path }) => ({
      contents: JSON.stringify(parse(await readFile(path, "utf8"))),
      loader: "text",
    }));
  },
};

const worker = (name) =>
  virtualModule(`#${name}`, async () => {
    const { outputFiles } = await bundle({
      entryPoints: [`web/src/embed/workers/${name}.ts`],
      format: "iife",
      define: { "import.meta.url": "location.href" },
      write: false,
    });
    return `export default ${JSON.stringify(outputFiles[0].text)};`;
  });

/** Lit notes its versions in globals. An embed must leave none, so Lit is given a global object of its own. */
const privateLit = {
  name: "private-lit",
  setup(bundler) {
    const filter = /node_modules.*[\\/](lit-html|lit-element|reactive-element)\.js$/;
    bundler.onLoad({ filter }, async ({ path }) => ({
      contents: `const globalThis = { trustedTypes: self.trustedTypes }, litPropertyMetadata = new WeakMap();
        ${await readFile(path, "utf8")}`,
    }));
  },
};

/** Minifying keeps the indentation inside `html` templates, where a new line alone means the same. */
const flatTemplates = {
  name: "flat-templates",
  setup(bundler) {
    bundler.onLoad({ filter: /web[\\/]src[\\/].*\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/^ +/gm, ""),
      loader: "ts",
    }));
  },
};

const inlineBinaries = {
  name: "inline-binaries",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/binaries$/ }, () => ({
      path: resolve("web/src/embed/engines/binaries-inline.ts"),
    }));
  },
};

const workers = ["whole-worker", "table-worker", "chart-worker"].map(worker);
const plugins = [library, tomlAsJson, ...workers, privateLit, flatTemplates];

const packedModules = new Map();

/** LZMA makes a module a sixth smaller than a host's gzip would. It is slow, so it is done once. */
async function packed(name) {
  if (!packedModules.has(name)) {
    const module = await readFile(`${wasmFolder}/${name}.wasm`);
    packedModules.set(name, compress(inPackingOrder(module), 5));
  }
  return packedModules.get(name);
}

/** Writes attrition.js and all that it may fetch, side by side, and gives their names. */
export async function bundleElements(outdir) {
  const { metafile } = await bundle({
    entryPoints: { attrition: entry },
    chunkNames: "attrition-[name]-[hash]",
    splitting: true,
    metafile: true,
    outdir,
    target,
    plugins,
  });
  await cp(`${wasmFolder}/${wholeBinary}`, `${outdir}/${wholeBinary}`);
  for (const name of smallModules) await writeFile(`${outdir}/${name}.bin`, await packed(name));
  return [
    ...Object.keys(metafile.outputs).map((path) => basename(path)),
    wholeBinary,
    ...smallModules.map((name) => `${name}.bin`),
  ];
}

/** The elements as one script, for a page that carries the engine inside it. */
export async function bundleInlineElements(outfile) {
  await bundle({ entryPoints: [entry], outfile, target, plugins: [inlineBinaries, ...plugins] });
}
