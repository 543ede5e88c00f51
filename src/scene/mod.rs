//! One module a lesson, and what they all share.

pub mod words;
