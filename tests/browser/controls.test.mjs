// The row of controls, More, and the dialogs' manners.
import assert from "node:assert/strict";
import { advance, frames, onFigure, ready, snapshot, spill } from "./figure.mjs";
import { browserTest, LANGUAGES, PAGE } from "./harness.mjs";
import { press, type } from "./reader.mjs";

const cutOnes = (labels) =>
  labels
    .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > 1.5 * one.clientHeight)
    .map(({ textContent }) => textContent);

browserTest("large values are grouped, and cut no label", async ({ open }) => {
  const page = await open(`${PAGE}#seed=12345&step=5&alpha=25000&speed=100000000`);
  assert.equal((await type(page, "alpha", "25,001")).parameters.alpha, 25001);
  // Its snapshot would take long to leave the browser.
  await onFigure(page, (figure) => figure.step(1e7 - 5));
  const boxes = ["step", "alpha", "speed", "seed"].map((name) => page.inputValue(`[name=${name}]`));
  assert.deepEqual(await Promise.all(boxes), ["10,000,000", "25,001", "100,000,000", "12345"]);

  await press(page, "more");
  for (const width of [1280, 1000, 800, 600]) {
    await page.setViewportSize({ width, height: 800 });
    for (const lang of LANGUAGES) {
      await page.selectOption("#language", lang);
      await ready(page);
      assert.deepEqual(await page.locator(".slider span").evaluateAll(cutOnes), [], `${width} px`);
      for (const box of [".row", ".panel"]) assert.equal(await spill(page, box), 0);
    }
  }
});

browserTest("a laptop's row has Present while a scene generates", async ({ open }) => {
  for (const scene of ["mixture", "topics", "franchise"]) {
    const page = await open(`${PAGE}#scene=${scene}&mode=generate&seed=7`);
    await page.setViewportSize({ width: 1280, height: 800 });
    await ready(page);
    assert.ok(await page.isVisible(".row [data-control=present]"), scene);
  }
});

browserTest("a phone's label says that α is learned", async ({ open }) => {
  const page = await open(`${PAGE}#scene=mixture&seed=7&step=3000`);
  await page.setViewportSize({ width: 390, height: 664 });
  for (const lang of LANGUAGES) {
    await page.selectOption("#language", lang);
    await ready(page);
    assert.deepEqual(await page.locator(".accent span").evaluateAll(cutOnes), []);
  }
});

browserTest("a menu that swallows the release leaves no drag behind", async ({ open }) => {
  const page = await open(`${PAGE}#scene=mixture&seed=7`);
  for (const [css, button] of [
    ["canvas", 2],
    ["select[name=data]", 0],
  ]) {
    await page.dispatchEvent(css, "pointerdown", { button });
    const { step } = await advance(page, 3);
    assert.match(await page.evaluate(() => location.hash), new RegExp(`step=${step}$`));
  }
});

browserTest("a tap behind a dialog closes it and does nothing else", async ({ open }) => {
  const page = await open(`${PAGE}#seed=7&step=5`, { hasTouch: true });
  const behind = await page.locator(".forward").boundingBox();
  await press(page, "share");
  // Its border is hit as its scroll bar would be, which a headless browser lacks.
  const { x, y } = await page.locator("dialog").boundingBox();
  await page.mouse.click(x + 0.5, y + 100);
  assert.ok(await page.isVisible("dialog"));
  await page.touchscreen.tap(behind.x + 20, behind.y + 20);
  await page.waitForSelector("dialog", { state: "detached" });
  await frames(page);
  assert.equal((await snapshot(page)).step, 5);
});

browserTest("input that comes before the wasm has started does no harm", async ({ openPost }) => {
  const page = await openPost(`<crp-viz seed="7" step="5" keys="page"></crp-viz><script>
    for (const event of [new KeyboardEvent("keydown", { key: "?" }), new ClipboardEvent("paste")])
      document.querySelector("crp-viz").shadowRoot.querySelector(".frame").dispatchEvent(event);
    </script>`);
  assert.equal((await snapshot(page)).step, 5);
});
