//! One cell as a number, however a person or a spreadsheet spelled it.

use super::names::is_among;
use crate::decimal;

const MISSING: &str =
    "NA N/A NaN -nan null none <NA> #N/A \\N . .. ... - -- ? — – － … 欠損 欠測 결측";
/// In bytes. Anything longer is text.
const LONGEST: usize = 96;
const CURRENCIES: [char; 7] = ['$', '€', '£', '¥', '₩', '\\', '₹'];
const UNITS: &str = "% $ € £ 円 원 人 명 歳 세 個 개 点 점 回 회 分 분 秒 초 ° °C °F ℃ mm cm m km in ft \
    mg g kg lb oz ml l ms s sec min h km/s km/h m/s mph Hz kcal USD EUR JPY KRW ㎜ ㎝ ㎞ ㎏";

/// The mark before a fraction. The other one then groups thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decimal {
    Point,
    Comma,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Missing,
    Text,
    Number(Number),
}

/// What a spelling means under each decimal mark: NaN where it means nothing.
#[derive(Clone, Copy, PartialEq)]
pub struct Number {
    pub by_point: f64,
    pub by_comma: f64,
    /// Equal for numbers in the same unit, and 0 for none.
    pub unit: u32,
}

impl Cell {
    pub fn read(cell: &str) -> Self {
        if cell.is_empty() {
            Self::Missing
        } else if let Some(number) = Number::read(cell) {
            Self::Number(number)
        } else if cell.len() <= 6 && is_among(cell, MISSING) {
            Self::Missing
        } else {
            Self::Text
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn value(self, decimal: Decimal) -> f64 {
        match (self, decimal) {
            (Self::Number(number), Decimal::Point) => number.by_point,
            (Self::Number(number), Decimal::Comma) => number.by_comma,
            _ => f64::NAN,
        }
    }
}

impl Number {
    fn read(cell: &str) -> Option<Self> {
        if cell.len() > LONGEST || cell.as_bytes()[0].is_ascii_alphabetic() {
            return None;
        }
        Self::plain(cell).or_else(|| Self::decorated(cell))
    }

    /// The quick way, for numbers as programs write them, with either mark.
    fn plain(cell: &str) -> Option<Self> {
        let mut buffer = [0; LONGEST];
        let bytes = &mut buffer[..cell.len()];
        bytes.copy_from_slice(cell.as_bytes());
        let Some(at) = bytes.iter().position(|byte| matches!(byte, b'.' | b',')) else {
            return decimal::parse(cell).map(|value| Self {
                by_point: value,
                by_comma: value,
                unit: 0,
            });
        };
        let is_point = std::mem::replace(&mut bytes[at], b'.') == b'.';
        if !is_point && at + 1 == cell.len() {
            return None;
        }
        let value = decimal::parse(bytes)?;
        let grouped = if at + 4 == cell.len() && at <= 4 {
            let digits = cell.trim_start_matches(['+', '-']);
            ungrouped(digits, if is_point { b',' } else { b'.' }).copysign(value)
        } else {
            f64::NAN
        };
        let (by_point, by_comma) = if is_point { (value, grouped) } else { (grouped, value) };
        Some(Self { by_point, by_comma, unit: 0 })
    }

    /// Wide digits, accountants' signs, currencies, units and groups of thousands.
    fn decorated(cell: &str) -> Option<Self> {
        let narrow: String = cell.chars().map(narrow).collect();
        let bracketed = narrow.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let inner = bracketed.unwrap_or(&narrow);
        let start = inner.find(|sign: char| sign.is_ascii_digit() || ".,".contains(sign))?;
        let end = inner.rfind(|sign: char| sign.is_ascii_digit())? + 1;
        let (digits, suffix) = (inner.get(start..end)?, inner[end..].trim());

        let (mut minuses, mut unit) = (u32::from(bracketed.is_some()), 0u32);
        for sign in inner[..start].chars() {
            match sign {
                '-' | '▲' | '△' => minuses += 1,
                '+' | ' ' | '\'' => {}
                _ if CURRENCIES.contains(&sign) => unit = sign.into(),
                _ => return None,
            }
        }
        match suffix {
            "" => {}
            "-" => minuses += 1,
            _ if is_unit(suffix) => {
                unit = suffix.bytes().fold(unit, |hash, byte| hash.wrapping_mul(31) ^ byte as u32);
            }
            _ => return None,
        }
        let sign = *[1.0, -1.0].get(minuses as usize)?;
        let [by_point, by_comma] = [b'.', b','].map(|mark| sign * ungrouped(digits, mark));
        (by_point.is_finite() || by_comma.is_finite()).then_some(Self { by_point, by_comma, unit })
    }
}

pub fn is_unit(text: &str) -> bool {
    is_among(text, UNITS)
}

/// The ASCII twin of a full-width or typographic sign.
fn narrow(sign: char) -> char {
    match sign {
        '！'..='～' => (sign as u32 - 0xFEE0) as u8 as char,
        '−' | '–' | '‐' => '-',
        '\u{a0}' | '\u{2009}' | '\u{202f}' | '\u{3000}' => ' ',
        '’' => '\'',
        '￥' => '¥',
        '￦' => '₩',
        _ => sign,
    }
}

/// Reads unsigned digits with `mark` before the fraction. NaN unless any groups are in threes.
fn ungrouped(digits: &str, mark: u8) -> f64 {
    let (whole, fraction) = digits.split_once(mark as char).unwrap_or((digits, ""));
    let mut plain = String::with_capacity(digits.len() + 1);
    let separator = whole.chars().find(|sign| ",. '".contains(*sign)).unwrap_or(mark as char);
    for (index, group) in whole.split(separator).enumerate() {
        let may_lead = index > 1 || (matches!(plain.len(), 1..=3) && !plain.starts_with('0'));
        let is_three = group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
        if index > 0 && !(may_lead && is_three) {
            return f64::NAN;
        }
        plain += group;
    }
    if !fraction.is_empty() {
        plain.push('.');
        plain += fraction;
    }
    decimal::parse(plain).unwrap_or(f64::NAN)
}
