/**
 * Takes over `setTimeout` for one test, and gives a function that lets a millisecond pass. The test
 * runner's own mock timers differ between Node 18 and 20.
 */
export function stopTheClock(t) {
  const timers = new Set();
  let now = 0;
  t.mock.method(globalThis, "setTimeout", (ring, delay = 0) => {
    const timer = { ring, due: now + delay };
    timers.add(timer);
    return timer;
  });
  t.mock.method(globalThis, "clearTimeout", (timer) => timers.delete(timer));
  return () => {
    now++;
    for (const timer of [...timers]) if (timer.due <= now && timers.delete(timer)) timer.ring();
  };
}
