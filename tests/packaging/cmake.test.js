import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { checkout, freshFolder, localRepository, run, signature } from "./support.js";

/** A consumer has none of these. */
const hidden = ["GTest", "rapidcheck", "CLI11"].map(
  (name) => `-DCMAKE_DISABLE_FIND_PACKAGE_${name}=ON`,
);

async function assertExampleRuns(t, ...settings) {
  const folder = await freshFolder(t, "cmake");
  await run(folder, "cmake", "-B", "build", ...hidden, ...settings);
  await run(folder, "cmake", "--build", "build", "--parallel", String(availableParallelism()));
  const output = await run(folder, join(folder, "build/duel"));
  const [view, report] = output.trim().split("\n").map(JSON.parse);
  assert.ok(view.result.text);
  assert.equal(report.signature, signature);
}

test("the installed package is found, and its command runs", async (t) => {
  const prefix = await freshFolder(t);
  await run(checkout, "cmake", "--install", "build/native", "--prefix", prefix);
  assert.match(await run(prefix, join(prefix, "bin/attrition"), "list"), /fatigue-duel/);
  await assertExampleRuns(t, `-DCMAKE_PREFIX_PATH=${prefix}`);
});

test("FetchContent builds the library from a git URL", async (t) => {
  // Unoptimised and in unity files, since this is a whole build of the engine.
  await assertExampleRuns(
    t,
    `-DATTRITION_GIT=${await localRepository(t)}`,
    "-DCMAKE_UNITY_BUILD=ON",
  );
});
