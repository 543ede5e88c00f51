// The mixture scene in a real browser. files.test.mjs has the ways in which a file can arrive.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { init, Mixture, readTable } from "../../dist/crp-viz.mjs";
import { browserTest, onFigure, PAGE, post, ready, serve, snapshot, textOf } from "./harness.mjs";

await init();

const set = (name) =>
  readFileSync(new URL(`../../engine/src/data/sets/${name}.csv`, import.meta.url), "utf8");
const sizes = (blobs) => blobs.map(({ size }) => size).sort((a, b) => b - a);
const exported = (page, format) =>
  onFigure(page, async (figure, format) => (await figure.export(format)).text(), format);

function sampled(text, sweeps) {
  const [x, y] = readTable(text).columns.filter((column) => column.numbers);
  const points = [...x.numbers].flatMap((value, row) => [value, y.numbers[row]]);
  const mixture = new Mixture({ points: points.filter(Number.isFinite), dims: 2, seed: 7 });
  mixture.sweep(sweeps);
  return { assignments: [...mixture.assignments()], estimate: [...mixture.estimate()] };
}

async function drop(page, text) {
  await page.locator("canvas").evaluate((canvas, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "mine.csv"));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, text);
  await ready(page);
}

/** Drags the mouse through points given as shares of the element that `css` picks. */
async function drag(page, css, ...path) {
  const { x, y, width, height } = await page.locator(css).boundingBox();
  for (const [index, [across, down]] of path.entries()) {
    await page.mouse.move(x + across * width, y + down * height, { steps: index ? 3 : 1 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
  return snapshot(page);
}

browserTest("pressing play finds Old Faithful's two groups, offline", async ({ open }) => {
  const requests = [];
  const before = (page) => page.on("request", (request) => requests.push(request.url()));
  const page = await open(`${PAGE}#scene=mixture&seed=7&until=${272 * 40}`, { before });
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.waitForFunction(() => document.querySelector("crp-viz").snapshot().sweeps === 40);
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  const { groups, assignments } = await snapshot(page);
  // 175 eruptions last over three minutes, and a few lie between the groups.
  assert.ok(groups.length === 2 && Math.abs(sizes(groups)[0] - 175) <= 4, `${sizes(groups)}`);
  assert.deepEqual(assignments, sampled(set("faithful"), 40).assignments);
  assert.deepEqual(
    requests.filter((url) => /^https?:/.test(url)),
    [],
  );
});

browserTest("a drop, `src` and a child script all give the sampler's run", async ({ t, open }) => {
  const [text, step] = [set("penguins"), 342 * 50];
  const tag = `crp-viz scene="mixture" seed="7" step="${step}"`;
  const tags = `<${tag} src="mine.csv"></crp-viz>
    <${tag} id="child"><script type="text/csv">${text}</script></crp-viz>`;
  const page = await open(await serve(t, { "/": post(tags, "/crp-viz.js"), "/mine.csv": text }));
  const { assignments } = sampled(text, 50);
  assert.deepEqual((await snapshot(page)).assignments, assignments);
  assert.deepEqual((await snapshot(page, "#child")).assignments, assignments);

  const site = await open(`${PAGE}#scene=mixture&seed=7`);
  await drop(site, text);
  await site.locator("[aria-live]", { hasText: "342 of 344" }).waitFor({ state: "attached" });
  await onFigure(site, (figure, step) => figure.step(step), step);
  await drop(site, "a,b\n1,2\n3,oops\n5,6\n7,8,9\n");
  assert.match(await textOf(site, ".error"), /Line 5/);
  assert.deepEqual((await snapshot(site)).assignments, assignments);
});

browserTest("the export has every row, with the sampler's estimate", async ({ open }) => {
  const page = await open(`${PAGE}#scene=mixture&seed=7`);
  const text = set("penguins").replace("bill_length_mm,flipper_length_mm", "<b>x</b>,=1+1");
  await drop(page, text);
  await onFigure(page, (figure) => figure.step(342 * 100));
  const [header, ...rows] = (await exported(page, "csv")).trim().split("\r\n");
  assert.match(header, /^species,<b>x<\/b>,"'=1\+1",.*,cluster,certainty$/);
  assert.equal(rows.length, 344);
  const clusters = rows.map((row) => row.split(",").at(-2)).filter(Boolean);
  assert.deepEqual(
    clusters.map((number) => number - 1),
    sampled(text, 100).estimate,
  );
  assert.match(await exported(page, "svg"), /&lt;b&gt;x&lt;\/b&gt;/);
  assert.equal(await page.locator("crp-viz b", { hasText: /^x$/ }).count(), 0);
});

browserTest("dragging α fixes it, and a button lets it be learned again", async ({ open }) => {
  const page = await open(`${PAGE}#scene=mixture&seed=7&step=5440`);
  const slider = "[data-control=alpha] [type=range]";
  const position = async () => Number(await page.locator(slider).inputValue());
  const [first, learned] = [await position(), (await snapshot(page)).alpha];
  await onFigure(page, (figure) => figure.step(272));
  assert.notEqual((await snapshot(page)).alpha, learned);
  assert.notEqual(await position(), first);

  const { alpha } = await drag(page, slider, [0.4, 0.5], [0.9, 0.5]);
  await onFigure(page, (figure) => figure.step(2720));
  const fixed = await snapshot(page);
  assert.ok(alpha > 10 && fixed.alpha === alpha && fixed.tables.length > 8, `${alpha}`);

  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("button", { name: "Learn α and H again" }).click();
  await page.getByRole("button", { name: "+100 sweeps" }).click();
  assert.ok((await snapshot(page)).alpha < 1);
});

browserTest("points are painted and erased as it runs, and a link keeps them", async ({ open }) => {
  const page = await open(`${PAGE}#scene=mixture&seed=7&speed=300&autoplay`);
  assert.equal((await drag(page, "canvas", [0.15, 0.2])).points, 273);
  const painted = await drag(page, "canvas", [0.12, 0.2], [0.2, 0.2], [0.12, 0.22]);
  assert.ok(painted.points > 280);
  await onFigure(page, (figure) => figure.setAttribute("brush", "erase"));
  await ready(page);
  assert.ok((await drag(page, "canvas", [0.12, 0.2], [0.2, 0.2])).points < painted.points - 5);

  await onFigure(page, (figure) => figure.step(500));
  const again = await open(PAGE + (await onFigure(page, (figure) => figure.link())));
  assert.deepEqual(await snapshot(again), await snapshot(page));
});

browserTest("one click leads from generating to inferring", async ({ open }) => {
  const page = await open(`${PAGE}#scene=mixture&mode=generate&seed=7&step=200`);
  await page.getByRole("button", { name: "Infer these points" }).click();
  await onFigure(page, (figure) => figure.step(200 * 100));
  const { points, agreement } = await snapshot(page);
  assert.ok(points === 200 && agreement > 0.8, `${points} points, ${agreement}`);
});
