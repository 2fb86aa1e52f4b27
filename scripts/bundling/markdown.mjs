// A page of docs/ as HTML, with the same anchors as GitHub gives it.
import { Marked } from "marked";

export const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** `README.md` is the contents, here as on GitHub. */
export const addressOf = (link) =>
  link.replace(/^README\.md/, "index.md").replace(/^([\w-]+)\.md/, "$1.html");

const tomlParts =
  /(?<string>"""[\s\S]*?"""|"[^"\n]*"|'[^'\n]*')|(?<comment>#.*)|(?<heading>^\[.*\])|[&<>]/gm;

function colouredToml(text) {
  return text.replace(tomlParts, (part, ...rest) => {
    const [kind] = Object.entries(rest.at(-1)).find(([, matched]) => matched) ?? [];
    return kind ? `<span class="${kind}">${escaped(part)}</span>` : escaped(part);
  });
}

const plain = (token) =>
  ["html", "code"].includes(token.type)
    ? ""
    : ((token.tokens ?? token.items ?? token.rows?.flat())
        ?.map(plain)
        .join(token.tokens ? "" : " ") ??
      token.text ??
      " ");

/** Gives the page's `html`, and its `sections`: each heading's `id`, `depth` and `title`, with the `text` under it. */
export function render(source) {
  const sections = [];
  const anchorOf = (title) => {
    const base = title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
    let id = base;
    for (let copy = 1; sections.some((section) => section.id === id); copy++)
      id = `${base}-${copy}`;
    return id;
  };
  const markdown = new Marked({
    hooks: {
      processAllTokens(tokens) {
        for (const token of tokens) {
          const text = plain(token);
          if (token.type === "heading") {
            token.id = anchorOf(text);
            sections.push({ id: token.id, depth: token.depth, title: text, text: "" });
          } else {
            sections.at(-1).text += `${text.replace(/\s+/g, " ")} `;
          }
        }
        return tokens;
      },
      // What scrolls sideways must be in reach of the keyboard.
      postprocess: (html) =>
        html
          .replaceAll("<table>", '<div class="table" tabindex="0"><table>')
          .replaceAll("</table>", "</table></div>"),
    },
    renderer: {
      heading({ id, tokens, depth }) {
        const words = this.parser.parseInline(tokens);
        return `<h${depth} id="${id}">${words}</h${depth}>\n`;
      },
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        // The site has no source files to link to.
        return href.startsWith("../")
          ? words
          : `<a href="${escaped(addressOf(href))}">${words}</a>`;
      },
      image: ({ href, text }) => `<a href="${href}"><img src="${href}" alt="${escaped(text)}"></a>`,
      code: ({ text, lang }) =>
        `<div class="code"><pre tabindex="0">${lang === "toml" ? colouredToml(text) : escaped(text)}</pre></div>\n`,
    },
  });
  return { html: markdown.parse(source), sections };
}
