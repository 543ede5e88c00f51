//! The wasm-bindgen exports.

mod arguments;
mod figure;
mod mixture;
mod plain;
mod readers;
mod restaurant;
mod share;
mod topics;
