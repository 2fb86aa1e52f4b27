import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const tsc = fileURLToPath(new URL("../../../node_modules/.bin/tsc", import.meta.url));

/** Checks a file of the checkout against the built package's types. */
export function assertWellTyped(file) {
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --types node --module nodenext";
  const { status, stdout } = spawnSync(tsc, [...flags.split(" "), file], { encoding: "utf8" });
  assert.equal(status, 0, stdout);
}
