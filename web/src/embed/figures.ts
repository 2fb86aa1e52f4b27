// The two elements. What they show is fetched only when one of them comes near the screen.
import { property } from "lit/decorators.js";
import { element } from "../shared/elements";
import type { ChartElement, GameElement } from "./attrition";
import { BaseFigure } from "./base-figure";
import { readRecording, readSource } from "./source";

@element("attrition-game")
export class GameFigure extends BaseFigure implements GameElement {
  @property() replay = "";
  @property() round = "";
  @property() step = "";

  protected readonly simulates = false;

  protected readSource() {
    return this.replay ? readRecording(this.replay) : readSource(this);
  }

  protected async loadView() {
    const { gameView } = await import("./game/game");
    return gameView.bind(null, this);
  }
}

@element("attrition-chart")
export class ChartFigure extends BaseFigure implements ChartElement {
  @property() games = "";

  protected readonly simulates = true;

  protected readSource() {
    return readSource(this);
  }

  protected async loadView() {
    const { chartView } = await import("./chart/chart");
    return chartView.bind(null, this);
  }
}
