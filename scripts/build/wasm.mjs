// Rust to wasm, with its JavaScript glue in build/.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { announce, output, run, TARGET, WASM32 } from "../tools.mjs";

const BOUND = "build/crp_viz_bg.wasm";

/** Panic messages name source files; this keeps the builder's folders out of them. */
function withoutMachinePaths() {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const folders = [TARGET, cargoHome, output("rustc", ["--print", "sysroot"])];
  const flags = folders.map((folder) => `--remap-path-prefix=${folder}=`);
  return ["--config", `target.${WASM32}.rustflags=${JSON.stringify(flags)}`];
}

/** wasm-opt is slow, so its result is kept until its input changes. */
function optimised() {
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  const flags = [
    "-O2",
    "-Os",
    "--gufa",
    "-Os",
    "--low-memory-unused",
    "--zero-filled-memory",
    ...strip,
  ];
  const hash = createHash("sha256").update(readFileSync(BOUND)).update(`${flags}`).digest("hex");
  const [result, stamp] = [join(TARGET, "optimised.wasm"), join(TARGET, "optimised.sha256")];
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
    announce("Optimising the wasm");
    run("wasm-opt", [BOUND, ...flags, "-o", result]);
    writeFileSync(stamp, hash);
  }
  return readFileSync(result);
}

export function buildWasm(dev) {
  announce("Compiling Rust to wasm");
  const library = ["--lib", "--crate-type", "cdylib", "--target", WASM32, "--target-dir", TARGET];
  run("cargo", ["rustc", ...library, ...(dev ? [] : ["--release", ...withoutMachinePaths()])]);
  const compiled = join(TARGET, WASM32, dev ? "debug" : "release", "crp_viz.wasm");
  const glue = ["--target", "web", "--omit-default-module-path", "--out-dir", "build"];
  run("wasm-bindgen", [compiled, ...glue]);
  return dev ? readFileSync(BOUND) : optimised();
}
