import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { freshFolder, run, signature } from "./support.js";

/** A consumer has none of these. */
const hidden = ["GTest", "rapidcheck", "CLI11"].map(
  (name) => `-DCMAKE_DISABLE_FIND_PACKAGE_${name}=ON`,
);

export async function assertExampleRuns(t, ...settings) {
  const folder = await freshFolder(t, "cmake");
  await run(folder, "cmake", "-B", "build", ...hidden, ...settings);
  await run(folder, "cmake", "--build", "build", "--parallel", String(availableParallelism()));
  const output = await run(folder, join(folder, "build/duel"));
  const [view, report] = output.trim().split("\n").map(JSON.parse);
  assert.ok(view.result.text);
  assert.equal(report.signature, signature);
}
