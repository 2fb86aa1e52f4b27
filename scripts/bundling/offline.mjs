import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { extname } from "node:path";
import { build } from "esbuild";

/**
 * Writes the service worker for a finished site. Its text changes with any file, which is how
 * browsers notice a new build.
 */
export async function bundleOfflineWorker(site) {
  const files = (await readdir(site, { recursive: true })).filter((name) => extname(name)).sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(await readFile(`${site}/${file}`));
  await build({
    entryPoints: { offline: "web/src/keep/offline-worker.js" },
    outdir: site,
    minify: true,
    define: {
      BUILD: JSON.stringify(hash.digest("hex").slice(0, 16)),
      FILES: JSON.stringify(files),
    },
  });
}
