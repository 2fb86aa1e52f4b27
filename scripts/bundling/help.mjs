import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { Marked } from "marked";

const markdown = new Marked({
  renderer: {
    // The same anchors as GitHub makes, which the pages' links use.
    heading({ text, tokens, depth }) {
      const id = text
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-");
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    // The site has no source files to link to.
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      return href.startsWith("../")
        ? words
        : `<a href="${href.replace(/^(\w+)\.md/, "$1.html")}">${words}</a>`;
    },
  },
});

const menu = {
  workbench: "The workbench",
  import: "Card sheets",
  words: "Card text",
  print: "Printing",
  rules: "Rules of play",
  effects: "Effects",
  lab: "The lab",
  reference: "Reference",
};

/** Writes the manual into the site, as `help/`. */
export async function writeHelp(site) {
  await mkdir(`${site}/help`, { recursive: true });
  await cp("docs/images", `${site}/help/images`, { recursive: true });
  const links = Object.entries(menu).map(([page, name]) => `<a href="${page}.html">${name}</a>`);
  for (const file of (await readdir("docs")).filter((name) => name.endsWith(".md"))) {
    const text = await readFile(`docs/${file}`, "utf8");
    await writeFile(
      `${site}/help/${file.replace(/md$/, "html")}`,
      `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/^# (.*)/.exec(text)?.[1]} · Attrition</title>
<link rel="icon" href="../icon.svg"><link rel="stylesheet" href="help.css">
<nav><a href="../index.html">Attrition</a> ${links.join(" ")}</nav>
<main>${markdown.parse(text)}</main></html>`,
    );
  }
}
