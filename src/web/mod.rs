//! The wasm-bindgen exports.

mod arguments;
mod figure;
mod json;
mod mixture;
mod readers;
mod restaurant;
mod share;
mod topics;
