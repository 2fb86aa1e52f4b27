import type { Ruleset } from "attrition-engine";
import type { Settings } from "../edit/settings";
import { shown } from "../shared/words";

/** Asks the Lab to write values into the rules. It says what it did, and offers to undo it. */
export function apply(from: Element, settings: Settings): void {
  from.dispatchEvent(
    new CustomEvent<Settings>("apply", { detail: settings, bubbles: true, composed: true }),
  );
}

/** "Pin: Cost from 2 to 5". */
export function settingsText(rules: Ruleset, settings: Settings): string {
  return Object.entries(settings)
    .map(([path, value]) => {
      const control = rules.control(path);
      const was = shown(control?.value);
      const label = control?.label ?? path;
      if (was === shown(value)) return `${label} stays at ${was}`;
      return `${label} ${was ? `from ${was} ` : ""}to ${shown(value)}`;
    })
    .join("; ");
}
