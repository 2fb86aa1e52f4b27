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

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (event.request.method !== "GET" || !addresses.has(address)) return;
  event.respondWith(
    caches.match(address, { cacheName }).then((kept) => kept ?? fetch(event.request)),
  );
});
