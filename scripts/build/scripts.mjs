// The classic script and the npm entry, each with the wasm inside.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import * as esbuild from "esbuild";
import xz from "lzma-native";
import { run } from "../tools.mjs";
import { BANNER } from "./licences.mjs";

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

/** Returns the generated module that lets another bundle carry the wasm and the classic script. */
export async function writeScripts(wasm, dev) {
  // xz is a fifth smaller than the deflate that browsers have built in.
  const packed = (await xz.compress(wasm)).toString("base64");
  const exports = (packed, source) =>
    `export const packedWasm = ${packed}, classicFunction = ${source}`;

  // One named function, since a script on file:// can read itself only through toString().
  const body = await bundle("www/embed.ts", { dev, generated: exports("PACKED", "crpViz") });
  const classicFunction = `function crpViz(PACKED){${body}}`;
  const classic = `(${classicFunction})("${packed}")`;

  // Other bundles hold that function as text, which no user's bundler can rewrite.
  const generated = exports(`"${packed}"`, JSON.stringify(classicFunction));
  const module = await bundle("www/index.ts", { dev, generated, format: "esm" });

  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/crp-viz.js", classic);
  writeFileSync("dist/crp-viz.mjs", module);
  return generated;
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
