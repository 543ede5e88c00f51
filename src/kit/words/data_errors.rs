//! What to tell the reader when a file cannot be read, or can be with a remark.

use super::Message;
use crate::say;
use crp_data::{DataError, Note, excerpt, limits, stop_list_codes};
use itertools::Itertools;

/// More would bury the sentence.
const ENTRIES_NAMED: usize = 5;

impl From<DataError> for Message {
    fn from(error: DataError) -> Self {
        use DataError::*;
        match error {
            Empty => say!("data.error.empty"),
            NotText => say!("data.error.not_text"),
            NotAWorkbook => say!("data.error.workbook"),
            Markup => say!("data.error.markup"),
            TooLarge => say!("data.error.too_large", limit = limits::MEGABYTES),
            TooLargeUnpacked => {
                say!("data.error.too_large_unpacked", limit = limits::UNPACKED_MEGABYTES)
            }
            TooManyRows => say!("data.error.too_many_rows", limit = limits::ROWS),
            TooManyColumns => say!("data.error.too_many_columns", limit = limits::COLUMNS),
            TooManyDocuments => say!("data.error.too_many_documents", limit = limits::ROWS),
            TooManyTokens => say!("data.error.too_many_tokens", limit = limits::TOKENS),
            UnknownEncoding { label } => say!("data.error.unknown_encoding", label),
            UnknownSheet { name, sheets } => {
                say!("data.error.unknown_sheet", name, sheets = sheets.join(", "))
            }
            UnknownStopList { code } => {
                say!("data.error.unknown_stop_list", code, codes = stop_list_codes().join(", "))
            }
            UnclosedQuote { line } => say!("data.error.unclosed_quote", line),
            Ragged { line, found, expected } => {
                say!("data.error.ragged", line, count = found, expected)
            }
            NoRows { line } => say!("data.error.no_rows", line),
            NoNumbers => say!("data.error.no_numbers"),
            NotNumbers { column } => say!("data.error.not_numbers", column = excerpt(&column)),
            Constant { column } => say!("data.error.constant", column = excerpt(&column)),
            NotCounts { column, line, cell } => {
                say!("data.error.not_counts", column = excerpt(&column), line, cell)
            }
            NotSizes => say!("data.error.not_sizes"),
            TooManyKinds => say!("data.error.too_many_kinds", limit = limits::ROWS),
            NothingCounted => say!("data.error.nothing_counted"),
            TooManyThings => say!("data.error.too_many_things", limit = limits::THINGS),
            NoWords => say!("data.error.no_words"),
            InFile { name, error } => say!("data.error.in_file", name, error = Self::from(*error)),
        }
    }
}

impl From<&Note> for Message {
    fn from(note: &Note) -> Self {
        use Note::*;
        match note.clone() {
            GuessedEncoding { encoding } => say!("data.note.encoding", encoding),
            Garbled => say!("data.note.garbled"),
            GuessedSheet { name, count } => say!("data.note.sheet", name, count),
            CutNumbers { text } => say!("data.note.cut_numbers", text),
            GuessedPassages { by_paragraph: true } => say!("data.note.paragraphs"),
            GuessedPassages { by_paragraph: false } => say!("data.note.lines"),
            GuessedHeader { line } => say!("data.note.header", line),
            GuessedNoHeader { line } => say!("data.note.no_header", line),
            JoinedHeader { line } => say!("data.note.joined_header", line, next = line + 1),
            PossibleTotals { lines } => {
                say!("data.note.totals", count = lines.len(), line = lines[0])
            }
            ShortRows { count, first } => say!("data.note.short_rows", count, line = first),
            GuessedText { column, rival } => {
                say!("data.note.text", column = excerpt(&column), rival = excerpt(&rival))
            }
            GuessedKinds { column } => say!("data.note.kinds", column = excerpt(&column)),
            GuessedCounts { column } => say!("data.note.counts", column = excerpt(&column)),
            PossibleCounts { column } => say!("data.note.no_counts", column = excerpt(&column)),
            Lookalikes { first, second } => say!("data.note.lookalikes", first, second),
            AddedCounts { count } => say!("data.note.added_counts", count),
            OnlyPresence => say!("data.note.presence"),
            PossibleSizes => say!("data.note.sizes"),
            SortedByKind => say!("data.note.sorted"),
            KindsAcross => say!("data.note.kinds_across"),
            NoRareKinds { least } => say!("data.note.no_rare_kinds", least),
            AllDifferent => say!("data.note.all_different"),
            ReadAs { column, cell, value, .. } => {
                say!(
                    "data.note.read_as",
                    column = excerpt(&column),
                    cell,
                    value = value.to_string()
                )
            }
            OddCells { count, line, column, cell } => {
                say!("data.note.odd_cells", count, line, column = excerpt(&column), cell)
            }
            ReadAsLabels { line, column, cell } => {
                say!("data.note.read_as_labels", line, column = excerpt(&column), cell)
            }
            SkippedLines { count, first } => say!("data.note.skipped_lines", count, line = first),
            MissingRows { used, rows } => {
                say!("data.note.missing_rows", used, rows, count = rows - used)
            }
            EmptyDocuments { count } => say!("data.note.empty_documents", count),
            Constant { column } => say!("data.note.constant", column = excerpt(&column)),
            Codes { columns } => say!("data.note.codes", columns = listed(&columns)),
            MissingCodes { codes, columns } => {
                say!("data.note.missing_codes", codes = listed(&codes), columns = listed(&columns))
            }
            LookalikeLevels { column, first, second } => {
                say!("data.note.lookalike_levels", column = excerpt(&column), first, second)
            }
            ManyLevels { column } => {
                say!("data.note.many_levels", column = excerpt(&column), limit = limits::LEVELS)
            }
            SpareColumns { count, limit } => say!("data.note.spare_columns", count, limit),
            IdleStopWords { entries } => {
                say!("data.note.idle_stop_words", entries = listed(&entries))
            }
        }
    }
}

fn listed(entries: &[String]) -> String {
    let more = (entries.len() > ENTRIES_NAMED).then(|| "…".into());
    entries.iter().take(ENTRIES_NAMED).map(|entry| excerpt(entry)).chain(more).join(", ")
}
