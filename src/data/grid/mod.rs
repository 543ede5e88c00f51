//! Delimited text cut into records and cells, with no idea yet of what they mean.

mod separator;

pub use separator::Separator;

use super::{DataError, limits, number::Cell};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// How many lines of titles, notes and totals may surround a table.
pub const MARGIN: usize = 100;
const SAMPLE: usize = 3 * MARGIN;

/// A line that is not blank, or several where quotes span them.
#[derive(Clone, Copy, Default)]
pub struct Record {
    start: u32,
    end: u32,
    pub line: u32,
    pub width: usize,
    /// The width without the empty cells at the end.
    pub reach: usize,
    /// How many cells are not empty.
    pub filled: usize,
    pub follows_blank: bool,
    pub starts_quoted: bool,
}

/// The cells lie end to end in one string, so a grid is about as large as its file.
#[derive(Clone)]
pub struct Grid {
    cells: String,
    pub records: Vec<Record>,
    pub separator: Separator,
}

impl Grid {
    /// Finds the separator among `candidates`, unless the file opens with Excel's `sep=;`.
    pub fn read(text: &str, candidates: &[Separator]) -> Result<Self, DataError> {
        let (separator, text) = match Separator::declared(text) {
            Some(declared) => declared,
            None => (Separator::detect(text, candidates), text),
        };
        let mut grid = Self::new(separator);
        grid.fill(text, limits::ROWS + MARGIN)?;
        if grid.records.is_empty() { Err(DataError::Empty) } else { Ok(grid) }
    }

    pub fn cells(&self, record: &Record) -> impl Iterator<Item = &str> + use<'_> {
        self.cells[record.start as usize..record.end as usize].split('\0')
    }

    pub fn cell(&self, record: &Record, field: usize) -> &str {
        self.cells(record).nth(field).unwrap_or_default()
    }

    pub fn has_number(&self, record: &Record) -> bool {
        self.cells(record).any(|cell| Cell::read(cell).is_number())
    }

    /// The commonest width among the first records, where those with numbers count the most.
    pub fn usual_width(&self) -> usize {
        let mut votes = Vec::new();
        for record in self.sample() {
            votes.resize(votes.len().max(record.width + 1), 0);
            votes[record.width] += if self.has_number(record) { 4 } else { 1 };
        }
        (0..votes.len()).max_by_key(|&width| votes[width]).unwrap_or(0)
    }

    /// Enough records to reach well past any titles.
    pub fn sample(&self) -> &[Record] {
        &self.records[..self.records.len().min(SAMPLE)]
    }

    /// Turns a lone line of numbers, as typed by hand, into a column.
    pub fn stand_list_up(&mut self) {
        let [list] = self.records[..] else { return };
        if list.filled > 2 && self.cells(&list).all(|cell| Cell::read(cell) != Cell::Text) {
            let cells = self.cells(&list).take(list.reach).scan(list.start, |next, cell| {
                let (start, end) = (*next, *next + cell.len() as u32);
                *next = end + 1;
                Some(Record { start, end, width: 1, reach: 1, filled: 1, ..list })
            });
            self.records = cells.collect();
        }
    }

    fn new(separator: Separator) -> Self {
        Self { cells: String::new(), records: Vec::new(), separator }
    }

    /// On an error, the records before it stay.
    fn fill(&mut self, text: &str, most: usize) -> Result<(), DataError> {
        let text = self.separator.unify(text);
        let reader = ReaderBuilder::new().delimiter(self.separator.byte()).build();
        let mut fields = Fields { reader, rest: &text, line: 1, unquoted: vec![0; 256] };
        self.cells.reserve(text.len() + 1);
        let mut next_line = 1;
        while fields.find_record() {
            let record = self.push_cells(&mut fields)?;
            // Markdown's rules and fences are as good as blank.
            let cells = &self.cells[record.start as usize..];
            let is_rule = cells.starts_with("```")
                || (cells.bytes().all(|byte| b"\0-=:+".contains(&byte))
                    && cells.contains("---")
                    && self.records.len() <= 1);
            if record.filled == 0 || is_rule {
                self.cells.truncate(record.start as usize);
            } else if self.records.len() == most {
                return Err(DataError::TooManyRows);
            } else {
                self.records.push(Record { follows_blank: record.line > next_line, ..record });
                next_line = fields.line;
            }
        }
        Ok(())
    }

    fn push_cells(&mut self, fields: &mut Fields) -> Result<Record, DataError> {
        let start = self.cells.len() as u32;
        let mut record = Record { start, line: fields.line, ..Record::default() };
        let mut is_last = false;
        while !is_last {
            let is_quoted = fields.rest.trim_start_matches(' ').starts_with('"');
            let cell;
            (cell, is_last) = fields.next()?;
            // Spaces at the end of a line open no cell.
            if self.separator == Separator::Spaces && cell.is_empty() && !is_quoted {
                continue;
            } else if record.width == limits::COLUMNS {
                return Err(DataError::TooManyColumns);
            } else if record.width > 0 {
                self.cells.push('\0');
            }
            record.starts_quoted |= is_quoted && record.width == 0;
            record.width += 1;
            if !cell.is_empty() {
                (record.reach, record.filled) = (record.width, record.filled + 1);
                match cell.contains('\0') {
                    true => self.cells += &cell.replace('\0', "\u{fffd}"),
                    false => self.cells += cell,
                }
            }
        }
        Ok(Record { end: self.cells.len() as u32, ..record })
    }
}

/// Fixed-width exports pad with NULs, and files joined end to end keep their byte order marks.
fn is_padding(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '\0' | '\u{feff}')
}

/// `csv_core`, with line numbers, padding allowed around quotes, and stray quotes noticed.
struct Fields<'a> {
    reader: Reader,
    rest: &'a str,
    line: u32,
    unquoted: Vec<u8>,
}

impl<'a> Fields<'a> {
    fn find_record(&mut self) -> bool {
        self.advance(self.rest.bytes().take_while(|byte| b" \r\n".contains(byte)).count());
        !self.rest.is_empty()
    }

    /// The next cell, trimmed, and whether it ends its record.
    fn next(&mut self) -> Result<(&str, bool), DataError> {
        self.rest = self.rest.trim_start_matches(' ');
        let (mut read, mut written) = (0, 0);
        let (is_last, terminator) = loop {
            let input = &self.rest.as_bytes()[read..];
            let (result, taken, put) = self.reader.read_field(input, &mut self.unquoted[written..]);
            (read, written) = (read + taken, written + put);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::OutputFull => self.unquoted.resize(2 * written, 0),
                ReadFieldResult::Field { record_end } => break (record_end, taken.min(1)),
                ReadFieldResult::End => break (true, 0),
            }
        };
        let (line, raw) = (self.line, self.rest[..read - terminator].trim_matches(is_padding));
        let is_crlf = terminator == 1 && self.rest.as_bytes()[read - 1..].starts_with(b"\r\n");
        self.advance(read + usize::from(is_crlf));
        if !raw.starts_with('"') {
            return Ok((raw, is_last));
        }
        let is_closed = raw.ends_with('"') && raw.matches('"').count().is_multiple_of(2);
        match str::from_utf8(&self.unquoted[..written]) {
            Ok(cell) if is_closed => Ok((cell.trim_matches(is_padding), is_last)),
            _ if raw.contains(['\r', '\n']) => Err(DataError::UnclosedQuote { line }),
            _ => Ok((raw, is_last)),
        }
    }

    fn advance(&mut self, length: usize) {
        let (passed, rest): (&'a str, &'a str) = self.rest.split_at(length);
        let mut previous = 0;
        for byte in passed.bytes() {
            self.line += u32::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
            previous = byte;
        }
        self.rest = rest;
    }
}
