//! The one reader of decimals. std's would add a table of ten kilobytes to the wasm.

use crate::data::signs::respelled;
use lexical_parse_float::FromLexical;

/// A double holds any whole number of this many digits.
const EXACT_DIGITS: usize = 15;

/// `None` unless all of `text` is a finite number, as programs write them.
pub fn parse(text: impl AsRef<[u8]>) -> Option<f64> {
    parse_bytes(text.as_ref())
}

fn parse_bytes(text: &[u8]) -> Option<f64> {
    short(text).or_else(|| f64::from_lexical(text).ok().filter(|value| value.is_finite()))
}

/// Most cells of a table are one exact division (Clinger, 1990). The compact build of `lexical`
/// would call `pow` for each.
fn short(text: &[u8]) -> Option<f64> {
    let (sign, digits) = if let [b'-', digits @ ..] = text { (-1.0, digits) } else { (1.0, text) };
    if digits.len() > EXACT_DIGITS || !digits.first()?.is_ascii_digit() {
        return None;
    }
    let (mut whole, mut divisor, mut is_fraction) = (0.0, sign, false);
    for &byte in digits {
        match byte {
            b'0'..=b'9' => {
                whole = 10.0 * whole + f64::from(byte - b'0');
                divisor *= if is_fraction { 10.0 } else { 1.0 };
            }
            b'.' if !is_fraction => is_fraction = true,
            _ => return None,
        }
    }
    Some(whole / divisor)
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
