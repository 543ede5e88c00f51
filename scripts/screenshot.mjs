// Takes pictures of dist/index.html, any number in one launch of Chromium:
//   node scripts/screenshot.mjs OUT.png "scene=…&step=…" [options] [OUT2.png "…" [options]]…
// Options apply to the shot before them: --width 390 --height 664 --scale 2 --lang ja --dark
// --full (the whole page), --click CSS (may repeat), --wait MS (to catch a move in mid-air).
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { fail, findChromium, ROOT } from "./tools.mjs";

const options = {
  width: { type: "string", default: "1280" },
  height: { type: "string", default: "800" },
  scale: { type: "string", default: "1" },
  lang: { type: "string", default: "en" },
  wait: { type: "string", default: "0" },
  click: { type: "string", multiple: true, default: [] },
  dark: { type: "boolean" },
  full: { type: "boolean" },
};

const shots = [];
for (const word of process.argv.slice(2)) {
  if (word.endsWith(".png")) shots.push([]);
  shots.at(-1)?.push(word);
}
if (shots.length === 0) fail('Usage: node scripts/screenshot.mjs OUT.png "scene=…" [options] …');

const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (const args of shots) {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const [path, link = "seed=7"] = positionals;
    const page = await browser.newPage({
      viewport: { width: Number(values.width), height: Number(values.height) },
      deviceScaleFactor: Number(values.scale),
      colorScheme: values.dark ? "dark" : "light",
      locale: values.lang,
    });
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => console.error(`${path}: ${error.stack}`));
    page.on("console", (message) => console.error(`${path}: ${message.text()}`));
    await page.goto(`${pathToFileURL(`${ROOT}dist/index.html`)}#${link}`);
    const ready = () => page.locator("crp-viz").evaluate((figure) => figure.ready);
    await ready();
    for (const selector of values.click) await page.click(selector).then(ready);
    await page.waitForTimeout(Number(values.wait));
    await page.screenshot({ path, fullPage: values.full });
    await page.close();
    console.log(path);
  }
} finally {
  await browser.close();
}
