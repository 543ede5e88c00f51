// The dice and posterior scenes under a real pointer, and the links that replay what it did.
import assert from "node:assert/strict";
import { assertLinkReplays, snapshot } from "./figure.mjs";
import { browserTest, PAGE } from "./harness.mjs";
import { drag, placesOf, WATCHED } from "./reader.mjs";

browserTest("clicking a face rolls it, and the link replays the rolls", async ({ open }) => {
  const page = await open(`${PAGE}#scene=dice&seed=7&prior=1,2,0.5`, WATCHED);
  const faces = await placesOf(page, /^next roll/);
  for (const face of [2, 0, 2]) {
    await page.mouse.click(...faces[face]);
    await snapshot(page);
  }
  const { step, assignments, posterior } = await snapshot(page);
  assert.deepEqual([step, assignments, posterior], [3, [2, 0, 2], [2, 2, 2.5]]);
  await assertLinkReplays(page, open);
});

browserTest("clicking under a bar rolls that face of many", async ({ open }) => {
  const page = await open(`${PAGE}#scene=dice&seed=7&faces=50`, WATCHED);
  const [tick] = await placesOf(page, /^30$/);
  await page.mouse.click(...tick);
  assert.deepEqual((await snapshot(page)).assignments, [29]);
});

browserTest("dragging a cut moves the Dirichlet, and the link keeps it", async ({ open }) => {
  const page = await open(`${PAGE}#scene=posterior&seed=7&alpha=10&cut1=-1&cut2=2`, WATCHED);
  const [[from]] = await placesOf(page, /^−1$/);
  const [[to]] = await placesOf(page, /^−2$/);
  const [[, strip]] = await placesOf(page, /^A₁$/);
  const { step, cuts, dirichlet } = await drag(page, [from, strip], [to, strip]);
  assert.deepEqual([step, cuts], [0, [-2, 2]]);
  // α times H's mass below −2, within ±2 and above 2.
  assert.deepEqual(
    dirichlet.map((shape) => shape.toFixed(3)),
    ["0.228", "9.545", "0.228"],
  );
  await assertLinkReplays(page, open);
});

browserTest("clicking the picture observes there, and the link replays it", async ({ open }) => {
  const page = await open(`${PAGE}#scene=posterior&seed=7&step=2`, WATCHED);
  const before = await snapshot(page);
  const [[x, y]] = await placesOf(page, /^−2$/);
  await page.mouse.click(x, y - 150);

  const after = await snapshot(page);
  assert.deepEqual(after.observations, [...before.observations, -2]);
  assert.deepEqual(
    after.dirichlet.map((shape, part) => Math.round(shape - before.dirichlet[part])),
    [1, 0, 0],
  );
  await assertLinkReplays(page, open);
});
