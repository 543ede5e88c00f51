//! Where the table lies in its grid: under titles and a header, above totals and footnotes.

use super::header::{Top, is_comment};
use crate::data::{
    DataError, Note,
    grid::{Grid, MARGIN, Record, Separator},
    limits,
    names::is_among,
    number::Cell,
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

/// Totals, and lines of text set off by a blank one, are not rows.
fn end_of_rows(grid: &Grid, start: usize) -> usize {
    let (records, width) = (&grid.records, grid.usual_width());
    let mut end = records.len();
    for index in (start + 1..records.len()).rev().take(MARGIN) {
        let record = &records[index];
        let (field, first) =
            (0..).zip(grid.cells(record)).find(|(_, cell)| !cell.is_empty()).unwrap_or_default();
        let label = first.trim_end_matches(':').trim_start_matches("Grand ");
        let recurs = || records[start..index].iter().any(|row| grid.cell(row, field) == first);
        let has_number = grid.has_number(record);
        let is_summary = has_number && is_among(label, SUMMARIES) && !recurs();
        let is_prose = Cell::read(first) == Cell::Text
            && match grid.separator {
                Separator::Spaces => record.width > width || !has_number,
                _ => !has_number && (record.filled == 1 || record.width != width),
            };
        if (is_summary && end == index + 1) || (is_prose && record.follows_blank) {
            end = index;
        } else if !is_prose {
            break;
        }
    }
    end
}
