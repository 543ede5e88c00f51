//! Symbols and weights, written alike in every scene.

use super::format;

/// `π₁` for the index 0.
pub fn indexed(symbol: &str, index: usize) -> String {
    String::from(symbol) + &format::subscript(index as u64 + 1)
}

/// `α = 2.5`.
pub fn equation(left: &str, right: &str) -> String {
    format!("{left} = {right}")
}

/// A count plus a parameter, which keeps two digits of the parameter however large the count is.
pub fn weight(value: f64) -> String {
    let magnitude = |value: f64| libm::log10(value).floor() as i32;
    let part = (value - value.round()).abs();
    match value {
        ..1e-6 => format::significant(value, 2),
        _ if part < 1e-7 => format::count(value.round() as u64),
        _ => format::significant(value, magnitude(value) - magnitude(part) + 2),
    }
}

/// `199 / 199.001`.
pub fn fraction(above: f64, below: f64) -> String {
    weight(above) + " / " + &weight(below)
}

/// For where a bare decimal would read as a dish. What is not certain stays under 100%.
pub fn percent(probability: f64) -> String {
    let value = 100.0 * probability;
    (if value > 99.0 { weight(value) } else { format::significant(value, 2) }) + "%"
}
