import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import base from "../shared/base.css";
import { download, fileName } from "../shared/download";
import { element } from "../shared/elements";
import chart from "./chart.css";
import { figureCsv, figureSvg } from "./export";
import { cellText, type Datum, datumText, type Figure, type Games, isEstimate } from "./figure";
import { draw } from "./plots";

/** What a `watch` event asks for. */
export type Watch = Omit<Games, "numbers"> & { game: number };

/** Any more would be slow to draw, and no one would read them. The CSV has all. */
const mostRows = 300;

/** An interval goes under its figure, which keeps a table of many narrow enough to read. */
function cellMarkup(cell: unknown) {
  const text = cellText(cell);
  if (!isEstimate(cell)) return text;
  const opening = text.indexOf("(");
  return html`${text.slice(0, opening)}<small>${text.slice(opening)}</small>`;
}

/** A figure as a chart with its table behind it. Choosing one of its games sends `watch`. */
@element("attrition-figure")
export class FigureElement extends LitElement {
  static override styles = [base, chart];

  @property({ attribute: false }) figure: Figure = { title: "", data: [] };
  /** The ruleset and the bots behind it, for a picture that is saved. */
  @property({ attribute: false }) basis = "";

  @state() private width = 0;
  @state() private tableOpen = false;
  /** The place of the mark that was clicked, which outlasts a redraw with more games. */
  @state() private picked: Datum | undefined;

  readonly #resizes = new ResizeObserver(() => {
    this.width = this.clientWidth;
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected override render() {
    const { figure, width } = this;
    const drawn = figure.kind !== undefined;
    const toggle = () => {
      this.tableOpen = !this.tableOpen;
    };
    return html`<figure>
      <figcaption>${figure.title}</figcaption>
      ${figure.note ? html`<p class="note">${figure.note}</p>` : nothing}
      ${guard([figure, width], () => this.#drawing())}
      ${drawn ? html`<div class="picked" role="status">${this.#pickedGames()}</div>` : this.#table()}
      <div class="tools">
        ${
          drawn
            ? html`<button aria-label="Table: ${figure.title}" aria-expanded=${this.tableOpen} @click=${toggle}>Table</button>
              <button aria-label="SVG: ${figure.title}" @click=${this.#saveSvg}>SVG</button>`
            : nothing
        }
        <button aria-label="CSV: ${figure.title}" @click=${this.#saveCsv}>CSV</button>
      </div>
      ${drawn && this.tableOpen ? this.#table() : nothing}
    </figure>`;
  }

  #drawing() {
    const { figure, width } = this;
    if (!figure.kind || width === 0) return nothing;
    const pick = ({ target }: Event) => {
      const index = (target as Element).getAttribute("data-index");
      this.picked = index === null ? undefined : figure.data[Number(index)];
    };
    return html`<div role="img" aria-label="${figure.title}. Its table has the figures and the games." @click=${pick}>${draw(figure, figure.kind, width)}</div>`;
  }

  #pickedGames() {
    const { picked } = this;
    const datum = this.figure.data.find(
      ({ at, series }) => picked && at === picked.at && series === picked.series,
    );
    return datum
      ? html`<span>${datumText(datum)}</span>${this.#watchButtons(datum, "Watch game")}`
      : nothing;
  }

  #watchButtons({ games }: Datum, verb: string) {
    const { numbers = [], ...rest } = games ?? {};
    const watch = (game: number) =>
      this.dispatchEvent(
        new CustomEvent<Watch>("watch", {
          detail: { ...rest, game },
          bubbles: true,
          composed: true,
        }),
      );
    return numbers.map(
      (game) =>
        html`<button class="button" aria-label="Watch game ${game}" @click=${() => watch(game)}>${verb} ${game}</button>`,
    );
  }

  #table() {
    const { title, data } = this.figure;
    const names = Object.keys(data[0]?.cells ?? {});
    const hasGames = data.some(({ games }) => games);
    const row = (datum: Datum) => {
      const [first, ...others] = names.map((name) => cellMarkup(datum.cells[name]));
      return html`<tr><th scope="row">${first}</th>${others.map((cell) => html`<td>${cell}</td>`)}${
        hasGames ? html`<td class="games">${this.#watchButtons(datum, "Game")}</td>` : nothing
      }</tr>`;
    };
    return html`<div class="scroller" role="group" aria-label=${title} tabindex="0"><table>
      <thead><tr>${[...names, ...(hasGames ? ["Watch"] : [])].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${data.slice(0, mostRows).map(row)}</tbody>
    </table></div>
    ${data.length > mostRows ? html`<p class="note">These are the first ${mostRows} rows; the CSV has all.</p>` : nothing}`;
  }

  #saveCsv(): void {
    // The mark at the front tells a spreadsheet that this is UTF-8.
    download(fileName(this.figure.title, "csv"), "text/csv", `\ufeff${figureCsv(this.figure)}`);
  }

  #saveSvg(): void {
    const drawing = this.renderRoot.querySelector("svg");
    if (!drawing) return;
    const svg = figureSvg(
      drawing,
      this.figure.title,
      this.basis,
      getComputedStyle(this).backgroundColor,
    );
    download(fileName(this.figure.title, "svg"), "image/svg+xml", svg);
  }
}
