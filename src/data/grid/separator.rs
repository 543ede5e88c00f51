//! Which sign separates the cells: each is tried on the first lines, and the tidiest table wins.

use super::{Grid, Record, SAMPLE};
use crate::data::{DataError, number::Cell};
use std::borrow::Cow;

const SAMPLE_BYTES: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Tab,
    Semicolon,
    Bar,
    Comma,
    /// `，` or `、`, as typed with a Japanese keyboard.
    WideComma,
    /// Any run of spaces and tabs.
    Spaces,
    /// One column.
    None,
}

impl Separator {
    pub const ALL: &[Self] =
        &[Self::Tab, Self::Semicolon, Self::Bar, Self::Comma, Self::WideComma, Self::Spaces];
    /// Those that can stand between cells of prose.
    pub const AROUND_PROSE: &[Self] = &[Self::Tab, Self::Semicolon, Self::Comma];

    pub(super) fn byte(self) -> u8 {
        match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Bar => b'|',
            Self::Comma | Self::WideComma => b',',
            Self::Spaces => b' ',
            // Never found in UTF-8.
            Self::None => 0xFF,
        }
    }

    /// Rewrites the separator's other spellings as its one byte.
    pub(super) fn unify(self, text: &str) -> Cow<'_, str> {
        match self {
            Self::WideComma => text.replace(['，', '、'], ",").into(),
            Self::Spaces => text.replace(['\t', '\u{3000}'], " ").into(),
            _ => text.into(),
        }
    }

    /// The separator that a first line such as `sep=;` names, and the text from that line's end.
    pub(super) fn declared(text: &str) -> Option<(Self, &str)> {
        let rest = text.trim_start_matches('"').strip_prefix("sep=")?;
        let separator = Self::ALL.iter().find(|known| rest.starts_with(known.byte() as char))?;
        Some((*separator, &rest[rest.find(['\r', '\n'])?..]))
    }

    pub(super) fn detect(text: &str, candidates: &[Self]) -> Self {
        let sample = |separator| {
            let mut grid = Grid::new(separator);
            // A sample may stop anywhere. Real faults come up again in the full reading.
            let fault = grid.fill(&text[..text.floor_char_boundary(SAMPLE_BYTES)], SAMPLE).err();
            (grid, fault)
        };
        let mut best = (0.0, Self::None);
        for &separator in candidates {
            let score = match sample(separator) {
                // The full reading then says what is wrong.
                (_, Some(DataError::TooManyColumns)) => 1.0,
                (grid, None) if grid.records.is_empty() => 1.0,
                (grid, _) => tidiness(&grid),
            };
            if score > best.0 {
                best = (score, separator);
            }
        }
        if is_one_column(&sample(Self::None).0, best.1) { Self::None } else { best.1 }
    }

    /// The less often a sign turns up inside a cell, the more its presence means.
    fn weight(self) -> f64 {
        match self {
            Self::Tab => 0.4,
            Self::Semicolon | Self::Bar => 0.2,
            Self::Comma => 0.1,
            _ => 0.0,
        }
    }
}

/// High when records are equally wide, cells are numbers, and a header splits as the rows do.
fn tidiness(grid: &Grid) -> f64 {
    let (width, records) = (grid.usual_width(), &grid.records);
    if width < 2 {
        return 0.0;
    }
    let (mut alike, mut numbers, mut cells, mut has_header) = (0f64, 0.0, 1e-9, false);
    for (index, record) in records.iter().enumerate() {
        let found = grid.cells(record).filter(|cell| Cell::read(cell).is_number()).count();
        alike += f64::from(record.width == width);
        if index >= records.len() / 2 {
            (numbers, cells) = (numbers + found as f64, cells + record.filled as f64);
        }
        has_header |= numbers == 0.0 && found == 0 && record.width == width;
    }
    let header = if has_header { 0.4 } else { 0.0 };
    let evenness = alike / records.len() as f64;
    evenness + numbers / cells + header + grid.separator.weight() * evenness * evenness * evenness
}

/// Under a lone name, `1,75` and `12,500` are one number each, not two.
fn is_one_column(lines: &Grid, rival: Separator) -> bool {
    let read = |record: &Record| Cell::read(lines.cell(record, 0));
    let is_number = |record: &Record| read(record).is_number();
    let first = lines.records.iter().position(is_number).unwrap_or(0);
    let (above, rows) = lines.records.split_at(first);
    above.last().is_some_and(|name| {
        let name = rival.unify(lines.cell(name, 0));
        !rows[0].follows_blank
            && 2 * rows.iter().filter(|row| read(row) == Cell::Text).count() < rows.len()
            && !name.starts_with('#')
            && !name.as_bytes().contains(&rival.byte())
    })
}
