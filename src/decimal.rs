//! The one reader of decimals. std's would add a table of ten kilobytes to the wasm.

use crate::data::signs::respelled;
use lexical_parse_float::FromLexical;

/// `None` unless all of `text` is a finite number, as programs write them.
pub fn parse(text: impl AsRef<[u8]>) -> Option<f64> {
    f64::from_lexical(text.as_ref()).ok().filter(|value| value.is_finite())
}

/// `text` with each full-width or typographic sign as its plain twin.
pub fn narrow(text: &str) -> String {
    respelled(text, |sign| match sign {
        '！'..='～' => (sign as u32 - 0xFEE0) as u8 as char,
        '−' | '–' | '‐' => '-',
        '\u{a0}' | '\u{2009}' | '\u{202f}' | '\u{3000}' => ' ',
        '’' => '\'',
        '￥' => '¥',
        '￦' => '₩',
        _ => sign,
    })
}
