// The wasm, less what a bundle cannot reach.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { announce, TARGET } from "../tools.mjs";

/** What only a panic calls. A panic traps, and its message is never shown. */
const PANICS =
  /panicking::|panic_already_|(slice_error|slice_index|_mismatch)_fail|(unwrap|expect)_failed|raw_vec::(handle_error|capacity_overflow)|handle_alloc_error|fmt::Debug/;

async function optimised(wasm, exports) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(wasm);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const body = module.getFunctionByIndex(index);
    if (PANICS.test(binaryen.getFunctionInfo(body).name)) {
      binaryen.Function.setBody(body, module.unreachable());
    }
  }
  for (const name of exportsOf(wasm)) if (!exports.includes(name)) module.removeExport(name);
  binaryen.setShrinkLevel(1);
  binaryen.setLowMemoryUnused(true);
  binaryen.setZeroFilledMemory(true);
  module.optimize();
  module.runPasses([
    "gufa-optimizing",
    "reorder-functions-by-name",
    "strip-producers",
    "strip-target-features",
  ]);
  return module.emitBinary();
}

function exportsOf(wasm) {
  return WebAssembly.Module.exports(new WebAssembly.Module(wasm)).map(({ name }) => name);
}

/** Keeps the exports that `script` names. It is slow, so the result is kept under `label`. */
export async function shrink(wasm, script, label) {
  const exports = exportsOf(wasm).filter((name) => script.includes(`.${name}`));
  const recipe = readFileSync(fileURLToPath(import.meta.url));
  const hash = createHash("sha256").update(wasm).update(`${exports}`).update(recipe).digest("hex");
  const [result, stamp] = [join(TARGET, `${label}.wasm`), join(TARGET, `${label}.sha256`)];
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
    announce(`Shrinking the wasm for the ${label}`);
    writeFileSync(result, await optimised(wasm, exports));
    writeFileSync(stamp, hash);
  }
  return readFileSync(result);
}
