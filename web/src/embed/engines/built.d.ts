// Modules that scripts/bundle.mjs makes.

/** By name, each file of engine/library/ as JSON. */
declare module "#library" {
  type Files = Map<string, () => Promise<{ default: string }>>;
  export const rulesets: Files;
  export const mechanics: Files;
}

/** The text of chart/worker.ts, bundled. */
declare module "#worker" {
  const script: string;
  export default script;
}
