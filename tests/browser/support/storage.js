// All that the site keeps in a browser, as plain data.

export function readStorage(page) {
  return page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const databases = [];
    for (const { name, version } of await indexedDB.databases()) {
      const database = await answer(indexedDB.open(name));
      const stores = [];
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
        stores.push({ name: storeName, keyPath: store.keyPath, keys, values });
      }
      database.close();
      databases.push({ name, version, stores });
    }
    return { localStorage: { ...localStorage }, databases };
  });
}

/** Takes the place of what the page's origin holds, and opens the site on it. */
export async function openWithStorage(page, storage) {
  const site = new URL("./", page.url());
  await page.goto(new URL("icon.svg", site).href);
  await page.evaluate(async ({ localStorage: items, databases }) => {
    localStorage.clear();
    Object.assign(localStorage, items);
    for (const { name, version, stores } of databases) {
      indexedDB.deleteDatabase(name);
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const { name: storeName, keyPath, keys, values } of stores) {
          const store = request.result.createObjectStore(storeName, { keyPath });
          for (const [index, value] of values.entries())
            store.put(value, keyPath ? undefined : keys[index]);
        }
      };
      await new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: resolve, onerror: reject }),
      );
      request.result.close();
    }
  }, storage);
  await page.goto(site.href);
}
