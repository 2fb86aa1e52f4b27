import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freshFolder, run, signature } from "./support.js";

/** A copy of an example, with the package installed from `source`. */
export async function installed(test, example, source) {
  const folder = await freshFolder(test, example);
  await writeFile(join(folder, "package.json"), `{ "private": true, "type": "module" }`);
  await run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
  return folder;
}

export async function assertPlaysInNode(folder) {
  const output = await run(folder, process.execPath, "play.mjs");
  assert.match(output, new RegExp(`wins.*\nmedian \\d+ rounds, signature ${signature}\n`));
}
