//! The Chinese Restaurant Process and the Dirichlet process, one step at a time.
//!
//! Imports run one way: `web → scene → model, data, draw`. `docs/architecture.md` is the map.

pub mod draw;
pub mod scene;
#[cfg(target_arch = "wasm32")]
pub mod web;

pub use crp_engine::{data, decimal, list, model, sort};
