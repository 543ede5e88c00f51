//! The one reader of decimals.

use crate::data::signs::respelled;

/// This many digits make a whole number and a divisor that fit in a `u64`.
const SHORT: usize = 19;

/// `None` unless all of `text` is a finite number, as programs write them.
pub fn parse(text: impl AsRef<[u8]>) -> Option<f64> {
    parse_bytes(text.as_ref())
}

fn parse_bytes(text: &[u8]) -> Option<f64> {
    short(text).or_else(|| long(text))
}

/// Digits with at most a minus sign and a point, as most cells of a table are. Handing each to
/// JavaScript would make reading twice as slow.
fn short(text: &[u8]) -> Option<f64> {
    let (sign, digits) = if let [b'-', digits @ ..] = text { (-1.0, digits) } else { (1.0, text) };
    if digits.len() > SHORT || !digits.first()?.is_ascii_digit() {
        return None;
    }
    let (mut whole, mut divisor, mut is_fraction) = (0, 1, false);
    for &byte in digits {
        match byte {
            b'0'..=b'9' => {
                whole = 10 * whole + u64::from(byte - b'0');
                divisor *= if is_fraction { 10 } else { 1 };
            }
            b'.' if !is_fraction => is_fraction = true,
            _ => return None,
        }
    }
    Some(sign * quotient(whole, divisor))
}

/// Correctly rounded, for a `divisor` that is a power of ten.
fn quotient(whole: u64, divisor: u64) -> f64 {
    if whole < 1 << f64::MANTISSA_DIGITS {
        return whole as f64 / divisor as f64;
    }
    // The quotient has bits to spare, and the lowest tells a tie from what is just past one.
    let (scaled, divisor) = (u128::from(whole) << 64, u128::from(divisor));
    let bits = scaled / divisor;
    (bits | u128::from(bits * divisor != scaled)) as f64 / (1u128 << 64) as f64
}

fn long(text: &[u8]) -> Option<f64> {
    // Within these signs, Rust and JavaScript take the same spellings and round them alike.
    let is_plain = |byte: &u8| matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b'e' | b'E');
    if text.is_empty() || !text.iter().all(is_plain) {
        return None;
    }
    Some(number(str::from_utf8(text).ok()?)).filter(|value| value.is_finite())
}

// std's reader would add twenty kilobytes to the wasm.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Number)]
    fn number(text: &str) -> f64;
}

#[cfg(not(target_arch = "wasm32"))]
fn number(text: &str) -> f64 {
    text.parse().unwrap_or(f64::NAN)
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
