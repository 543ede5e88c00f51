//! `csv_core`, with line numbers, padding allowed around quotes, and stray quotes noticed.

use crate::data::{DataError, signs::has_any};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub struct Fields<'a> {
    reader: Reader,
    rest: &'a str,
    pub line: u32,
    unquoted: Vec<u8>,
}

impl<'a> Fields<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Self { reader, rest: text, line: 1, unquoted: vec![0; 256] }
    }

    /// Skips blank lines, and says whether anything follows.
    pub fn find_record(&mut self) -> bool {
        self.take(
            self.rest.bytes().take_while(|byte| matches!(byte, b' ' | b'\r' | b'\n')).count(),
        );
        !self.rest.is_empty()
    }

    /// Skips spaces, and says whether a quotation mark follows.
    pub fn find_cell(&mut self) -> bool {
        while let Some(rest) = self.rest.strip_prefix(' ') {
            self.rest = rest;
        }
        self.rest.starts_with('"')
    }

    /// The cell that was found, trimmed, and whether it ends its record.
    pub fn next(&mut self) -> Result<(&str, bool), DataError> {
        let (text, line) = (self.rest.as_bytes(), self.line);
        let (mut read, mut written) = (0, 0);
        let (is_last, terminator) = loop {
            let output = &mut self.unquoted[written..];
            let (result, taken, put) = self.reader.read_field(&text[read..], output);
            (read, written) = (read + taken, written + put);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::OutputFull => self.unquoted.resize(2 * written, 0),
                ReadFieldResult::Field { record_end } => break (record_end, taken.min(1)),
                ReadFieldResult::End => break (true, 0),
            }
        };
        let raw = unpadded(self.take(read - terminator));
        self.take(if self.rest.starts_with("\r\n") { 2 } else { terminator });
        if !raw.starts_with('"') {
            return Ok((raw, is_last));
        }
        let quotes = raw.bytes().filter(|&byte| byte == b'"').count();
        let is_closed = raw.ends_with('"') && quotes.is_multiple_of(2);
        match str::from_utf8(&self.unquoted[..written]) {
            Ok(cell) if is_closed => Ok((unpadded(cell), is_last)),
            _ if has_any(raw, b"\r\n") => Err(DataError::UnclosedQuote { line }),
            _ => Ok((raw, is_last)),
        }
    }

    /// The next `length` bytes, whose line ends are counted.
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        let mut previous = 0;
        for byte in taken.bytes() {
            self.line += u32::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
            previous = byte;
        }
        self.rest = rest;
        taken
    }
}

/// Fixed-width exports pad with NULs, and files joined end to end keep their byte order marks.
fn unpadded(cell: &str) -> &str {
    cell.trim_matches(|sign: char| sign.is_whitespace() || matches!(sign, '\0' | '\u{feff}'))
}
