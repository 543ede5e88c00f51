//! The one reader of decimals. std's would add a table of ten kilobytes to the wasm.

use lexical_parse_float::FromLexical;

/// `None` unless all of `text` is a finite number, as programs write them.
pub fn parse(text: impl AsRef<[u8]>) -> Option<f64> {
    f64::from_lexical(text.as_ref()).ok().filter(|value| value.is_finite())
}
