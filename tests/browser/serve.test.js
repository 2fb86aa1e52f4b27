import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";

test("when its port is busy, the local server says where the projects are", async () => {
  // If this fails, something else has made the port busy.
  const holder = createServer().listen(8000, "127.0.0.1");
  await once(holder, "listening").catch(() => {});
  const server = spawn(process.execPath, ["scripts/serve.mjs"], {
    cwd: new URL("../../", import.meta.url),
  });
  try {
    const [said] = await once(server.stdout, "data");
    assert.match(
      String(said),
      /is at http:\/\/127.0.0.1:(?!8000)\d+.*8000 is busy.*will not show here/s,
    );
  } finally {
    server.kill();
    holder.close();
  }
});
