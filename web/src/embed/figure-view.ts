import type { Replay, Ruleset } from "attrition-engine";
import { html, nothing } from "lit";
import type { FigureEvents } from "./attrition";
import type { RunningEngine } from "./engines/figure-engines";
import type { BotWorker } from "./workers/bot-worker";

/** One half of a figure with `versus`, or else all of it. */
export interface Version {
  variant: string;
  /** Empty where there is nothing to tell it from. */
  title: string;
  rules: Ruleset;
}

/** What a view is made from. */
export interface ViewContext {
  versions: Version[];
  seed: string;
  replay: Replay | undefined;
  /** What was on show until the reader moved a control. */
  earlier: FigureView | undefined;
  /** The engine that has the versions' rules. */
  running: RunningEngine;
  bots: BotWorker;
  /** Aborted when this view is no longer the latest that was asked for. */
  superseded: AbortSignal;
  redraw(): void;
  tell<Name extends keyof FigureEvents>(name: Name, detail: FigureEvents[Name]): void;
  fail(error: unknown): void;
}

/** What a figure shows: tables, meters or charts. */
export interface FigureView {
  readonly styles?: CSSStyleSheet[];
  render(): unknown;
  /** Stops whatever it has running. */
  close?(): void;
}

export type MakeView = (context: ViewContext) => FigureView | Promise<FigureView>;

export function sideBySide<Half extends { title: string }>(
  halves: Half[],
  draw: (half: Half) => unknown,
) {
  return html`<div class="halves">${halves.map(
    (half) =>
      html`<div class="half" part="half" role="group" aria-label=${half.title || nothing}>${
        half.title ? html`<p class="version" part="title">${half.title}</p>` : nothing
      }${draw(half)}</div>`,
  )}</div>`;
}
