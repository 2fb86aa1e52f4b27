// A compressor pays less for a nearer match. So a module is smaller to fetch if
// functions that are alike lie side by side.
import { reorderFunctions } from "./wasm-file.mjs";

/** Functions are alike if they hold the same runs of this many bytes. */
const runBytes = 6;
const recentBytes = 8000;
/** The most called functions go first, where an index takes one byte. */
const shortIndices = 120;

function runsIn(body) {
  const text = Buffer.from(body).toString("latin1");
  return new Set(Array.from(text.slice(runBytes - 1), (_, at) => text.slice(at, at + runBytes)));
}

/** Each next function is the one that has the largest share of its runs in the recent ones. */
function byLikeness(functions) {
  const left = new Set();
  const runs = new Map();
  for (const original of functions) {
    const entry = { original, runs: [], shared: 0 };
    for (const text of runsIn(original.body)) {
      if (!runs.has(text)) runs.set(text, { holders: [], recent: 0 });
      runs.get(text).holders.push(entry);
      entry.runs.push(runs.get(text));
    }
    left.add(entry);
  }

  let bytes = 0;
  /** `change` is 1 as a function joins the recent ones, and -1 as it leaves them. */
  const count = (entry, change) => {
    bytes += change * entry.original.body.length;
    for (const run of entry.runs) {
      const wasRecent = run.recent > 0;
      run.recent += change;
      if (wasRecent !== run.recent > 0) for (const holder of run.holders) holder.shared += change;
    }
  };
  const share = (entry) => entry.shared / (entry.runs.length + 1);

  const order = [];
  for (let oldest = 0; left.size > 0; ) {
    const next = [...left].reduce((best, entry) => (share(entry) > share(best) ? entry : best));
    left.delete(next);
    order.push(next);
    count(next, 1);
    while (bytes > recentBytes && oldest < order.length - 1) count(order[oldest++], -1);
  }
  return order.map(({ original }) => original);
}

/** The same module, with its functions in an order that gzips well. */
export function inPackingOrder(module) {
  return reorderFunctions(module, (functions) => {
    const byCalls = [...functions].sort((a, b) => b.calls - a.calls);
    const first = new Set(byCalls.slice(0, shortIndices));
    return [...byLikeness([...first]), ...byLikeness(functions.filter((each) => !first.has(each)))];
  });
}
