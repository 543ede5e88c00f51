// Uses a figure as a reader would: its buttons, boxes, picture and dialogs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { part, ready, snapshot } from "./figure.mjs";
import { fileUrl, folderWith } from "./harness.mjs";

/** Names and cells that would break out of markup or run in a spreadsheet, were they not text. */
export const AWKWARD_CSV = `<b>x</b>,=1+1,note\n${Array.from(
  { length: 30 },
  (_, i) => `${(i % 2) * 10 + Math.sin(i)},${Math.cos(i)},</script><!--<script>猫🍜`,
).join("\n")}\n`;

export async function pickFile(page, content) {
  await press(page, "files");
  const buffer = Buffer.from(content);
  await page.setInputFiles("[type=file]", { name: 'a "b".csv', mimeType: "text/csv", buffer });
  await ready(page);
}

export async function dropFile(page, content) {
  const drop = (canvas, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "mine.csv"));
    const options = { dataTransfer, bubbles: true, cancelable: true, composed: true };
    return !canvas.dispatchEvent(new DragEvent("drop", options));
  };
  const isTaken = await page.locator("canvas").evaluate(drop, [...Buffer.from(content)]);
  assert.ok(isTaken, "the browser would leave the page for the file");
  await ready(page);
}

/** Types a value into the box of that name. Returns the snapshot. */
export async function type(page, name, text) {
  await page.fill(`[name=${name}]`, text);
  await page.keyboard.press("Enter");
  return snapshot(page);
}

/** Drags the mouse through `[x, y]` places on the page. Returns the snapshot. */
export async function drag(page, from, ...path) {
  await page.mouse.move(...from);
  await page.mouse.down();
  for (const place of path) await page.mouse.move(...place, { steps: 3 });
  await page.mouse.up();
  return snapshot(page);
}

/** The same, with each place given as shares of the part that `css` picks. */
export async function dragOn(page, css, ...path) {
  const { x, y, width, height } = await (await part(page, css)).boundingBox();
  return drag(page, ...path.map(([across, down]) => [x + across * width, y + down * height]));
}

/** Options for `open`: the canvas keeps the texts that it last painted, for `placesOf`. */
export const WATCHED = {
  before: (page) =>
    page.addInitScript(() => {
      const context = CanvasRenderingContext2D.prototype;
      const { reset, fillText } = context;
      context.reset = function () {
        this.canvas.texts = [];
        reset.call(this);
      };
      context.fillText = function (text, x, y, ...rest) {
        this.canvas.texts?.push({ text, x, y });
        fillText.call(this, text, x, y, ...rest);
      };
    }),
};

/** Where on the page the texts that match `pattern` stand, in the order drawn. */
export async function placesOf(page, pattern) {
  const canvas = page.locator("canvas");
  const [box, texts] = [await canvas.boundingBox(), await canvas.evaluate(({ texts }) => texts)];
  return texts.filter(({ text }) => pattern.test(text)).map(({ x, y }) => [box.x + x, box.y + y]);
}

/** One of the figure's own buttons, in the row or under "More". */
export async function press(page, name) {
  const button = page.locator(`button[data-control=${name}]`);
  if (!(await button.isVisible())) await page.click("[data-control=more]");
  await button.click();
}

/** The text in one of a dialog's boxes. */
export function boxed(page, name) {
  return page.inputValue(`dialog textarea[name=${name}]`);
}

/** Presses the button, and saves what it downloads in `folder`. */
export async function downloaded(t, page, name, folder = folderWith(t)) {
  const coming = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  const download = await coming;
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return { url: fileUrl(path), bytes: readFileSync(path) };
}
