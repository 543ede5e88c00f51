// Keyboard, touch, screen readers and reduced motion.
import assert from "node:assert/strict";
import {
  assertAccessible,
  frames,
  linkOf,
  part,
  picture,
  ready,
  snapshot,
  textOf,
} from "./figure.mjs";
import { browserTest, inEveryBrowser, PAGE, PHONE, SCENES } from "./harness.mjs";

for (const { name } of SCENES) {
  browserTest(`axe finds no violation in ${name}, light or dark`, async ({ open }) => {
    const page = await open(`${PAGE}#scene=${name}&seed=7&step=9`);
    await page.getByRole("button", { name: "More" }).click();
    await page.getByRole("button", { name: "The picture as a table" }).click();
    await assertAccessible(page);
    await page.click("#theme");
    await assertAccessible(page);
  });
}

browserTest("axe finds none on a phone, in an error, or in the dialogs", async ({ open }) => {
  const page = await open(`${PAGE}#scene=mixture&alpha=abc&lang=ja`, { width: 390, height: 664 });
  await page.click("[data-control=more]");
  await assertAccessible(page);
  for (const dialog of ["keys", "files"]) {
    await page.click(`[data-control=${dialog}]`);
    await assertAccessible(page);
    await page.keyboard.press("Escape");
  }
  // More would cover what a file shows.
  await page.locator("[data-control=more][aria-expanded=false]:focus").waitFor();
});

inEveryBrowser("keys step, reset and move α, and ? lists them", async ({ open }) => {
  const page = await open(`${PAGE}#seed=7&step=5&alpha=2`);
  const after = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return snapshot(page);
  };
  assert.equal((await after("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft")).step, 7);
  assert.ok((await after("=")).parameters.alpha > 2);
  assert.ok((await after("-", "-")).parameters.alpha < 2);
  assert.equal((await after("r")).step, 0);
  await after("?");
  assert.match(await textOf(page, "dialog[open]"), /Lower or raise α/);
  assert.equal((await after("ArrowRight")).step, 0);
});

browserTest("Tab reaches every control, and arrows move a slider", async ({ openPost }) => {
  const page = await openPost(`<crp-viz seed="7" step="5" alpha="2"></crp-viz>`);
  await page.getByRole("button", { name: "More" }).press("Enter");
  await page.focus(".reset");
  for (const control of await page
    .locator(":is(button, input, select, canvas, summary):visible")
    .all()) {
    assert.ok(
      await control.evaluate((node) => node.matches(":focus")),
      await control.evaluate((node) => node.outerHTML),
    );
    await page.keyboard.press("Tab");
  }
  for (let i = 0; i < 10; i++) await page.locator(".accent [type=range]").press("ArrowRight");
  const { parameters, step } = await snapshot(page);
  assert.ok(parameters.alpha > 2);
  assert.equal(step, 5);
});

browserTest("the keyboard's cursor taps where a mouse would", async ({ openPost }) => {
  const tag = `<crp-viz scene="posterior" seed="7"></crp-viz>`;
  const [byKey, byMouse] = [await openPost(tag), await openPost(tag)];
  const untouched = await snapshot(byKey);
  await byKey.focus("canvas");
  for (const key of ["Enter", "ArrowRight", "ArrowDown", "Enter"]) await byKey.keyboard.press(key);
  const { x, y, width } = await byKey.locator(".cursor").boundingBox();
  await byMouse.mouse.click(x + width / 2, y + width / 2);
  assert.notDeepEqual(await snapshot(byKey), untouched);
  assert.deepEqual(await snapshot(byKey), await snapshot(byMouse));
  await byKey.keyboard.press("Escape");
  assert.ok(await byKey.locator(".cursor").isHidden());
});

browserTest(
  "a finger steps, slides, reaches what is under More, and taps the picture",
  async ({ open }) => {
    const page = await open(`${PAGE}#seed=7&step=5&alpha=1`, PHONE);
    await page.tap(".forward");
    await page.tap(".accent [type=range]", { position: { x: 12, y: 22 } });
    const { step, parameters } = await snapshot(page);
    assert.ok(step === 6 && parameters.alpha < 1);
    await page.tap("[data-control=more]");
    await page.tap(".panel .reset");
    assert.equal((await snapshot(page)).step, 0);

    const posterior = await open(`${PAGE}#scene=posterior&seed=7`, PHONE);
    await posterior.tap("canvas", { position: { x: 180, y: 100 } });
    await ready(posterior);
    assert.match(await linkOf(posterior), /edits=/);
  },
);

browserTest(
  "narration keeps to a pace that can be followed, and catches up on pause",
  async ({ openPost }) => {
    const page = await openPost(`<crp-viz seed="7" speed="60"></crp-viz>`);
    const { sentences, seconds } = await (await part(page, "[aria-live]")).evaluate(
      async (live) => {
        const [figure, started] = [live.getRootNode().host, performance.now()];
        let sentences = 0;
        new MutationObserver(() => sentences++).observe(live, { childList: true });
        figure.play();
        while (figure.snapshot().step < 60) await new Promise(requestAnimationFrame);
        figure.pause();
        return { sentences, seconds: (performance.now() - started) / 1000 };
      },
    );
    assert.ok(sentences <= 1 + seconds / 4, `${sentences} sentences in ${seconds} s`);
    const { step, assignments } = await snapshot(page);
    assert.match(await textOf(page, "[aria-live]"), new RegExp(`\\b${step}\\b`));
    assert.equal(await page.locator("tbody tr").count(), new Set(assignments).size);
  },
);

browserTest("with reduced motion, a step is shown at once", async ({ openPost }) => {
  const moves = async (reducedMotion) => {
    const page = await openPost(`<crp-viz seed="7" step="5"></crp-viz>`, { reducedMotion });
    await page.locator(".forward").evaluate((button) => button.click());
    await ready(page);
    const first = await picture(page);
    await frames(page);
    return first !== (await picture(page));
  };
  assert.deepEqual([await moves("no-preference"), await moves("reduce")], [true, false]);
});

/** Moves a finger 140 px up from a place on the page. */
async function swipeUp(page, [x, y]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (let up = 10; up < 150; up += 10) await touch("touchMove", [{ x: x + 2, y: y - up }]);
  await touch("touchEnd", []);
}

browserTest("a finger that scrolls over the picture paints nothing", async ({ open }) => {
  const page = await open(`${PAGE}#scene=mixture&seed=7&step=300`, PHONE);
  const before = await snapshot(page);
  const { x, y } = await page.locator("canvas").boundingBox();
  await swipeUp(page, [x + 180, y + 200]);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await snapshot(page), before);
});

browserTest("a finger on a handle drags it in any direction", async ({ open }) => {
  const page = await open(`${PAGE}#chapter=dice&beat=3`, { ...PHONE, reducedMotion: "reduce" });
  await page.waitForSelector("[data-beat='3'][aria-current]");
  await ready(page);
  const { x, y, width, height } = await page.locator("crp-viz canvas").boundingBox();
  const middle = [x + width / 2, y + 0.7 * height];
  await page.touchscreen.tap(...middle);
  const [before, top] = [await linkOf(page), await page.evaluate(() => scrollY)];
  await frames(page);
  await swipeUp(page, middle);
  assert.notEqual(await linkOf(page), before);
  assert.equal(await page.evaluate(() => scrollY), top);
});
