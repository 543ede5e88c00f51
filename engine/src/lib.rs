//! What scenes are made from: probability, readers and painters. None of the three imports another.
//!
//! The hot loops are all here. It is a crate of its own so that it can be compiled for speed, and
//! the scenes for size.

pub mod data;
pub mod decimal;
pub mod draw;
pub mod model;
pub mod sort;
