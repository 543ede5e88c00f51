//! Painters, charts, palette, layout and easing. Knows nothing of probability or language.

pub mod format;
