// Modules that scripts/bundle.mjs makes.

/** By name, each file of engine/library/ as JSON. */
declare module "#library" {
  type Files = Map<string, () => Promise<{ default: string }>>;
  export const rulesets: Files;
  export const mechanics: Files;
}

/** The texts of the scripts in workers/, bundled. */
declare module "#whole-worker" {
  const script: string;
  export default script;
}
declare module "#table-worker" {
  const script: string;
  export default script;
}
declare module "#chart-worker" {
  const script: string;
  export default script;
}
