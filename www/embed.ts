import { init } from "./wasm.js";

init();
