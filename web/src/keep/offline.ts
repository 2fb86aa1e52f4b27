/** Has the browser keep the whole site. When a newer build is ready, `offer` is given the way to take it. */
export async function keepOffline(offer: (update: () => void) => void): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register("offline.js");
    // A page must not mix two builds' files, so every tab follows the one that updates.
    let controller = serviceWorker.controller;
    serviceWorker.addEventListener("controllerchange", () => {
      if (controller) location.reload();
      controller = serviceWorker.controller;
    });
    const check = () => {
      const { waiting, active } = registration;
      if (waiting && active) offer(() => waiting.postMessage("take over"));
    };
    const watch = () => registration.installing?.addEventListener("statechange", check);
    registration.addEventListener("updatefound", watch);
    watch();
    check();
  } catch {
    // Without HTTPS, or in a private window, the site needs the network. The Projects screen says so.
  }
}
