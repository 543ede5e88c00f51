// The order and sticks scenes, used as a reader would.
import assert from "node:assert/strict";
import { assertLinkReplays, snapshot, textOf } from "./figure.mjs";
import { browserTest, PAGE } from "./harness.mjs";
import { drag, placesOf, type, WATCHED } from "./reader.mjs";

/** A little above its baseline. */
async function whereIs(page, text) {
  const [x, y] = (await placesOf(page, new RegExp(`^${text}$`))).at(-1);
  return [x, y - 4];
}

browserTest("dragging and shuffling move the factors, not the fraction", async ({ open }) => {
  const page = await open(`${PAGE}#scene=order&seating=1,1,2,1,3&seed=7`, WATCHED);
  assert.equal((await snapshot(page)).fraction, "1/60");

  const [from, to] = [await whereIs(page, "E · Table 3"), await whereIs(page, "A · Table 1")];
  const dragged = await drag(page, from, to);
  assert.deepEqual(dragged.order, [4, 0, 1, 2, 3]);
  assert.deepEqual(dragged.factors, ["α / α", "α / (α+1)", "1 / (α+2)", "α / (α+3)", "2 / (α+4)"]);
  assert.equal(dragged.fraction, "1/60");

  await page.selectOption("[name=rule]", "uniform");
  assert.equal((await snapshot(page)).fraction, "1/72");
  await page.selectOption("[name=rule]", "restaurant");

  await page.click("[name=shuffle]");
  const shuffled = await snapshot(page);
  assert.notDeepEqual(shuffled.order, dragged.order);
  assert.equal(shuffled.fraction, "1/60");
  await assertLinkReplays(page, open);
});

browserTest("on a phone, the picture has its own Shuffle", async ({ open }) => {
  const page = await open(`${PAGE}#scene=order&seed=7`, { width: 390, hasTouch: true, ...WATCHED });
  const first = await snapshot(page);
  await page.touchscreen.tap(...(await whereIs(page, "Shuffle")));
  const after = await snapshot(page);
  assert.notDeepEqual(after.order, first.order);
  assert.equal(after.fraction, first.fraction);
});

browserTest("a typed seating is taken, and a mistyped one explained", async ({ open }) => {
  const page = await open(`${PAGE}#scene=order&alpha=0.5&seed=7`);
  const typed = await type(page, "seating", "1, 1, 1, 2, 2, 3");
  assert.deepEqual(typed.assignments, [0, 0, 0, 1, 1, 2]);
  assert.equal(typed.fraction, "16/10395");
  assert.deepEqual(await type(page, "seating", "1, 1, two"), typed);
  assert.match(await textOf(page, "[role=alert]"), /customer 3/);
});

browserTest("dragging α morphs the same sticks", async ({ open }) => {
  const page = await open(`${PAGE}#scene=sticks&alpha=2&seed=7&step=20`);
  const slider = await page.locator("[data-control=alpha] [type=range]").boundingBox();
  const first = await snapshot(page);
  let last = first;
  await page.mouse.move(slider.x + slider.width * 0.55, slider.y + slider.height / 2);
  await page.mouse.down();
  for (const share of [0.6, 0.7, 0.8]) {
    await page.mouse.move(slider.x + slider.width * share, slider.y + slider.height / 2);
    const next = await snapshot(page);
    assert.deepEqual(next.atoms, first.atoms);
    assert.ok(next.leftover > last.leftover);
    // The same uniforms: the leftover is their product to the power 1 / α.
    const [now, then] = [next, first].map((at) => at.parameters.alpha * Math.log(at.leftover));
    assert.ok(Math.abs(now / then - 1) < 1e-9);
    last = next;
  }
  await page.mouse.up();

  await page.click("[name=skip]");
  const { step, assignments, urnCounts } = await snapshot(page);
  assert.deepEqual([step, assignments.length, urnCounts], [21, 1, [1]]);
});
