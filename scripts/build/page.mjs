// dist/index.html: the whole site in one file, with its lessons already turned into HTML.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Marked } from "marked";
import { parse } from "smol-toml";
import temml from "temml";
import { bundle, bundleStyles } from "./scripts.mjs";

const maths = {
  name: "maths",
  level: "inline",
  start: (text) => text.indexOf("$"),
  tokenizer(text) {
    const [raw, fence, tex] = text.match(/^(\$\$?)([^$]+)\1/) ?? [];
    return raw && { type: "maths", raw, tex, displayMode: fence === "$$" };
  },
  renderer({ tex, displayMode }) {
    const mathml = temml.renderToString(tex, { displayMode, throwOnError: true });
    // A formula wider than a phone scrolls, so the keyboard must be able to reach it.
    return displayMode ? `<span class="formula" tabindex="0">${mathml}</span>` : mathml;
  },
};
const markdown = new Marked({ extensions: [maths] });

/** A `lesson` is blocks of Markdown, a `link` is an address, and any other text is one line. */
function toHtml(key, value) {
  if (typeof value !== "string" || key === "link") return value;
  return key === "lesson" ? markdown.parse(value) : markdown.parseInline(value);
}

/** The `[page.*]` tables of each language. */
function lessons() {
  const languages = {};
  for (const file of readdirSync("www/locales", { recursive: true })) {
    if (!file.endsWith(".toml")) continue;
    const [code] = file.split(/[./\\]/);
    const { page } = parse(readFileSync(`www/locales/${file}`, "utf8"));
    languages[code] = { ...languages[code], ...page };
  }
  return JSON.stringify(languages, toHtml);
}

export async function writePage(carried, dev) {
  const generated = `${carried}; export const lessons = ${lessons()}`;
  const script = await bundle("www/page/main.ts", { dev, generated });
  const styles = await bundleStyles("www/page/page.css");
  const html = readFileSync("index.html", "utf8")
    .replace(/<!-- The page's template.*\n/, "")
    .replace("<!-- styles -->", () => `<style>${styles}</style>`)
    .replace("<!-- scripts -->", () => `<script>${script}</script>`);
  writeFileSync("dist/index.html", html);
}
