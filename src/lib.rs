//! The Chinese Restaurant Process and the Dirichlet process, one step at a time.
//!
//! Imports run one way: `web → scene → model, data, draw`. `docs/architecture.md` is the map.

pub mod data;
pub mod decimal;
pub mod draw;
pub mod list;
pub mod model;
pub mod scene;
pub mod sort;
#[cfg(target_arch = "wasm32")]
pub mod web;
