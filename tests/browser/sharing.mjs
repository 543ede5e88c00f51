// What the tests of sharing, presenting and hosts have in common.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { folderWith, ready } from "./harness.mjs";

/** Names and cells that would break out of markup or run in a spreadsheet, were they not text. */
export const AWKWARD_CSV = `<b>x</b>,=1+1,note\n${Array.from(
  { length: 30 },
  (_, i) => `${(i % 2) * 10 + Math.sin(i)},${Math.cos(i)},</script><!--<script>猫🍜`,
).join("\n")}\n`;

export async function pickFile(page, text) {
  await press(page, "files");
  const buffer = Buffer.from(text);
  await page.setInputFiles("[type=file]", { name: 'a "b".csv', mimeType: "text/csv", buffer });
  await ready(page);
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
  return { url: pathToFileURL(path).href, bytes: readFileSync(path) };
}
