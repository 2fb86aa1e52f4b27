import type { Pool } from "../../../wasm/src/lab/tasks";

const mostBots = 60;

/** Plain HTTP has no cache, and a private window may refuse one. The bot is then trained again. */
const open = async () => caches.open("trained-bots");

/** Trained bots, in the browser's cache. */
export const shelf: Pool["shelf"] = {
  get: (key) =>
    open()
      .then(async (cache) => (await cache.match(`bots/${key}`))?.text())
      .catch(() => undefined),

  set(key, knowledge) {
    open()
      .then(async (cache) => {
        await cache.put(`bots/${key}`, new Response(knowledge));
        for (const old of (await cache.keys()).slice(0, -mostBots)) await cache.delete(old);
      })
      .catch(() => {});
  },
};
