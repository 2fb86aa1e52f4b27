// Modules that scripts/bundle.mjs makes.

/** By name, each file of engine/library/ as JSON. */
declare module "#library" {
  type Shelf = Map<string, () => Promise<{ default: string }>>;
  export const rulesets: Shelf;
  export const mechanics: Shelf;
}

/** The text of chart/worker.ts, bundled. */
declare module "#worker" {
  const script: string;
  export default script;
}
