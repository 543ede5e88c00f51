//! Tells the header from the titles above it, the units below it and a first row of data.

use crate::data::{
    grid::{Grid, MARGIN, Record, Separator},
    names::Names,
    number::{Cell, is_unit},
};

/// The most lines of `key,value` that may stand above a header.
const LONGEST_PREAMBLE: usize = 20;

pub fn is_comment(grid: &Grid, record: &Record, width: usize) -> bool {
    let first = grid.cell(record, 0);
    let could_be_row = record.width == width && (grid.has_number(record) || !first.contains(' '));
    let is_marked = first.starts_with('#') && Cell::read(first) == Cell::Text;
    is_marked && (!could_be_row || (first == "#" && grid.separator == Separator::Spaces))
}

/// The first records, judged against rows further down.
pub struct Top<'a> {
    grid: &'a Grid,
    width: usize,
    /// The most cells that a row fills.
    filled: usize,
    /// Each field's cells in the later half of the grid's sample.
    below: Vec<Vec<&'a str>>,
    /// Whether each field holds mostly numbers.
    is_numeric: Vec<bool>,
}

impl<'a> Top<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let (width, sample) = (grid.usual_width(), grid.sample());
        let (mut below, mut filled) = (vec![Vec::new(); width], 0);
        for row in sample[sample.len() / 2..].iter().filter(|row| row.width == width) {
            below.iter_mut().zip(grid.cells(row)).for_each(|(cells, cell)| cells.push(cell));
            filled = filled.max(row.filled);
        }
        let is_numeric = |cells: &Vec<&str>| {
            let numbers = count(cells, |cell| Cell::read(cell).is_number());
            numbers > 0 && numbers >= count(cells, is_text)
        };
        Self { grid, width, filled, is_numeric: below.iter().map(is_numeric).collect(), below }
    }

    /// The header's record if there is one, and the first record after all headings.
    pub fn find_header(&self) -> (Option<usize>, usize) {
        let records = &self.grid.records[..self.grid.records.len().min(MARGIN)];
        if !self.is_numeric.contains(&true) {
            let header = records.iter().position(|record| record.filled >= self.filled.min(2));
            return (Some(header.unwrap_or(0)), header.unwrap_or(0) + 1);
        }
        let (mut header, mut start): (Option<usize>, usize) = (None, self.preamble(records));
        for (index, record) in records.iter().enumerate().skip(start) {
            let above = header.map(|header| &records[header]).filter(|line| !self.is_title(line));
            if above.is_none() && self.is_numbered(record) {
                return (Some(index), index + 1);
            } else if above.is_some() && self.is_dashes(record) {
                start = index + 1;
            } else if !self.is_heading(record) {
                if self.is_data(record) {
                    break;
                }
            } else if above.is_some() && self.is_aside(record) {
                start = index + 1;
            } else if above.is_none_or(|above| self.replaces(record, above)) {
                (header, start) = (Some(index), index + 1);
            } else {
                // Text where a number belongs, for the columns to report.
                break;
            }
        }
        let is_set_off = records.get(start).is_some_and(|first| first.follows_blank);
        let is_header = |&index: &usize| {
            let (record, first) = (&records[index], self.grid.cell(&records[index], 0));
            let fits = match first {
                "#" => record.width == self.width + 1 || record.width == self.width,
                _ if first.starts_with('#') => record.width == self.width,
                _ => record.width.abs_diff(self.width) <= 1 || !is_set_off,
            };
            fits && !self.is_title(record)
        };
        (header.filter(is_header), start)
    }

    /// How many lines such as `Rows,272` stand above a blank line and a header.
    fn preamble(&self, records: &[Record]) -> usize {
        let mut keys = Names::default();
        for (index, record) in records.iter().enumerate().take(LONGEST_PREAMBLE) {
            let key = self.grid.cell(record, 0);
            let opens = record.follows_blank && record.width == self.width && record.filled > 1;
            if opens && self.is_heading(record) && !self.is_aside(record) && !keys.has(key) {
                return index;
            } else if record.filled > 2 || !is_text(key) {
                break;
            }
            keys.id(key);
        }
        0
    }

    /// Whether a line of text is the header, rather than the line of text above it.
    fn replaces(&self, record: &Record, above: &Record) -> bool {
        let key = self.grid.cell(above, 0);
        let is_longer = key.len() > 2 * self.grid.cell(record, 0).len();
        let is_caption = match self.grid.separator {
            Separator::Spaces => true,
            Separator::None => is_longer || key.contains(' '),
            _ => key.starts_with('#') || key.ends_with(':') || (is_longer && key.contains(' ')),
        };
        let is_misfit = above.width > self.width && record.width == self.width;
        let mut cells = self.grid.cells(record).zip(&self.below);
        let has_label = cells.any(|(cell, below)| is_text(cell) && below.contains(&cell));
        !self.is_title(record)
            && (!has_label || record.follows_blank)
            && (is_caption
                || is_misfit
                || record.follows_blank
                || (self.distinct(record) > self.distinct(above) && !self.grid.has_number(record)))
    }

    fn distinct(&self, record: &Record) -> usize {
        let mut names = Names::default();
        for cell in self.grid.cells(record).filter(|cell| !cell.is_empty()) {
            names.id(cell);
        }
        names.count()
    }

    /// One cell over several columns, unless the only other column is of row names.
    fn is_title(&self, record: &Record) -> bool {
        let is_after_row_names = record.reach == 2 || (record.width == 1 && record.starts_quoted);
        record.filled == 1 && self.filled > if is_after_row_names { 2 } else { 1 }
    }

    fn is_data(&self, record: &Record) -> bool {
        let mut cells = self.grid.cells(record).zip(&self.is_numeric);
        record.width >= self.width
            && record.filled >= self.filled.min(2)
            && cells.all(|(cell, &is_numeric)| !is_numeric || !is_text(cell))
    }

    /// Text over numbers, with no number in it but years.
    fn is_heading(&self, record: &Record) -> bool {
        let is_aligned = record.width == self.width;
        let has_corner = record.filled + 1 == self.width && self.grid.cell(record, 0).is_empty();
        let (mut has_text, mut years, mut last_year) = (false, 0, 0);
        for (field, cell) in self.grid.cells(record).enumerate() {
            let is_over_labels = is_aligned && !self.is_numeric[field];
            let below = self.below.get(field).map_or(&[][..], Vec::as_slice);
            let is_over_years = || 2 * count(below, |cell| year(cell).is_some()) > below.len();
            match (Cell::read(cell), year(cell)) {
                (Cell::Missing, _) => {}
                (Cell::Text, _) if !is_over_labels => has_text = true,
                (Cell::Text, _) => has_text |= record.filled == 1 || has_corner,
                (_, Some(year)) if !is_over_years() => {
                    years += usize::from((1..=10).contains(&year.abs_diff(last_year)));
                    last_year = year;
                }
                // A long title may have a number in it, but a row of numbers is a fault.
                _ if has_text && record.width > self.width => {}
                _ => return false,
            }
        }
        has_text || years > 0
    }

    /// Numbers as names: the `0,1` of pandas, or any beside an empty corner over row names.
    fn is_numbered(&self, record: &Record) -> bool {
        let has_corner = self.grid.cell(record, 0).is_empty();
        if record.width != self.width || record.filled + usize::from(has_corner) != self.width {
            return false;
        }
        let mut names = self.grid.cells(record).skip(has_corner.into()).zip(0u32..);
        let counts = names.all(|(name, position)| name.parse() == Ok(position));
        let all = |cells: &[&str], test: fn(&str) -> bool| count(cells, test) == cells.len();
        if has_corner {
            let firsts = &self.below[0];
            let are_names =
                all(firsts, is_text) && !firsts.iter().skip(1).any(|name| *name == firsts[0]);
            let is_numbers = self.grid.cells(record).all(|cell| !is_text(cell));
            is_numbers && (are_names || (counts && all(firsts, |cell| cell.parse::<u32>().is_ok())))
        } else {
            let is_float = |cell: &str| cell.is_empty() || cell.contains('.');
            let has_witnesses = self.width > 1 && self.below[0].len() > 1;
            counts && has_witnesses && self.below.iter().all(|cells| all(cells, is_float))
        }
    }

    /// A row of units for columns that have none.
    fn is_dashes(&self, record: &Record) -> bool {
        self.grid.cells(record).all(|cell| matches!(cell, "" | "-" | "–" | "—" | "－"))
    }

    /// A comment, or a row of units.
    fn is_aside(&self, record: &Record) -> bool {
        let is_unit = |cell: &str| is_unit(cell) || cell.starts_with(['(', '[', '（']);
        is_comment(self.grid, record, self.width)
            || self.grid.cells(record).all(|cell| !is_text(cell) || is_unit(cell))
                && !self.grid.has_number(record)
    }
}

fn count(cells: &[&str], test: fn(&str) -> bool) -> usize {
    cells.iter().filter(|cell| test(cell)).count()
}

fn is_text(cell: &str) -> bool {
    Cell::read(cell) == Cell::Text
}

fn year(cell: &str) -> Option<u32> {
    cell.parse().ok().filter(|year| (1800..=2100).contains(year))
}
