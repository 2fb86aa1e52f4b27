import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import { launch } from "./chromium.js";

const site = new URL("../../../build/site/", import.meta.url);
const types = { js: "text/javascript", html: "text/html", css: "text/css" };

/** Serves `files`, by name, and failing those the built site. It gives `.wasm` the wrong type. */
async function origin(headers) {
  const served = { files: new Map(), headers };
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://loopback").pathname.slice(1);
    const body = served.files.has(name)
      ? served.files.get(name)
      : await readFile(new URL(`./${name}`, site)).catch(() => null);
    response.writeHead(body || name === "favicon.ico" ? 200 : 404, {
      "content-type": `${types[name.split(".").at(-1)] ?? "text/plain"}; charset=utf-8`,
      ...served.headers,
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(served, {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}

/** Runs in the page, before its scripts: notes the figures' events and the engines that start. */
export function listen() {
  const notes = { events: [], memories: [] };
  for (const name of ["ready", "change", "step", "over", "report", "error"]) {
    addEventListener(`attrition-${name}`, ({ detail }) => notes.events.push({ name, detail }));
  }
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parameters) => {
    const instance = await instantiate(...parameters);
    const memory = Object.values(instance.exports).find(
      (each) => each instanceof WebAssembly.Memory,
    );
    notes.memories.push(new WeakRef(memory));
    return instance;
  };
  globalThis.notes = notes;
}

/**
 * Starts a browser and two origins: `host` has the page, and `store` the elements. Returns a `test`
 * whose body gets a fresh page, and which fails on any uncaught error.
 */
export function hostTests() {
  let host;
  let store;
  let browser;
  before(async () => {
    host = await origin({});
    // No browser takes a module from another origin without this header.
    store = await origin({ "access-control-allow-origin": "*" });
    browser = await launch();
  });
  after(async () => {
    await browser?.close();
    host?.close();
    store?.close();
  });

  return (name, body, options = {}) =>
    test(name, async () => {
      const viewport = { width: 1000, height: 1600 };
      const context = await browser.newContext({
        viewport,
        reducedMotion: "reduce",
        serviceWorkers: "block",
        ...options,
      });
      try {
        const page = await context.newPage();
        const errors = [];
        const requests = [];
        page.on("pageerror", (error) => errors.push(error.stack));
        context.on("request", (request) => requests.push(request.url()));
        await page.addInitScript(listen);
        host.headers = {};
        host.files.clear();
        store.files.clear();

        const open = (html) => {
          const script = `<script type="module" src="${store.url}attrition.js"></script>`;
          const head = `<!doctype html><html lang="en"><title>Host</title>${script}`;
          host.files.set("page.html", `${head}<main><h1>Host</h1>${html}</main>`);
          return page.goto(`${host.url}page.html`);
        };
        await body({ page, open, host, store, requests });
        assert.deepEqual(errors, []);
      } finally {
        await context.close();
      }
    });
}

/** Waits for `count` events of this name, and gives the details of all so far. */
export async function heard(page, name, count = 1) {
  const events = () => page.evaluate(() => globalThis.notes.events);
  for (const patience = AbortSignal.timeout(60_000); ; await page.waitForTimeout(20)) {
    const all = await events();
    const details = all.filter((event) => event.name === name).map(({ detail }) => detail);
    if (details.length >= count) return details;
    assert.equal(
      name === "error" ? undefined : all.find((event) => event.name === "error"),
      undefined,
    );
    patience.throwIfAborted();
  }
}

export function wasmFetched(requests) {
  return requests.filter((url) => /\.(wasm|bin)$/.test(url)).map((url) => url.split("/").at(-1));
}
