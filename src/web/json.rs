//! Results on their way to JavaScript.

use js_sys::JSON;
use serde_json::Value;
use wasm_bindgen::JsValue;

/// As ordinary objects and arrays, which the caller need not free.
pub fn plain(value: Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap_or_default()
}
