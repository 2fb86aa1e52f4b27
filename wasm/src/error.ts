import type { Diagnostic } from "./types.js";

/** Input that was refused. Whatever refused it is unchanged and goes on working. */
export class AttritionError extends Error {
  override readonly name = "AttritionError";

  constructor(
    readonly code: "ruleset" | "action" | "replay" | "sheet" | "option",
    message: string,
    readonly diagnostics: Diagnostic[] = [],
  ) {
    super(message);
  }
}
