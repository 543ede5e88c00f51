//! What scenes are made from: probability, and readers of tables and texts.
//!
//! The hot loops are all here. It is a crate of its own so that it can be compiled for speed, and
//! the scenes for size.

pub mod data;
pub mod decimal;
pub mod list;
pub mod model;
pub mod sort;
