// Usage: node compare.js COMMAND [FIREFOX]
// Compares build/package/'s signatures, in Node or in that Firefox, with the native command's.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { load } from "attrition-engine";
import { seed, signatures } from "./signatures.js";

const page = `<!doctype html><script type="module">
  import { load } from "./index.js";
  import { signatures } from "./signatures.js";
  const rows = await load().then(signatures).catch(String);
  fetch("rows", { method: "POST", body: JSON.stringify(rows) });
</script>`;

const files = new Map([
  ["/index.js", "../../build/package/index.js"],
  ["/attrition.wasm", "../../build/package/attrition.wasm"],
  ["/signatures.js", "signatures.js"],
]);

async function inFirefox(firefox) {
  const server = createServer(async (request, response) => {
    if (request.method === "POST") server.emit("rows", await json(request));
    const file = files.get(request.url);
    response.setHeader("content-type", file ? "text/javascript" : "text/html");
    response.end(file ? await readFile(new URL(file, import.meta.url)) : page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const profile = await mkdtemp(join(tmpdir(), "attrition-"));
  const url = `http://127.0.0.1:${server.address().port}/`;
  const browser = spawn(firefox, ["--headless", "--profile", profile, url], { stdio: "ignore" });
  const exited = once(browser, "exit");
  try {
    const [rows] = await Promise.race([
      once(server, "rows", { signal: AbortSignal.timeout(600_000) }),
      exited.then(() => ["Firefox stopped before it answered."]),
    ]);
    if (typeof rows === "string") throw new Error(rows);
    return rows;
  } finally {
    browser.kill();
    await exited;
    server.closeAllConnections();
    server.close();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

const [command, firefox] = process.argv.slice(2);
const rows = await (firefox ? inFirefox(firefox) : load().then(signatures));
for (const { id, bots, games, signature } of rows) {
  const flags = ["--seed", seed, "--games", games, "--bot", bots, "--summary", "--json"];
  const native = JSON.parse(execFileSync(command, ["simulate", id, ...flags])).signature;
  console.log(
    id.padEnd(20),
    bots.padEnd(7),
    signature,
    signature === native ? "same" : `NOT ${native}`,
  );
  if (signature !== native) process.exitCode = 1;
}
