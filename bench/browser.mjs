// Chromium, with dist/ and bench/ served to it on loopback.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { fail, findChromium, ROOT } from "../scripts/tools.mjs";

/** An isolated page gets a finer clock. */
const ISOLATION = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

async function respond({ url }, response) {
  const send = (status, type, body) =>
    response.writeHead(status, { "content-type": type, ...ISOLATION }).end(body);
  if (url === "/") return send(200, "text/html", '<!doctype html><html lang="en"><body>');
  const isScript = /^\/(dist|bench)(\/[\w-]+)+\.m?js$/.test(url);
  const script = isScript && (await readFile(join(ROOT, url)).catch(() => false));
  send(script ? 200 : 404, "text/javascript; charset=utf-8", script || "");
}

/** Calls `use({ version, withPage(action, viewport) })`. Each page starts empty. */
export async function withBrowser(use) {
  const executablePath = findChromium() ?? fail("Install Chromium, or set CHROMIUM to its path.");
  const args = ["--js-flags=--expose-gc", "--enable-precise-memory-info"];
  const browser = await chromium.launch({ executablePath, args });
  const server = createServer(respond);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  async function withPage(action, viewport = { width: 1280, height: 800 }) {
    const page = await browser.newPage({ viewport });
    page.on("pageerror", (error) => {
      console.error(error);
      process.exitCode = 1;
    });
    try {
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      return await action(page);
    } finally {
      await page.close();
    }
  }

  try {
    await use({ version: browser.version(), withPage });
  } finally {
    await browser.close();
    server.close();
  }
}
