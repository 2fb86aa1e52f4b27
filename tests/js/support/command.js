import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** `ATTRITION` names another build of the command. */
export const command =
  process.env.ATTRITION ??
  fileURLToPath(new URL("../../../build/native/attrition", import.meta.url));

/** Runs the command, and gives its `status`, `stdout` and `stderr`. */
export function attrition(words, options = {}) {
  return spawnSync(command, words, { input: "", encoding: "utf8", maxBuffer: 2 ** 28, ...options });
}

export function attritionJson(words, options) {
  const { status, stdout, stderr } = attrition([...words, "--json"], options);
  if (status !== 0) throw new Error(`attrition ${words.join(" ")}: exit ${status}: ${stderr}`);
  return JSON.parse(stdout);
}
