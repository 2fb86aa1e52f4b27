// The service worker. The bundler defines BUILD, a hash of the site, and FILES, its list of files.

const { scope } = self.registration;
// Several sites may share an origin, each under its own path.
const prefix = `attrition ${scope} `;
const cacheName = prefix + BUILD;
const addresses = new Set(FILES.map((file) => new URL(file, scope).href));

async function store() {
  const cache = await caches.open(cacheName);
  await Promise.all(
    [...addresses].map(async (address) => {
      const response = await fetch(address, { cache: "no-cache" });
      if (!response.ok) throw new Error(`${address}: ${response.status}`);
      // Copied, since some hosts redirect index.html, and a page refuses a redirected answer.
      await cache.put(address, new Response(response.body, response));
    }),
  );
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

/** A port on this machine goes from one program to the next. A stopped server is not another program. */
async function isReplaced() {
  if (!/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)) return false;
  const script = await fetch(location.href, { cache: "no-store" })
    .then((response) => response.text())
    .catch(() => undefined);
  return script !== undefined && !script.includes("attrition ");
}

async function answer(request, address) {
  if (request.mode === "navigate" && (await isReplaced())) {
    // The projects stay, for when Attrition is served here again.
    await caches.delete(cacheName);
    await self.registration.unregister();
  }
  return (await caches.match(address, { cacheName })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (event.request.method === "GET" && addresses.has(address))
    event.respondWith(answer(event.request, address));
});
