import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { assertExampleRuns } from "./cmake-support.js";
import { checkout, freshFolder, run } from "./support.js";

test("the installed package is found, and its command runs", async (t) => {
  const prefix = await freshFolder(t);
  await run(checkout, "cmake", "--install", "build/native", "--prefix", prefix);
  assert.match(await run(prefix, join(prefix, "bin/attrition"), "list"), /fatigue-duel/);
  await assertExampleRuns(t, `-DCMAKE_PREFIX_PATH=${prefix}`);
});
