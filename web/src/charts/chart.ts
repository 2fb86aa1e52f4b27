import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import base from "../shared/base.css";
import { element } from "../shared/elements";
import { percent } from "../shared/words";
import chart from "./chart.css";

export interface Row {
  label: string;
  games: number;
  /** Of all games, from 0 to 1. */
  share: number;
}

/** How games divide, as a chart with its table behind it. */
@element("attrition-shares")
export class Shares extends LitElement {
  static override styles = [base, chart];

  @property() heading = "";
  /** What the labels are: "Round", "Cause". */
  @property() unit = "";
  @property() kind: "columns" | "bars" = "bars";
  @property({ attribute: false }) rows: Row[] = [];

  @state() private plots: typeof import("./plots") | "failed" | undefined;
  @state() private width = 0;

  readonly #resizes = new ResizeObserver(() => {
    this.width = this.clientWidth;
  });

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    this.#resizes.observe(this);
    this.plots = await import("./plots").catch(() => "failed" as const);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected override render() {
    return html`<figure>
      <figcaption>${this.heading}</figcaption>
      ${this.#plot()}
      <details ?open=${this.plots === "failed"}>
        <summary>Table<span class="spoken">: ${this.heading}</span></summary>
        <table>
          <thead><tr><th scope="col">${this.unit}</th><th scope="col">Games</th><th scope="col">Share</th></tr></thead>
          <tbody>${this.rows.map(
            ({ label, games, share }) =>
              html`<tr><th scope="row">${label}</th><td>${games.toLocaleString("en")}</td><td>${percent(share)}</td></tr>`,
          )}</tbody>
        </table>
      </details>
    </figure>`;
  }

  #plot() {
    const { plots, width, rows } = this;
    if (!plots || plots === "failed" || width === 0 || rows.length === 0) return nothing;
    const drawing = plots[this.kind](rows, width, this.unit);
    // Plot's own style element would break a strict content policy, and its labels on bare
    // groups mean nothing to a screen reader, which has the table.
    drawing.querySelector("style")?.remove();
    drawing.setAttribute("aria-hidden", "true");
    return html`<div role="img" aria-label="${this.heading}. The table below has its figures.">${drawing}</div>`;
  }
}
