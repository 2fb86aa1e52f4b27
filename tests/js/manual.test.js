// Every way into the manual, and every link inside it, leads somewhere.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { importSheet, load } from "attrition-engine";
import { marked } from "marked";
import { render } from "../../scripts/bundling/markdown.mjs";

const root = new URL("../../", import.meta.url);
const docs = new URL("docs/", root);
const read = (file) => readFileSync(file, "utf8");

const pageNames = readdirSync(docs).filter((name) => name.endsWith(".md"));
const pages = [new URL("README.md", root), ...pageNames.map((name) => new URL(name, docs))];
const anchors = new Map(
  pages.map((page) => [page.pathname, render(read(page)).sections.map(({ id }) => `#${id}`)]),
);

function linksIn(page) {
  const links = [];
  marked.walkTokens(marked.lexer(read(page)), ({ href }) => {
    if (href && !/^https?:/.test(href)) links.push(new URL(href, page));
  });
  return links;
}

const lands = (link) =>
  existsSync(link) && (!link.hash || anchors.get(link.pathname)?.includes(link.hash));
const shortened = ({ href }) => href.replace(root.href, "");
const inDocs = (address) => new URL(address.replace(".html", ".md"), docs);

const sourceFolder = new URL("web/src/", root);
const sources = readdirSync(sourceFolder, { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => ({ name, text: read(new URL(name, sourceFolder)) }));
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);
const sourceOf = (file) => sources.find(({ name }) => name === file).text;

test("every link, anchor and picture in the docs lands", () => {
  const broken = pages.flatMap((page) =>
    linksIn(page)
      .filter((link) => !lands(link))
      .map((link) => `${shortened(page)} -> ${shortened(link)}`),
  );
  assert.deepEqual(broken, []);
});

test("the contents list every page, and every picture is shown somewhere", () => {
  const listed = captures(read(new URL("README.md", docs)), /^\| \[.+?\]\((.+?)\)/gm);
  assert.deepEqual(
    pageNames.filter((name) => !listed.includes(name)),
    ["README.md"],
  );
  const shown = pages.flatMap(linksIn).map(shortened);
  const pictures = readdirSync(new URL("images/", docs));
  assert.deepEqual(
    pictures.filter((name) => !shown.includes(`docs/images/${name}`)),
    [],
  );
});

test("every screen has its place in the manual", () => {
  const places = captures(sourceOf("site/screens.ts"), /help: "(.+?)"/g);
  assert.ok(places.length >= 10);
  assert.deepEqual(
    places.filter((place) => !lands(inDocs(place))),
    [],
  );
});

test("every kind of error has its place in the manual, and every error on the site links to one", () => {
  const table = /const headings = \{([^}]*)\}/.exec(sourceOf("site/help.ts"))[1];
  const kinds = captures(table, /(\w+):/g);
  assert.deepEqual(
    captures(table, /"(.+?)"/g)
      .map((heading) => `#${heading}`)
      .sort(),
    anchors.get(inDocs("troubleshooting.md").pathname).slice(1).sort(),
  );
  for (const { name, text } of sources) {
    for (const topic of captures(text, /<attrition-help topic="(.*?)"/g))
      assert.ok(kinds.includes(topic), `${name} has the topic ${topic}`);
    // An embed is on someone else's site, which has no manual.
    if (!name.startsWith("embed/") && /class="[^"]*\bproblem\b/.test(text))
      assert.ok(text.includes("<attrition-help"), `${name} shows an error with no link`);
  }
});

const engine = await load();
const blocksIn = (name, language) =>
  captures(read(new URL(name, docs)), new RegExp(`\`\`\`${language}\n([^\`]*)`, "g"));

test("the first hour's sheet is read and dealt as that page says", () => {
  const [sheet] = blocksIn("first-hour.md", "csv");
  const { ruleset, coverage, unknown } = importSheet(engine, sheet, { game: "duel" });
  assert.deepEqual(coverage, { full: 10, partial: 2, none: 0 });
  assert.deepEqual(
    unknown.map(({ words }) => words),
    ["Shelter {n}"],
  );
  const game = engine.ruleset(ruleset).start({ seed: 1 });
  for (const action of ["play windfall_wasp", "end", "end", "play hedgerow"]) game.apply(action);
  assert.equal(game.view().round, 2);
});

test("the parts of Writing a ruleset add up to one game, in which a third wound is answered", () => {
  const rules = engine.ruleset(blocksIn("ruleset.md", "toml").join("\n"), {
    variants: ["sudden_death"],
  });
  assert.deepEqual(
    rules.describe().controls.map(({ label }) => label),
    ["Firecracker damage"],
  );
  const game = rules.start({ seed: 1 });
  for (const action of ["set bo.rage 2", "play strike"]) game.apply(action);
  assert.equal(game.view().actors.ada.hp, 18);
});
