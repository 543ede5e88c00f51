// The places where people put a figure: other origins, frames, strict pages, posts and decks.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import { ROOT } from "../../scripts/tools.mjs";
import {
  assertAccessible,
  browserTest,
  colours,
  frames,
  inBothBrowsers,
  onFigure,
  post,
  ready,
  SCRIPT,
  serve,
  snapshot,
  textOf,
} from "./harness.mjs";
import { boxed, press } from "./sharing.mjs";

const TAG = `<crp-viz seed="7" step="20"></crp-viz>`;
const POST = `${pathToFileURL(ROOT)}examples/post.html`;
const DECK = `${pathToFileURL(ROOT)}examples/slides.html`;

async function assertWorks(page, selector) {
  await onFigure(page, (figure) => figure.step(), null, selector);
  assert.equal((await snapshot(page, selector)).step, 21);
  assert.ok((await colours(page, selector)) > 10);
  assert.equal(await textOf(page, ".error", selector), "");
}

/** Clicks a link in the prose, and checks that its figure does as it says. */
async function assertDrives(page, link) {
  const [id, query] = (await link.getAttribute("href")).split("?");
  const wanted = new URLSearchParams(query);
  await onFigure(page, (figure) => figure.pause(), null, id);
  await link.click();
  const { parameters, ...run } = await snapshot(page, id);
  if (wanted.has("autoplay")) for (const name of ["autoplay", "step"]) wanted.delete(name);
  for (const [name, value] of wanted) assert.equal(`${{ ...parameters, ...run }[name]}`, value);
  assert.equal(await textOf(page, ".error", id), "");
}

inBothBrowsers("from disk, with the script included twice", async ({ openPost }) => {
  const second = `<script src="${SCRIPT}"></script><main>${TAG}</main>`;
  const page = await openPost(TAG + second, { height: 1400 });
  await assertWorks(page);
  await assertWorks(page, "main crp-viz");
});

inBothBrowsers("with the script on another origin", async ({ t, open }) => {
  const script = `${await serve(t)}/crp-viz.js`;
  await assertWorks(await open(await serve(t, { "/": post(TAG, script) })));
});

browserTest("in a sandboxed frame, which has no storage or full screen", async ({ t, open }) => {
  const origin = await serve(t, {
    "/": `<iframe sandbox="allow-scripts" src="/inner" width="1200" height="700"></iframe>`,
    "/inner": post(TAG, "/crp-viz.js"),
  });
  const page = await open(origin);
  const frame = page.frames()[1];
  await assertWorks(frame);
  assert.ok((await onFigure(frame, async (figure) => (await figure.export("png")).size)) > 1e4);
  await press(frame, "present");
  await frame.waitForSelector(".presenting:popover-open");
  await frame.getByRole("button", { name: "Saved states" }).click();
  await frame.getByRole("button", { name: "Add what is on screen" }).click();
  assert.match(await boxed(frame, "talk"), /step%3D21/);
});

inBothBrowsers("under a strict CSP", async ({ t, open, browser }) => {
  const policy = `default-src 'none'; img-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'`;
  const body = post(`<script src="/crp-viz.js"></script>${TAG}`, "/watch.js");
  const origin = await serve(t, {
    "/": { body, headers: { "content-security-policy": policy } },
    "/watch.js": `refused = [];
      addEventListener("securitypolicyviolation", (event) => refused.push(event.violatedDirective));`,
  });
  const page = await open(origin);
  await assertWorks(page);
  await onFigure(page, async (figure) => {
    for (const format of ["png", "svg", "csv", "html"]) await figure.export(format);
  });
  if (browser === "chromium") {
    await press(page, "present");
    await page.getByRole("button", { name: "QR code" }).click();
    await page.keyboard.press("Escape");
    await press(page, "share");
  }
  await frames(page, 2);
  assert.deepEqual(await page.evaluate(() => refused), []);
});

browserTest("the example post: every link drives its figure", async ({ open }) => {
  const page = await open(POST);
  await assertAccessible(page);
  const links = await page.locator("main > p a").all();
  assert.ok(links.length > 8);
  for (const link of links) await assertDrives(page, link);
  for (const id of ["#rule", "#number", "#order", "#geyser"]) {
    assert.ok((await colours(page, id)) > 10, id);
  }
});

const slide = (page) => page.evaluate(() => Reveal.getIndices().h);

async function turnTo(page, index) {
  await page.waitForFunction(() => Reveal.isReady());
  await page.evaluate((index) => {
    Reveal.configure({ transition: "none" });
    Reveal.slide(index);
  }, index);
  await frames(page, 3);
  await ready(page);
}

browserTest("the example deck: hidden slides wait, and each is sharp", async ({ open }) => {
  const page = await open(DECK, { width: 1600, height: 1000 });
  await frames(page);
  assert.equal((await snapshot(page, "#growth")).step, 0);
  for (const [at, id] of ["#bet", "#alpha", "#growth", "#order", "#geyser"].entries()) {
    await turnTo(page, at + 2);
    await page.waitForFunction((id) => {
      const canvas = document.querySelector(id).shadowRoot.querySelector("canvas");
      const { width, bottom } = canvas.getBoundingClientRect();
      return width > 1400 && Math.abs(canvas.width - width) < 3 && bottom < innerHeight;
    }, id);
    assert.ok((await colours(page, id)) > 10, id);
    assert.equal(await textOf(page, ".error", id), "");
    if (id === "#growth") await page.waitForFunction(() => growth.snapshot().step > 0);
    for (const link of await page.locator(".present > p a").all()) await assertDrives(page, link);
    assert.equal(await slide(page), at + 2);
  }
});

browserTest("the example deck: keys, presenting and links keep to the slide", async ({ open }) => {
  const page = await open(DECK);
  await turnTo(page, 3);
  await page.focus("#alpha .accent [type=range]");
  await page.keyboard.press("ArrowRight");
  const shown = await snapshot(page, "#alpha");
  assert.ok(shown.parameters.alpha > 2);
  assert.equal(await slide(page), 3);

  await page.waitForURL(/#\/3/);
  await page.getByRole("button", { name: "Share" }).click();
  const other = await open(await boxed(page, "link"));
  assert.deepEqual([await slide(other), await snapshot(other, "#alpha")], [3, shown]);
  await page.keyboard.press("Escape");

  await turnTo(page, 2);
  await page.getByRole("button", { name: "Present" }).click();
  await page.waitForSelector("#bet:fullscreen");
  for (const key of ["PageDown", "n"]) await page.keyboard.press(key);
  assert.deepEqual([await slide(page), (await snapshot(page, "#bet")).step], [2, 9]);
  await page.getByRole("button", { name: "Stop presenting" }).click();
  await page.keyboard.press("PageDown");
  assert.equal(await slide(page), 3);
});

browserTest("the example deck prints every figure", async ({ open }) => {
  const page = await open(`${DECK}?print-pdf`);
  await page.waitForFunction(() => document.querySelectorAll(".pdf-page").length === 8);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 8);
  // Chromium prints a canvas as an image, or as shapes that start with the colour of the floor.
  const inflate = ([, bytes]) => `${inflateSync(Buffer.from(bytes, "latin1"))}`;
  const streams = [...pdf.matchAll(/\/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs)].map(inflate);
  const drawn = streams.filter((stream) => /\.949\d* \.933\d* \.894\d* rg|\/X\d+ Do/.test(stream));
  assert.ok(drawn.length >= 5, `${drawn.length} figures`);
  for (const id of ["#bet", "#alpha", "#growth", "#order", "#geyser"]) {
    assert.ok((await colours(page, id)) > 10, id);
  }
  assert.equal((await snapshot(page, "#alpha")).step, 100);
});
