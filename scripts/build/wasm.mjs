// Rust to wasm, with its JavaScript glue in build/.
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { announce, output, run, TARGET, WASM32 } from "../tools.mjs";

const GLUE = "build/crp_viz.js";

/** Panic messages name source files; this keeps the builder's folders out of them. */
function withoutMachinePaths() {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const folders = [TARGET, cargoHome, output("rustc", ["--print", "sysroot"])];
  const flags = folders.map((folder) => `--remap-path-prefix=${folder}=`);
  return ["--config", `target.${WASM32}.rustflags=${JSON.stringify(flags)}`];
}

/** Moves each class's set-up into a function, so that a bundle can leave out the unused ones. */
function shakeable(glue) {
  return glue
    .replace(
      /export class (\w+) (\{\n.*?\n\})\n(if \(Symbol\.dispose\).*?;)/gs,
      "export const $1 = /* @__PURE__ */ (() => { class $1 $2 $3 return $1; })();",
    )
    .replaceAll("new FinalizationRegistry(", "/* @__PURE__ */ $&");
}

export function buildWasm(dev) {
  announce("Compiling Rust to wasm");
  const library = ["--lib", "--crate-type", "cdylib", "--target", WASM32, "--target-dir", TARGET];
  run("cargo", ["rustc", ...library, ...(dev ? [] : ["--release", ...withoutMachinePaths()])]);
  const compiled = join(TARGET, WASM32, dev ? "debug" : "release", "crp_viz.wasm");
  const glue = ["--target", "web", "--omit-default-module-path", "--out-dir", "build"];
  run("wasm-bindgen", [compiled, ...glue]);
  writeFileSync(GLUE, shakeable(readFileSync(GLUE, "utf8")));
  return readFileSync("build/crp_viz_bg.wasm");
}
