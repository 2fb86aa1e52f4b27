import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { bundle } from "./common.mjs";
import { addressOf, escaped, render } from "./markdown.mjs";

/** The groups of pages in docs/README.md: a heading, and then a table with a page in each row. */
function groupsIn(contents) {
  return contents
    .split(/^## /m)
    .slice(1)
    .map((group) => ({
      name: group.split("\n", 1)[0],
      pages: [...group.matchAll(/^\| \[(.+?)\]\((.+?)\)/gm)].map(([, name, file]) => ({
        name,
        address: addressOf(file),
      })),
    }));
}

const link = (address, words, more = "") => `<a href="${address}"${more}>${escaped(words)}</a>`;
const list = (items) => `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>`;

/** Every page, with the headings of the one that is open. */
function menu(groups, { address: here, sections }) {
  const headings = sections.filter(({ depth }) => depth === 2);
  const entry = ({ name, address }) =>
    address === here
      ? link(address, name, ' aria-current="page"') +
        list(headings.map(({ id, title }) => link(`#${id}`, title)))
      : link(address, name);
  return groups.map(({ name, pages }) => `<p>${name}</p>${list(pages.map(entry))}`).join("");
}

function neighbours(groups, { address }) {
  const pages = groups.flatMap((group) => group.pages);
  const place = pages.findIndex((page) => page.address === address);
  return [
    [pages[place - 1], "Previous", "prev"],
    [pages[place + 1], "Next", "next"],
  ]
    .map(([page, word, rel]) =>
      page ? link(page.address, `${word}: ${page.name}`, ` rel="${rel}"`) : "",
    )
    .join("");
}

const document = (groups, page) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(page.sections[0].title)} · Attrition</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="help.css">
<script type="module" src="help.js"></script>
<header>
<a class="home" href="index.html"><img src="../icon.svg" alt="" width="28" height="28">Manual</a>
<div role="search"><input type="search" aria-label="Search the manual" placeholder="Search"><ul aria-live="polite"></ul></div>
<a class="contents" href="#all-pages">Contents</a>
<a href="../index.html">Open Attrition</a>
</header>
<main>${page.html}<p class="neighbours">${neighbours(groups, page)}</p></main>
<nav id="all-pages" aria-label="Contents">${menu(groups, page)}</nav>
</html>
`;

/** Writes the manual into the site, as `help/`. */
export async function writeHelp(site) {
  const outdir = `${site}/help`;
  await mkdir(outdir, { recursive: true });
  await cp("docs/images", `${outdir}/images`, { recursive: true });
  await bundle({ entryPoints: { help: "web/src/help/main.ts" }, outdir });

  const groups = groupsIn(await readFile("docs/README.md", "utf8"));
  const order = groups.flatMap(({ pages }) => pages.map(({ address }) => address));
  const pages = [];
  for (const file of (await readdir("docs")).filter((name) => name.endsWith(".md"))) {
    const page = { address: addressOf(file), ...render(await readFile(`docs/${file}`, "utf8")) };
    await writeFile(`${outdir}/${page.address}`, document(groups, page));
    pages.push(page);
  }

  // In the order of the contents, so that a search finds the pages for newcomers first.
  const passages = order
    .flatMap((address) => pages.filter((page) => page.address === address))
    .flatMap(({ address, sections }) =>
      sections.map(({ id, title, text }) => ({
        address: `${address}#${id}`,
        page: sections[0].title,
        title,
        text,
      })),
    );
  await writeFile(`${outdir}/search.json`, JSON.stringify(passages));
}
