import { execFile } from "node:child_process";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { attritionJson } from "../js/support/command.js";

export const checkout = fileURLToPath(new URL("../../", import.meta.url));

/** What every example simulates, as the checkout's own command reports it. */
export const { signature } = attritionJson([
  "simulate",
  "fatigue-duel",
  "--games",
  200,
  "--bot",
  "random",
]);

/** Gives its standard output. A failure carries both streams. */
export async function run(cwd, command, ...parameters) {
  try {
    return (await promisify(execFile)(command, parameters, { cwd, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** A folder outside the checkout that lasts as long as `test`: empty, or a copy of one example. */
export async function freshFolder(test, example) {
  const folder = await mkdtemp(join(tmpdir(), "attrition-"));
  test.after(() => rm(folder, { recursive: true, force: true }));
  if (example) await cp(join(checkout, "examples", example), folder, { recursive: true });
  return folder;
}
