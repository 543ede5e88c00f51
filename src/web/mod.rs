//! The wasm-bindgen exports.

mod arguments;
mod figure;
mod gif;
mod mixture;
mod plain;
mod qr;
mod readers;
mod restaurant;
mod storyboard;
mod topics;
