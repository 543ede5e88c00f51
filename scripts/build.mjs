// Writes dist/. With --dev it is quick and large: Cargo's dev profile, no shrinking and no types.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { writeLicences } from "./build/licences.mjs";
import { setUpBuild } from "./setup.mjs";
import { announce, ROOT } from "./tools.mjs";

const dev = process.argv.includes("--dev");
process.chdir(ROOT);
setUpBuild();

// These import npm packages, which set-up may only just have installed.
const { buildWasm } = await import("./build/wasm.mjs");
const { writeScripts, writeTypes } = await import("./build/scripts.mjs");
const { writePage } = await import("./build/page.mjs");

const wasm = buildWasm(dev);
announce("Bundling dist/");
await writePage(await writeScripts(wasm, dev), dev);

if (!dev) {
  writeTypes();
  writeLicences();
  const kilobytes = (bytes) => `${(bytes.length / 1000).toFixed(1)} KB`.padStart(10);
  for (const name of ["dist/crp-viz.js", "dist/crp-viz.mjs", "dist/index.html"]) {
    const bytes = readFileSync(name);
    console.error(`${name.padEnd(18)}${kilobytes(bytes)}${kilobytes(gzipSync(bytes))} gzipped`);
  }
}
