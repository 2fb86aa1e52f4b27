// The elements as a page's own script sees them. Each property follows the attribute of its name.
import type { Json, Report, View } from "attrition-engine";

export interface FigureElement extends HTMLElement {
  /** The name of a shipped ruleset. */
  ruleset: string;
  /** The address of a TOML or JSON ruleset. */
  src: string;
  /** Variants to apply, separated by spaces. */
  variant: string;
  /** A variant to show beside that, on the same luck. */
  versus: string;
  /** Overrides, as a JSON object by path. */
  set: string;
  seed: string;
  /** One to three paths that the reader may change, separated by spaces. */
  controls: string;
  /** A bot for every side, or `SIDE=NAME` pairs. */
  bots: string;
  show: string;
}

export interface GameElement extends FigureElement {
  /** The address of a replay. */
  replay: string;
  /** Where the reader takes over: as this round begins, or after this many actions. */
  round: string;
  step: string;
}

export interface ChartElement extends FigureElement {
  games: string;
}

/** By event, its `detail`. `variant` tells apart the halves of a figure with `versus`. */
export interface FigureEvents {
  "attrition-ready": null;
  "attrition-change": { path: string; value: Json };
  "attrition-step": { variant: string; view: View };
  "attrition-over": { variant: string; view: View };
  "attrition-report": { variant: string; report: Report };
  "attrition-error": { message: string };
}

type FigureEventMap = { [Name in keyof FigureEvents]: CustomEvent<FigureEvents[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    "attrition-game": GameElement;
    "attrition-chart": ChartElement;
  }
  interface GlobalEventHandlersEventMap extends FigureEventMap {}
}
