import { html, nothing, render } from "lit";

/** What stands under one heading of the manual. */
interface Passage {
  address: string;
  page: string;
  title: string;
  text: string;
}

const mostShown = 12;
const excerptLength = 110;

/** Those that have every word, first those that have them in their heading. */
function matching(passages: Passage[], words: string[]): Passage[] {
  const countIn = (text: string) =>
    words.filter((word) => text.toLowerCase().includes(word)).length;
  return passages
    .filter(({ page, title, text }) => countIn(`${page} ${title} ${text}`) === words.length)
    .sort((a, b) => countIn(b.title) - countIn(a.title))
    .slice(0, mostShown);
}

function result({ address, page, title, text }: Passage, word: string) {
  const found = Math.max(0, text.toLowerCase().indexOf(word));
  const start = text.lastIndexOf(" ", found - excerptLength / 3) + 1;
  return html`<li><a href=${address}><b>${title}</b> ${page === title ? nothing : html`<i>${page}</i>`}
    <small>${start > 0 ? "…" : ""}${text.slice(start, start + excerptLength)}…</small></a></li>`;
}

/** Makes the field in `box` list what it finds as it is typed in. */
export function offerSearch(box: HTMLElement): void {
  const field = box.querySelector("input") as HTMLInputElement;
  const list = box.querySelector("ul") as HTMLElement;
  let index: Promise<Passage[]> | undefined;

  const show = async () => {
    index ??= fetch("search.json").then((response) => response.json());
    const passages = await index;
    const words = field.value.toLowerCase().match(/\S+/g) ?? [];
    const [first] = words;
    const found = first ? matching(passages, words).map((each) => result(each, first)) : [];
    render(first && found.length === 0 ? html`<li>Nothing has those words.</li>` : found, list);
  };
  field.addEventListener("input", show);
  field.addEventListener(
    "keydown",
    ({ key }) => key === "Enter" && list.querySelector("a")?.click(),
  );
  // A result on this very page loads nothing, so the list would stay over it.
  list.addEventListener("click", () => {
    field.value = "";
    void show();
  });
}
