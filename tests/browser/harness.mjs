// Real browsers for the tests. Playwright drives Chromium. It cannot drive a stock Firefox, so
// Puppeteer does; a test that runs in both keeps to the calls that the two share, and those below.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import * as wasm from "../../build/crp_viz.js";
import { findChromium, findFirefox, ROOT } from "../../scripts/tools.mjs";

/** Only a hang takes this long, even on a busy machine. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

export const PAGE = pathToFileURL(join(ROOT, "dist/index.html")).href;
export const SCRIPT = pathToFileURL(join(ROOT, "dist/crp-viz.js")).href;

wasm.initSync({ module: readFileSync(join(ROOT, "build/crp_viz_bg.wasm")) });
/** The registry: `[{ name, attributes, panels, parameters }]`. */
export const SCENES = JSON.parse(wasm.scenes());
export const LANGUAGES = wasm.languages();

export function say(lang, key, blanks = {}) {
  return wasm.say(lang, key, Object.keys(blanks), Object.values(blanks).map(String));
}

const launched = {};

const DRIVERS = {
  async chromium({ width, height, ...options }) {
    launched.chromium ??= chromium.launch({ executablePath: findChromium() });
    const browser = await launched.chromium;
    const context = await browser.newContext({ viewport: { width, height }, ...options });
    return context.newPage();
  },
  async firefox({ width, height }) {
    const { launch } = await import("puppeteer-core");
    const executablePath = findFirefox();
    launched.firefox ??= launch({ browser: "firefox", executablePath, timeout: PATIENCE_MS });
    const page = await (await launched.firefox).newPage();
    await page.setViewport({ width, height });
    return page;
  },
};

/** A temporary folder that holds `files` and lasts as long as the test. */
export function folderWith(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "crp-viz-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Serves `{ "/path": body or { body, headers } }` and dist/ on loopback. Returns the origin. */
export async function serve(t, routes = {}) {
  const types = { ".js": "text/javascript", ".mjs": "text/javascript", ".csv": "text/csv" };
  const built = ["/crp-viz.js", "/crp-viz.mjs", "/index.html"];
  const server = createServer((request, response) => {
    const [path] = request.url.split("?");
    const route = routes[path] ?? (built.includes(path) && readFileSync(join(ROOT, "dist", path)));
    const type = types[extname(path)] ?? "text/html; charset=utf-8";
    response.writeHead(route ? 200 : 404, { "content-type": type, ...route.headers });
    response.end(route.body ?? (route || ""));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A blog post: `body` under the script tag. */
export function post(body, script = SCRIPT) {
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">`;
  return `<!doctype html><html lang="en">${head}<title>A post</title><script src="${script}"></script>${body}`;
}

/** Waits until every figure on the page is ready. */
export function ready(page) {
  return page.evaluate(async () => {
    for (const figure of document.querySelectorAll("crp-viz")) await figure.ready;
  });
}

/** Runs `action(element, argument)` in the page, on the figure that `selector` picks. */
export async function onFigure(page, action, argument, selector = "crp-viz") {
  return (await page.$(selector)).evaluate(action, argument);
}

/** The figure's `snapshot()`, once it is ready. */
export function snapshot(page, selector) {
  return onFigure(page, (figure) => figure.ready.then(() => figure.snapshot()), null, selector);
}

/** A handle on something in the figure's shadow root. */
export async function part(page, css, selector = "crp-viz") {
  const figure = await page.$(selector);
  return figure.evaluateHandle((figure, css) => figure.shadowRoot.querySelector(css), css);
}

export async function textOf(page, css, selector) {
  return (await part(page, css, selector)).evaluate((node) => node.textContent);
}

/** How many colours the canvas shows: 1 when it is blank. */
export async function colours(page, selector) {
  return (await part(page, "canvas", selector)).evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
}

/** Fails if axe finds any violation. */
export async function assertAccessible(page) {
  await ready(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  const places = ({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`);
  assert.deepEqual(violations.flatMap(places), []);
}

/** Lets that many frames pass, to show that something does not happen in them. */
export function frames(page, count = 10) {
  return page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);
}

/**
 * A test whose body gets `{ t, newPage(options), open(url, options), openPost(html, options) }`.
 * The last two wait for the figures. `options` are `width`, `height`, `before(page)` and, in
 * Chromium, those of Playwright's contexts. An uncaught error in a page fails the test.
 */
export function browserTest(name, body, browser = "chromium") {
  const skip = browser === "firefox" && !findFirefox() && "Firefox is not installed";
  test(`${name} (${browser})`, { skip, timeout: 3 * PATIENCE_MS }, async (t) => {
    const errors = [];
    const newPage = async ({ before, ...options } = {}) => {
      const page = await DRIVERS[browser]({ width: 1280, height: 800, ...options });
      t.after(() => (page.context?.() ?? page).close());
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
      await before?.(page);
      return page;
    };
    const open = async (url, options) => {
      const page = await newPage(options);
      await page.goto(url);
      await ready(page);
      return page;
    };
    const openPost = (html, options) =>
      open(`${pathToFileURL(folderWith(t, { "post.html": post(html) }))}/post.html`, options);
    await body({ t, browser, newPage, open, openPost });
    assert.deepEqual(errors, []);
  });
}

export function inBothBrowsers(name, body) {
  for (const browser of Object.keys(DRIVERS)) browserTest(name, body, browser);
}

test.after(() => Promise.all(Object.values(launched).map(async (one) => (await one).close())));
