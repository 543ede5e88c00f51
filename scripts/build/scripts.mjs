// The classic script and the npm entry, each with the wasm inside.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import * as esbuild from "esbuild";
import xz from "lzma-native";
import { run } from "../tools.mjs";
import { BANNER } from "./licences.mjs";
import { shrink } from "./shrink.mjs";

export async function bundleStyles(entry) {
  const options = { bundle: true, minify: true, loader: { ".woff2": "dataurl" }, write: false };
  const { outputFiles } = await esbuild.build({ entryPoints: [entry], ...options });
  return outputFiles[0].text.trim();
}

/** Bundles `entry`. `generated` is the source of the module that www/generated.d.ts describes. */
export async function bundle(entry, { dev, generated, format = "iife" }) {
  const plugin = {
    name: "crp-viz",
    setup(build) {
      build.onResolve({ filter: /^generated:/ }, ({ path }) => ({ path, namespace: "generated" }));
      build.onLoad({ filter: /./, namespace: "generated" }, () => ({ contents: generated }));
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await bundleStyles(path),
        loader: "text",
      }));
    },
  };
  const { outputFiles } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    format,
    target: "es2022",
    minify: !dev,
    banner: { js: BANNER },
    plugins: [plugin],
    write: false,
  });
  return outputFiles[0].text;
}

/** The wasm that `script` needs, in base64. xz is a fifth smaller than browsers' own deflate. */
async function packed(wasm, script, label, dev) {
  const needed = dev ? wasm : await shrink(wasm, script, label);
  const strands = await bundle("www/strands.ts", { format: "esm" });
  const { part } = await import(`data:text/javascript,${encodeURIComponent(strands)}`);
  // Nothing in it is aligned, so a byte's position says nothing.
  const filters = [{ id: xz.FILTER_LZMA2, options: { preset: dev ? 0 : 6, pb: 0, lc: 2 } }];
  const stream = xz.createStream("streamEncoder", { filters }).end(Buffer.from(part(needed)));
  return (await buffer(stream)).toString("base64");
}

/** Returns the generated module that lets the page carry the classic script and its wasm. */
export async function writeScripts(wasm, dev) {
  const exports = (packed, source) =>
    `export const packedWasm = ${packed}, classicFunction = ${source}`;

  // One named function, since a script on file:// can read itself only through toString().
  const body = await bundle("www/embed.ts", { dev, generated: exports("PACKED", "crpViz") });
  const classicFunction = `function crpViz(PACKED){${body}}`;
  const forElement = await packed(wasm, body, "element", dev);
  const forPackage = await packed(wasm, readFileSync("build/crp_viz.js", "utf8"), "package", dev);

  // Other bundles hold that function as text, which no user's bundler can rewrite.
  const carrying = (packed) => exports(`"${packed}"`, JSON.stringify(classicFunction));
  const generated = carrying(forPackage);

  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/crp-viz.js", `(${classicFunction})("${forElement}")`);
  writeFileSync(
    "dist/crp-viz.mjs",
    await bundle("www/index.ts", { dev, generated, format: "esm" }),
  );
  return carrying(forElement);
}

export function writeTypes() {
  rmSync("dist/types", { recursive: true, force: true });
  // Checking is `npm test`'s job.
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
  run("tsc", [...emit, "--rootDir", ".", "--outDir", "dist/types"]);
  cpSync("build/crp_viz.d.ts", "dist/types/build/crp_viz.d.ts");
  const libraries = ["dom", "esnext.disposable"].map((lib) => `/// <reference lib="${lib}" />\n`);
  writeFileSync(
    "dist/crp-viz.d.mts",
    `${libraries.join("")}export * from "./types/www/index.js";\n`,
  );
}
