// A browser may delete a site's storage unasked, unless it has agreed not to.

/** Safari, and every browser on an iPhone or an iPad. */
export const deletesUnvisited = navigator.vendor.startsWith("Apple");

export const unvisitedWarning =
  "This browser deletes your projects if you use it for seven days without visiting this site.";

/** Whether the browser has agreed. Over plain HTTP it cannot be asked. */
export async function isDurable(): Promise<boolean> {
  return (await navigator.storage?.persisted()) ?? false;
}

/** Firefox puts the question to the user, so this may never be answered. */
export async function askForDurability(): Promise<boolean> {
  return (await navigator.storage?.persist()) ?? false;
}
