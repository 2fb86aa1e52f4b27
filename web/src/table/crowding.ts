/** What styles/crowding.css gives up to make room, in order. */
const steps = ["snug", "tight", "tighter"];

/**
 * Makes the table more compact, a step at a time, until all of it is in sight. It goes back to the
 * roomiest look only when asked to start `afresh`, so that the table does not change at every move.
 */
export function makeRoom(felt: Element, afresh: boolean): void {
  const tabletop = felt.querySelector(".tabletop:not(.town)");
  if (afresh) felt.classList.remove(...steps);
  for (const step of steps) {
    if (!tabletop || tabletop.scrollHeight <= tabletop.clientHeight + 1) return;
    felt.classList.add(step);
  }
}
