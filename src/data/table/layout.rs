//! Where the table lies in its grid: under titles and a header, above totals and footnotes.

use crate::data::{
    DataError, Decimal, Note,
    grid::{Grid, MARGIN, Record, Separator},
    limits,
    names::is_among,
    number::{Cell, is_unit},
};

const SUMMARIES: &str = "total totals subtotal sum mean average median 合計 総計 小計 計 平均 \
    합계 총계 소계 총합계 계 평균";

pub struct Layout {
    /// One a field, and empty where the file gives none.
    pub names: Vec<String>,
    pub has_header: bool,
    pub skipped: Option<Note>,
}

/// Leaves only the rows of data in `grid`, all as wide as the header.
pub fn trim(grid: &mut Grid) -> Result<Layout, DataError> {
    let (header, start) = Top::new(grid).find_header();
    let header = header.map(|index| grid.records[index]);
    let (width, end) = (grid.usual_width(), end_of_rows(grid, start));

    let mut records = std::mem::take(&mut grid.records);
    let (mut index, mut count, mut first) = (0, 0, 0);
    let last_line = records.last().map_or(1, |record| record.line);
    records.retain(|record| {
        let is_row = (start..end).contains(&index) && !is_comment(grid, record, width);
        if !is_row && header.is_none_or(|header| header.line != record.line) {
            first = if count == 0 { record.line } else { first };
            count += 1;
        }
        index += 1;
        is_row
    });
    grid.records = records;
    match grid.records.len() {
        0 => return Err(DataError::NoRows { line: last_line }),
        rows if rows > limits::ROWS => return Err(DataError::TooManyRows),
        _ => {}
    }

    let names = names(grid, header);
    let expected = names.len();
    if let Some(row) = grid.records.iter().find(|row| row.width < expected || row.reach > expected)
    {
        return Err(DataError::Ragged { line: row.line, found: row.width, expected });
    }
    let skipped = (count > 0).then_some(Note::SkippedLines { count, first });
    Ok(Layout { names, has_header: header.is_some(), skipped })
}

fn names(grid: &Grid, header: Option<Record>) -> Vec<String> {
    let width = grid.usual_width();
    let usual = grid.records.iter().filter(|row| row.width == width);
    let reach = usual.map(|row| row.reach).max().unwrap_or(width);
    let Some(header) = header else { return vec![String::new(); reach] };
    let mut names: Vec<String> = grid.cells(&header).take(header.width).map(Into::into).collect();
    // NumPy writes its header as a comment.
    if names[0] == "#" && names.len() > width {
        names.remove(0);
    } else if names[0].starts_with("# ") && !names[0].starts_with("# of ") {
        names[0].drain(..2);
    }
    // R gives its row names no heading at all.
    if names.len() + 1 == reach && has_row_names(grid) {
        names.insert(0, String::new());
    }
    while names.len() > reach && names.last().is_some_and(String::is_empty) {
        names.pop();
    }
    names
}

fn has_row_names(grid: &Grid) -> bool {
    grid.records.iter().zip(1..).all(|(row, position)| {
        let cell = grid.cell(row, 0);
        let is_name = match cell.parse::<u32>() {
            Ok(number) => number == position || grid.separator == Separator::Spaces,
            Err(_) => Cell::read(cell) == Cell::Text,
        };
        is_name || row.starts_quoted
    })
}

fn is_comment(grid: &Grid, record: &Record, width: usize) -> bool {
    let first = grid.cell(record, 0);
    let has_number = || grid.cells(record).any(|cell| Cell::read(cell).is_number());
    first.starts_with('#')
        && Cell::read(first) == Cell::Text
        && (record.width != width || !has_number())
}

/// Totals, and lines of text set off by a blank one, are not rows.
fn end_of_rows(grid: &Grid, start: usize) -> usize {
    let (records, width) = (&grid.records, grid.usual_width());
    let mut end = records.len();
    for index in (start + 1..records.len()).rev().take(MARGIN) {
        let record = &records[index];
        let first = grid.cells(record).find(|cell| !cell.is_empty()).unwrap_or_default();
        let label = first.trim_end_matches(':').rsplit(' ').next().unwrap_or_default();
        let recurs = || records[start..index].iter().any(|row| grid.cell(row, 0) == first);
        let is_summary = is_among(label, SUMMARIES) && !recurs();
        let is_prose = Cell::read(first) == Cell::Text
            && (record.filled == 1 || record.width != width)
            && !grid.cells(record).skip(width - 1).any(|cell| Cell::read(cell).is_number());
        if (is_summary && end == index + 1) || (is_prose && record.follows_blank) {
            end = index;
        } else if !is_prose {
            break;
        }
    }
    end
}

/// The first records, judged against rows further down.
struct Top<'a> {
    grid: &'a Grid,
    width: usize,
    sample: Vec<Vec<&'a str>>,
    /// Whether each field holds mostly numbers.
    is_numeric: Vec<bool>,
}

impl<'a> Top<'a> {
    fn new(grid: &'a Grid) -> Self {
        let (width, end) = (grid.usual_width(), grid.records.len().min(3 * MARGIN));
        let rows = grid.records[end / 2..end].iter().filter(|record| record.width == width);
        let sample: Vec<Vec<&str>> = rows.map(|record| grid.cells(record).collect()).collect();
        let is_numeric = |field: usize| {
            let cells = sample.iter().map(|row| Cell::read(row[field]));
            let numbers = cells.clone().filter(|cell| cell.is_number()).count();
            numbers > 0 && numbers >= cells.filter(|&cell| cell == Cell::Text).count()
        };
        let is_numeric = (0..width).map(is_numeric).collect();
        Self { grid, width, sample, is_numeric }
    }

    /// The header's record if there is one, and the first record after all headings.
    fn find_header(&self) -> (Option<usize>, usize) {
        let records = &self.grid.records[..self.grid.records.len().min(MARGIN)];
        if !self.is_numeric.contains(&true) {
            let header = records.iter().position(|record| record.width == self.width).unwrap_or(0);
            return (Some(header), header + 1);
        }
        let (mut header, mut start): (Option<usize>, usize) = (None, 0);
        for (index, record) in records.iter().enumerate() {
            if header.is_none_or(|above| self.is_title(&records[above])) && self.is_numbered(record)
            {
                return (Some(index), index + 1);
            } else if self.is_heading(record) {
                let yields = header.is_some_and(|above| {
                    let above = &records[above];
                    let is_aside = is_comment(self.grid, record, self.width);
                    !self.is_title(above) && (is_aside || self.is_units(record))
                });
                (header, start) = (if yields { header } else { Some(index) }, index + 1);
            } else if self.is_data(record) {
                break;
            }
        }
        let is_set_off = records.get(start).is_some_and(|first| first.follows_blank);
        let is_header = |&index: &usize| {
            let record = &records[index];
            let is_aside = is_set_off || self.grid.cell(record, 0).starts_with('#');
            let fits = record.width.abs_diff(self.width) <= 1;
            !self.is_title(record) && (fits || !is_aside)
        };
        (header.filter(is_header), start)
    }

    /// One cell, unless that is the name of the only column beside the row names.
    fn is_title(&self, record: &Record) -> bool {
        let is_r_header = self.width == 2 && record.width == 1 && record.starts_quoted;
        record.filled == 1 && self.width > 1 && record.reach == 1 && !is_r_header
    }

    fn is_data(&self, record: &Record) -> bool {
        let mut cells = self.grid.cells(record).zip(&self.is_numeric);
        record.width >= self.width
            && record.filled >= self.width.min(2)
            && cells.all(|(cell, &is_numeric)| !is_numeric || Cell::read(cell) != Cell::Text)
    }

    /// Text over numbers, with no number in it but years, and no label that rows below have too.
    fn is_heading(&self, record: &Record) -> bool {
        let (mut has_text, mut years) = (false, 0);
        let is_aligned = record.width == self.width;
        for (field, cell) in self.grid.cells(record).enumerate() {
            let is_over_labels = is_aligned && self.is_numeric.get(field) == Some(&false);
            let mut below = self.sample.iter().filter_map(|row| row.get(field));
            match Cell::read(cell) {
                Cell::Missing => {}
                Cell::Text if !is_over_labels => has_text = true,
                Cell::Text if below.any(|other| *other == cell) => return false,
                Cell::Text => has_text |= record.filled == 1,
                _ if is_year(cell) && !below.any(|other| is_year(other)) => years += 1,
                // A title may have a number in it, but a short row of numbers is a fault.
                _ if !is_aligned && has_text && record.width > self.width => {}
                _ => return false,
            }
        }
        has_text || years > 1
    }

    /// The `,0,1` or `0,1` with which pandas heads columns that have no names.
    fn is_numbered(&self, record: &Record) -> bool {
        let has_index = self.grid.cell(record, 0).is_empty();
        let mut names = self.grid.cells(record).skip(has_index.into()).zip(0u32..);
        let is_float = |cell: &&str| cell.is_empty() || cell.contains('.');
        let is_count = |cell: &str| Cell::read(cell).value(Decimal::Point).fract() == 0.0;
        record.width == self.width
            && names.all(|(name, position)| name.parse() == Ok(position))
            && self.sample.iter().all(|row| match has_index {
                true => is_count(row[0]),
                false => row.iter().all(is_float),
            })
    }

    fn is_units(&self, record: &Record) -> bool {
        let mut cells = self.grid.cells(record).filter(|cell| Cell::read(cell) == Cell::Text);
        cells.all(|cell| is_unit(cell) || cell.starts_with(['(', '[', '（']))
    }
}

fn is_year(cell: &str) -> bool {
    matches!(cell.parse(), Ok(1800..=2100))
}
