//! Finds the documents in a file: its rows, its paragraphs, its lines, or the whole of it.

use super::File;
use crate::data::{
    DataError,
    grid::{Grid, MARGIN, Record, Separator},
    limits,
    names::is_among,
};

const TEXT_NAMES: &str = "text texts body content contents document abstract review comment message \
    tweet sentence 本文 テキスト 文章 内容 본문 텍스트 내용 문장";
const TITLE_NAMES: &str = "title name headline タイトル 題名 見出し 제목";
/// With more lines than this between them, blank lines are strays in a list.
const LINES_IN_A_PARAGRAPH: usize = 12;

/// Takes a document, with its title as the name.
pub type Add<'a> = &'a mut dyn FnMut(File) -> Result<(), DataError>;

pub fn split(file: File, is_alone: bool, add: Add) -> Result<(), DataError> {
    let text = limits::plain_text(file.text)?;
    let (stem, extension) = file.name.rsplit_once('.').unwrap_or((file.name, ""));
    let is_table = is_among(extension, "csv tsv") || (is_alone && opens_with_text_heading(text));
    if is_alone && text.trim().is_empty() {
        Err(DataError::Empty)
    } else if is_table {
        rows(text, add)
    } else if is_alone {
        passages(text, add)
    } else {
        add(File { name: stem, text })
    }
}

/// A pasted table has no file name to go by, but a first line such as `id,text`.
fn opens_with_text_heading(text: &str) -> bool {
    let line = text.trim_start().split(['\r', '\n']).next().unwrap_or_default();
    let cells = line.split([',', ';', '\t']).map(|cell| cell.trim_matches('"'));
    line.contains([',', ';', '\t'])
        && cells.clone().any(|cell| is_among(cell, TEXT_NAMES))
        && cells.clone().all(is_short)
}

fn is_short(cell: &str) -> bool {
    cell.len() <= 24 && cell.split(' ').count() <= 2
}

fn rows(text: &str, add: Add) -> Result<(), DataError> {
    let mut grid = Grid::read(text, Separator::AROUND_PROSE)?;
    let is_text_name = |cell: &str| is_among(cell, TEXT_NAMES);
    // Under a lone heading, commas belong to the prose.
    if grid.records[0].width == 1 && is_text_name(grid.cell(&grid.records[0], 0)) {
        grid = Grid::read(text, &[])?;
    }
    let (width, records) = (grid.usual_width(), &grid.records);
    let is_named = |record: &Record| grid.cells(record).any(is_text_name);
    let is_full = |record: &Record| record.width == width && record.filled >= width.min(2);
    let top = records.iter().take(MARGIN).position(|record| is_named(record) || is_full(record));
    let records = &records[top.unwrap_or(0)..];
    let (first, width) = (&records[0], records[0].width);

    let mut lengths = vec![0; width];
    for record in records {
        if record.width < first.reach || record.reach > width {
            let (line, found) = (record.line, record.width);
            return Err(DataError::Ragged { line, found, expected: width });
        }
        lengths.iter_mut().zip(grid.cells(record)).for_each(|(sum, cell)| *sum += cell.len());
    }
    let mut best = (false, 0, 0);
    for (field, cell) in grid.cells(first).enumerate() {
        best = best.max((is_text_name(cell), lengths[field], field));
    }
    let (is_named, length, field) = best;
    let is_terse = 2 * grid.cell(first, field).len() * records.len() < length;
    let has_header = is_named || (is_terse && grid.cells(first).all(is_short));
    let title = grid.cells(first).position(|cell| has_header && is_among(cell, TITLE_NAMES));
    for record in &records[usize::from(has_header)..] {
        let name = title.map_or("", |title| grid.cell(record, title));
        add(File { name, text: grid.cell(record, field) })?;
    }
    Ok(())
}

/// Paragraphs where blank lines set them apart, and lines otherwise.
fn passages(text: &str, add: Add) -> Result<(), DataError> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let is_blank = |line: &str| line.trim().is_empty();
    let (mut lines, mut blocks, mut after_blank) = (0, 0, true);
    for line in text.split(line_end) {
        lines += usize::from(!is_blank(line));
        blocks += usize::from(!is_blank(line) && after_blank);
        after_blank = is_blank(line);
    }
    let by_paragraph = blocks > 1 && lines <= blocks * LINES_IN_A_PARAGRAPH;
    if (if by_paragraph { blocks } else { lines }) > limits::ROWS {
        return Err(DataError::TooManyDocuments);
    }
    let (mut start, mut end) = (0, 0);
    for line in text.split_inclusive(line_end) {
        end += line.len();
        if !by_paragraph || is_blank(line) || end == text.len() {
            if !is_blank(&text[start..end]) {
                add(File { name: "", text: &text[start..end] })?;
            }
            start = end;
        }
    }
    Ok(())
}
