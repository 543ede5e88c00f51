// examples/, each copied to a folder of its own as its first lines say.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { ROOT } from "../../scripts/tools.mjs";
import {
  assertAccessible,
  colours,
  frames,
  onFigure,
  reaches,
  ready,
  snapshot,
  textOf,
} from "./figure.mjs";
import { browserTest, fileUrl, folderWith, streamsOf } from "./harness.mjs";
import { boxed } from "./reader.mjs";

const read = (path) => readFileSync(ROOT + path);

function copyOf(t, name) {
  const files = { [name]: read(`examples/${name}`), "crp-viz.js": read("dist/crp-viz.js") };
  return fileUrl(folderWith(t, files), name);
}

/** Nothing reaches the network: the installed reveal.js answers for that release on the CDN. */
async function before(page) {
  const { version } = JSON.parse(read("node_modules/reveal.js/package.json"));
  const cdn = `https://cdn.jsdelivr.net/npm/reveal.js@${version}/`;
  const headers = { "access-control-allow-origin": "*" };
  await page.route(/^https?:/, (route) => {
    const url = route.request().url();
    const path = `${ROOT}node_modules/reveal.js/${url.slice(cdn.length)}`;
    return url.startsWith(cdn) ? route.fulfill({ path, headers }) : route.abort();
  });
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

browserTest("the example post: every link drives its figure", async ({ t, open }) => {
  const page = await open(copyOf(t, "post.html"));
  await assertAccessible(page);
  const links = await page.locator("main > p a").all();
  assert.ok(links.length > 8);
  for (const link of links) await assertDrives(page, link);
  for (const id of ["#rule", "#number", "#order", "#geyser"]) {
    assert.ok((await colours(page, id)) > 10, id);
  }
});

browserTest("both examples open in the checkout, even with no network", async ({ open }) => {
  const before = (page) => page.route(/^https?:/, (route) => route.abort());
  for (const name of ["post.html", "slides.html"]) {
    const page = await open(fileUrl(ROOT, "examples", name), { before });
    assert.ok((await colours(page)) > 10, name);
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

browserTest("the example deck: hidden slides wait, and each is sharp", async ({ t, open }) => {
  const page = await open(copyOf(t, "slides.html"), { before, width: 1600, height: 1000 });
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
    if (id === "#growth") await reaches(page, 1, id);
    for (const link of await page.locator(".present > p a").all()) await assertDrives(page, link);
    assert.equal(await slide(page), at + 2);
  }
});

browserTest(
  "the example deck: keys, presenting and links keep to the slide",
  async ({ t, open }) => {
    const page = await open(copyOf(t, "slides.html"), { before });
    await turnTo(page, 3);
    await page.focus("#alpha .accent [type=range]");
    await page.keyboard.press("ArrowRight");
    const shown = await snapshot(page, "#alpha");
    assert.ok(shown.parameters.alpha > 2);
    assert.equal(await slide(page), 3);

    await page.waitForURL(/#\/3/);
    await page.getByRole("button", { name: "Share" }).click();
    const other = await open(await boxed(page, "link"), { before });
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
  },
);

browserTest("the example deck prints every figure", async ({ t, open }) => {
  const page = await open(`${copyOf(t, "slides.html")}?print-pdf`, { before });
  await page.waitForFunction(() => document.querySelectorAll(".pdf-page").length === 8);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 8);
  // Chromium prints a canvas as an image, or as shapes that start with the colour of the floor.
  const drawn = streamsOf(pdf).filter((stream) =>
    /\.949\d* \.933\d* \.894\d* rg|\/X\d+ Do/.test(stream),
  );
  assert.ok(drawn.length >= 5, `${drawn.length} figures`);
  for (const id of ["#bet", "#alpha", "#growth", "#order", "#geyser"]) {
    assert.ok((await colours(page, id)) > 10, id);
  }
  assert.equal((await snapshot(page, "#alpha")).step, 100);
});
