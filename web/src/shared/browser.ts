// This must run in browsers that nothing else here does, so it is plain and imports nothing.

/** Why this browser cannot run Attrition, or "" if it can. docs/keeping.md derives the versions. */
export function browserProblem(): string {
  const isRecent =
    CSS.supports("color", "light-dark(red, red)") && CSS.supports("selector(:has(a))");
  if (!isRecent)
    return "This browser is too old for Attrition. It needs Chrome or Edge 123, Firefox 121 or Safari 17.5, or a later one.";
  if (typeof WebAssembly === "undefined")
    return "Attrition needs WebAssembly, which is switched off in this browser. Lockdown Mode and some security settings do that.";
  return "";
}
