import type { Json } from "attrition-engine";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import base from "../shared/base.css";
import { element, entered } from "../shared/elements";
import { counted, shown, title } from "../shared/words";
import forms from "../site/forms.css";
import { ProjectElement } from "../site/project-element";
import styles from "./card-grid.css";
import { copiesIn, deckName, deckPaths, withCopies } from "./decks";
import { edit, writtenTree } from "./editing";
import { cardSaying, looksLikeEnglish } from "./english";
import type { Change } from "./patch";
import { at, type Path, type Table } from "./tree";

const pageSize = 100;
const mostDecksShown = 12;

interface Column {
  label: string;
  width: "narrow" | "medium" | "wide";
  read(card: string): Json | undefined;
  write(card: string, typed: string): Change[];
}

const numberOr = (typed: string) =>
  /^-?\d{1,9}$/.test(typed) ? Number(typed) : typed || undefined;

/** A spreadsheet copies a cell with several lines in quotes. */
function cellsIn(block: string): string[][] {
  const rows: string[][] = [[]];
  const cell = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;
  for (const [, quoted, plain = "", end] of block.replaceAll("\r", "").matchAll(cell)) {
    rows.at(-1)?.push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

/** Many cards at once, as in a spreadsheet: Enter and the arrows move, and a block of cells can be pasted. */
@element("attrition-card-grid")
export class CardGrid extends ProjectElement {
  static override styles = [base, forms, styles];

  @state() private sought = "";
  @state() private page = 0;
  /** The rows keep this order while they are edited. */
  @state() private order: { label: string; isRising: boolean; ids: string[] } | undefined;

  get #tree(): Table {
    return writtenTree(this.project) ?? {};
  }

  #columns(): Column[] {
    const tree = this.#tree;
    const { description } = this.project;
    const cards = Object.values(tree.cards ?? {});
    const keysOf = (table: string) => [
      ...new Set(cards.flatMap((card) => Object.keys(at(card, [table]) ?? {}))),
    ];
    const key = (label: string, path: Path, width: Column["width"] = "narrow"): Column => ({
      label,
      width,
      read: (card) => at(tree, ["cards", card, ...path]),
      write: (card, typed) => [
        {
          path: ["cards", card, ...path],
          value: width === "narrow" ? numberOr(typed) : typed || undefined,
        },
      ],
    });
    const stat = (label: string, id: string): Column => ({
      ...key(label, ["unit", id]),
      write(card, typed) {
        const path = ["cards", card, "unit"];
        if (!typed) return [{ path: id === "hp" ? path : [...path, id] }];
        const needsHp = id !== "hp" && !at(tree, path);
        return [
          ...(needsHp ? [{ path: [...path, "hp"], value: 1 }] : []),
          { path: [...path, id], value: numberOr(typed) },
        ];
      },
    });
    const copies = (deck: Path): Column => ({
      label: `In ${deckName(description, tree, deck)}`,
      width: "narrow",
      read: (card) => copiesIn(at(tree, deck), card) || undefined,
      write: (card, typed) =>
        /^\d{0,3}$/.test(typed) ? withCopies(tree, deck, card, Number(typed)) : [],
    });
    const effect: Column = {
      ...key("Effect", ["effect"], "wide"),
      write: (card, typed) => {
        const read = looksLikeEnglish(typed) ? cardSaying(this.project, typed) : undefined;
        return Object.entries(read?.effect ? read : { effect: typed || undefined })
          .filter(([name]) => ["effect", "target", "if"].includes(name))
          .map(([name, value]) => ({ path: ["cards", card, name], value }));
      },
    };
    const has = (name: string) => cards.some((card) => at(card, [name]) !== undefined);
    return [
      {
        ...key("Name", ["name"], "medium"),
        read: (card) => at(tree, ["cards", card, "name"]) ?? title(card),
      },
      ...(has("type") ? [key("Type", ["type"], "medium")] : []),
      key("Cost", ["cost"]),
      ...keysOf("pay").map((id) =>
        key(`${description.tracks[id]?.name ?? title(id)} cost`, ["pay", id]),
      ),
      ...(has("unit") ? [stat("Attack", "strength"), stat("Health", "hp")] : []),
      ...keysOf("values").map((id) => key(title(id), ["values", id])),
      ...deckPaths(tree).slice(0, mostDecksShown).map(copies),
      key("Text", ["text"], "wide"),
      effect,
    ];
  }

  #ids(): string[] {
    const { cards } = this.project.description;
    const sought = this.sought.trim().toLowerCase();
    const all = Object.keys(this.#tree.cards ?? {});
    const exists = new Set(all);
    return [...new Set([...(this.order?.ids ?? []), ...all])].filter(
      (id) =>
        exists.has(id) &&
        `${id} ${cards[id]?.name} ${cards[id]?.type} ${cards[id]?.text}`
          .toLowerCase()
          .includes(sought),
    );
  }

  #sort({ label, read }: Column): void {
    const isRising = this.order?.label !== label || !this.order.isRising;
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const ids = Object.keys(this.#tree.cards ?? {}).sort(
      (a, b) => (isRising ? 1 : -1) * compare(shown(read(a)), shown(read(b))),
    );
    this.order = { label, isRising, ids };
  }

  protected override render() {
    const { cards } = this.project.description;
    const columns = this.#columns();
    const all = this.#ids();
    const first = Math.min(this.page, Math.max(0, Math.ceil(all.length / pageSize) - 1)) * pageSize;
    const ids = all.slice(first, first + pageSize);
    const seek = (event: Event) => Object.assign(this, { sought: entered(event), page: 0 });
    const turn = (label: string, to: number) =>
      html`<button class="button" aria-disabled=${to < 0 || to >= all.length} @click=${() => to >= 0 && to < all.length && Object.assign(this, { page: to / pageSize })}>${label}</button>`;
    const sorted = ({ label }: Column) =>
      this.order?.label !== label ? nothing : this.order.isRising ? "ascending" : "descending";
    return html`<div class="toolbar">
        <input type="text" aria-label="Find a card" placeholder="Find a card" .value=${this.sought} @input=${seek}>
        <span class="help">${ids.length < all.length ? `${first + 1} to ${first + ids.length} of ` : ""}${counted(all.length, "card")}</span>
        ${ids.length < all.length ? [turn("Previous", first - pageSize), turn("Next", first + pageSize)] : nothing}
      </div>
      <div class="scroller"><table>
        <thead><tr>${columns.map((column) => html`<th scope="col" aria-sort=${sorted(column)}><button @click=${() => this.#sort(column)}>${column.label}</button></th>`)}<th scope="col">Simulated</th></tr></thead>
        <tbody>${repeat(
          ids,
          (id) => id,
          (id, row) =>
            html`<tr>${columns.map((_, index) => this.#cell(all.slice(first + row), columns.slice(index)))}
              <td class="mark ${cards[id]?.simulated ?? ""}" title=${cards[id]?.unread?.join("; ") ?? nothing}>${{ partial: "Partly", none: "No", full: "Yes" }[cards[id]?.simulated ?? "full"]}</td></tr>`,
        )}</tbody>
      </table></div>`;
  }

  /** For the first of these cards and columns. A pasted block fills the others. */
  #cell(ids: string[], columns: Column[]) {
    const [id = ""] = ids;
    const [column] = columns;
    if (!column) return nothing;
    const paste = (event: ClipboardEvent) => {
      const block = event.clipboardData?.getData("text/plain").replace(/\r?\n$/, "") ?? "";
      if (!/[\t\n]/.test(block)) return;
      event.preventDefault();
      (event.target as HTMLElement).blur();
      const rows = cellsIn(block).slice(0, ids.length);
      edit(
        this.project,
        rows.flatMap((cells, row) =>
          cells.flatMap((typed, index) => columns[index]?.write(ids[row] ?? "", typed) ?? []),
        ),
      );
    };
    const enter = (event: Event) => {
      edit(this.project, column.write(id, entered(event).trim().replaceAll("\\n", "\n")));
      this.requestUpdate();
    };
    const name = this.project.description.cards[id]?.name ?? title(id);
    const text = shown(column.read(id)).replaceAll("\n", "\\n");
    return html`<td><input type="text" class=${column.width} autocomplete="off" aria-label="${column.label} of ${name}"
      .value=${text} @change=${enter} @paste=${paste} @keydown=${moveFocus}></td>`;
  }
}

function moveFocus(event: KeyboardEvent): void {
  const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  const cell = (event.target as HTMLElement).closest("td");
  if (!step || !cell || event.isComposing) return;
  const row = cell.parentElement?.[step > 0 ? "nextElementSibling" : "previousElementSibling"];
  const input = row?.children[cell.cellIndex]?.querySelector("input");
  if (!input) return;
  event.preventDefault();
  input.focus();
  input.select();
}
