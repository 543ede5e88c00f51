//! To come.

pub const ENTRY: Option<super::Entry> = None;
