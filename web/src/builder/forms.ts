// The three forms in which a figure leaves the builder.
import { asData, attributesOf, type Markup } from "./design";

function escaped(text: string): string {
  const entities = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
  return text.replace(/[&<>"]/g, (mark) => entities[mark as keyof typeof entities]);
}

/** The element shows `standIn` until its script has run, which in a feed reader is for ever. */
function elementHtml(tag: string, attributes: Record<string, string>, standIn: string): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<${tag}${pairs.join("")}>${standIn}</${tag}>`;
}

const needsScripts = "This figure needs JavaScript.";
const needsServer =
  "This page needs a web server: a browser will not run its scripts from a disk. For a page that works from a disk, use “One file” on Attrition’s Embed screen.";

/** In pixels. A table is as tall as its window unless it is told to leave room. */
const heights = { table: 640, control: 104, title: 30, margin: 16 };

function roomBesideTable({ attributes: { controls, versus } }: Markup): number {
  const count = controls?.split(" ").length ?? 0;
  return heights.margin + count * heights.control + (versus ? heights.title : 0);
}

function page(markup: Markup, body: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(markup.title)}</title>
<style>
body { max-width: 1100px; margin: 0 auto; font-family: system-ui, sans-serif; }
::part(table) { height: clamp(540px, 100svh - ${roomBesideTable(markup)}px, 760px); }
</style>
${body}
</html>
`;
}

/** Tall enough for the controls, even where a narrow column puts them one above another. */
export function frameOf(markup: Markup, previewHeight: number): string {
  const isTable = markup.tag === "attrition-game" && !markup.attributes.show;
  const height = (isTable ? heights.table : previewHeight) + roomBesideTable(markup);
  return `<iframe src="${markup.slug}.html" title="${escaped(markup.title)}" width="100%" height="${height}" style="border: 0"></iframe>`;
}

async function siteFile(name: string): Promise<Response> {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`Cannot load ${name}: ${response.status}`);
  return response;
}

/** `folder` is an address, with or without its last slash. */
function inFolder(folder: string, name: string): string {
  return folder === "" || folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

export function twoLines(markup: Markup, folder: string, standIn = needsScripts): string {
  const attributes = attributesOf(markup, ({ name }) => inFolder(folder, name));
  return `<script type="module" src="${escaped(inFolder(folder, "attrition.js"))}"></script>
${elementHtml(markup.tag, attributes, standIn)}`;
}

/** All that the two lines need, and a page that uses them. */
export async function zipOfFiles(markup: Markup): Promise<Blob> {
  const [{ strToU8, zipSync }, names] = await Promise.all([
    import("fflate"),
    siteFile("embed-files.json").then((list): Promise<string[]> => list.json()),
  ]);
  const files: Record<string, Uint8Array> = Object.fromEntries(
    await Promise.all(
      names.map(async (name) => [name, new Uint8Array(await (await siteFile(name)).arrayBuffer())]),
    ),
  );
  files[`${markup.slug}.html`] = strToU8(page(markup, twoLines(markup, "", needsServer)));
  if (markup.file) files[markup.file.name] = strToU8(markup.file.text);
  return new Blob([zipSync(files) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}

/** A page that fetches nothing. embed/engines/binaries-inline.ts reads its engine back. */
export async function singlePage(markup: Markup): Promise<Blob> {
  const [{ gzipSync, strFromU8 }, script, engine] = await Promise.all([
    import("fflate"),
    siteFile("embed-inline.js").then((file) => file.text()),
    siteFile("attrition.wasm").then((file) => file.arrayBuffer()),
  ]);
  const base64 = btoa(strFromU8(gzipSync(new Uint8Array(engine)), true));
  const body = `${elementHtml(markup.tag, attributesOf(markup, asData), needsScripts)}
<script type="application/gzip" id="attrition-engine">${base64}</script>
<script type="module">${script}</script>`;
  return new Blob([page(markup, body)], { type: "text/html" });
}

export async function pictureOf(figure: HTMLElement): Promise<Blob> {
  const { domToBlob } = await import("modern-screenshot");
  return domToBlob(figure, { scale: 2, font: false, onCloneEachNode: loosen });
}

/** The copy's widths are rounded, and a row that fitted exactly would wrap. */
function loosen(copy: Node): void {
  if (!(copy instanceof HTMLElement) || copy.style.flexWrap !== "wrap") return;
  const { style } = copy;
  style.width = style.inlineSize = `calc(${style.width} + 0.1px)`;
}

export function linkedPicture({ title, slug }: Markup, folder: string, link: string): string {
  const picture = `<img src="${escaped(inFolder(folder, `${slug}.png`))}" alt="${escaped(title)}: follow the link to play">`;
  return `<a href="${escaped(link)}">${picture}</a>`;
}
