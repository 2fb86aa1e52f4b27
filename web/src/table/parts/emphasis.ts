import { html } from "lit";

const markup =
  /<(b|strong|i|em|u)>(.*?)<\/\1>|\*\*(\S.*?)\*\*|\B\*([^\s*][^*\n]*?)\*\B|<br ?\/?>|\\n|\n/gis;

/** A card's text with its bold, italics and line breaks. Any other markup stays as it was typed. */
export function emphasised(text: string): unknown[] {
  const parts: unknown[] = [];
  let done = 0;
  for (const { 0: whole, 1: tag, 2: tagged, 3: bold, 4: italic, index } of text.matchAll(markup)) {
    const inner = emphasised(tagged ?? bold ?? italic ?? "");
    const isBold = bold !== undefined || /^(b|strong)$/i.test(tag ?? "");
    const styled = isBold ? html`<b>${inner}</b>` : html`<i>${inner}</i>`;
    parts.push(text.slice(done, index), (tag ?? bold ?? italic) ? styled : html`<br>`);
    done = index + whole.length;
  }
  return [...parts, text.slice(done)];
}
