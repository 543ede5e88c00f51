export { init } from "./wasm.js";
