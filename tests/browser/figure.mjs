// Drives a figure through its members, as a script would, and reads what it shows.
import assert from "node:assert/strict";
import axe from "axe-core";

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

/** Sets attributes, or removes those that are `null`. Returns the snapshot. */
export async function set(page, attributes) {
  const change = (figure, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) figure.removeAttribute(name);
      else figure.setAttribute(name, value);
    }
  };
  await onFigure(page, change, attributes);
  return snapshot(page);
}

/** Takes that many steps. Returns the snapshot. */
export async function advance(page, count, selector) {
  await onFigure(page, (figure, count) => figure.step(count), count, selector);
  return snapshot(page, selector);
}

/** Waits for a figure that is playing. */
export function reaches(page, step, selector) {
  const wait = async (figure, step) => {
    while (figure.snapshot().step < step) await new Promise(requestAnimationFrame);
  };
  return onFigure(page, wait, step, selector);
}

export function linkOf(page) {
  return onFigure(page, (figure) => figure.link());
}

export function exported(page, format) {
  return onFigure(page, async (figure, format) => (await figure.export(format)).text(), format);
}

/** Removes the figure until it has freed its memory. Returns its snapshot from that time. */
export function takeOutAndPutBack(page) {
  return onFigure(page, async (figure) => {
    figure.remove();
    const canvas = figure.shadowRoot.querySelector("canvas");
    while (canvas.width > 0) await new Promise(requestAnimationFrame);
    const whileOut = figure.snapshot();
    document.body.append(figure);
    return whileOut;
  });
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

export function picture(page) {
  return page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
}

/** By how many pixels the content of the box is too wide for it. */
export function spill(page, css) {
  return page.locator(css).evaluate((node) => node.scrollWidth - node.clientWidth);
}

/** Opens the figure's link in a new page, and fails if that shows anything else. */
export async function assertLinkReplays(page, open) {
  const again = await open(page.url().split("#")[0] + (await linkOf(page)));
  assert.deepEqual(await snapshot(again), await snapshot(page));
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
