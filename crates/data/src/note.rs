//! What the reader should know about a file that could be read.

/// Lines count from 1, as an editor shows them.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// There was little to tell the encoding by.
    GuessedEncoding {
        encoding: &'static str,
    },
    /// Some bytes meant nothing in the encoding that was used.
    Garbled,
    /// One of a workbook's several sheets.
    GuessedSheet {
        name: String,
        count: usize,
    },
    /// Lines such as `1,75` or `1 200` were cut into cells, but may be one number each.
    CutNumbers {
        text: String,
    },
    /// Blank lines may set paragraphs apart, or stand for documents that are missing.
    GuessedPassages {
        by_paragraph: bool,
    },
    /// Little tells the header from a row, or from a title.
    GuessedHeader {
        line: u32,
    },
    GuessedNoHeader {
        line: u32,
    },
    /// The header is this line and the next, as merged cells leave it.
    JoinedHeader {
        line: u32,
    },
    /// These rows may sum up others.
    PossibleTotals {
        lines: Vec<u32>,
    },
    /// Rows that stop before the last columns, which hold no numbers.
    ShortRows {
        count: usize,
        first: u32,
    },
    /// Another column has much prose too.
    GuessedText {
        column: String,
        rival: String,
    },
    /// Another column could name the kinds.
    GuessedKinds {
        column: String,
    },
    /// Its numbers could as well be measurements, or another column could be the counts.
    GuessedCounts {
        column: String,
    },
    /// Each row is taken for one thing, beside a column of whole numbers.
    PossibleCounts {
        column: String,
    },
    /// So many columns are taken for sites or times, and a row's counts are added up.
    AddedCounts {
        count: usize,
    },
    /// Every cell of a table of sites and kinds is 0 or 1.
    OnlyPresence,
    /// Two columns may say how many kinds were seen how often.
    PossibleSizes,
    /// Each kind's rows stand together, so their order is not used.
    SortedByKind,
    /// Each column is taken for a kind.
    KindsAcross,
    /// Two kinds whose names differ only in case.
    Lookalikes {
        first: String,
        second: String,
    },
    /// Many kinds, and none that was seen once.
    NoRareKinds {
        least: u32,
    },
    /// Many kinds, and none that was seen twice.
    AllDifferent,
    /// Its column does not say whether a cell such as `1,234` is about one or about a thousand.
    ReadAs {
        column: String,
        cell: String,
        value: f64,
        is_doubtful: bool,
    },
    /// Text, or another unit or decimal mark, among numbers. They count as missing.
    OddCells {
        count: usize,
        line: u32,
        column: String,
        cell: String,
    },
    /// A column with many numbers, and too much else for that to be a slip.
    ReadAsLabels {
        line: u32,
        column: String,
        cell: String,
    },
    /// Titles, units, comments and totals.
    SkippedLines {
        count: usize,
        first: u32,
    },
    /// Rows that are blank, or have no value in any chosen column.
    MissingRows {
        used: usize,
        rows: usize,
    },
    /// Rows or files that are blank, or have only stop words.
    EmptyDocuments {
        count: usize,
    },
    Constant {
        column: String,
    },
    /// Numbers that seem to be postcodes, years or the like, and are left out.
    Codes {
        columns: Vec<String>,
    },
    /// Numbers such as -999 that are guessed to stand for a missing cell, in these columns.
    MissingCodes {
        codes: Vec<String>,
        columns: Vec<String>,
    },
    /// A column that has too many different values for categories, and is left out.
    ManyLevels {
        column: String,
    },
    /// Two values of a category that differ only in case, as a slip or a genotype may.
    LookalikeLevels {
        column: String,
        first: String,
        second: String,
    },
    /// A model takes only so many columns of a kind, and these come after them.
    SpareColumns {
        count: usize,
        limit: usize,
    },
    /// The reader's own entries that removed nothing.
    IdleStopWords {
        entries: Vec<String>,
    },
}

impl Note {
    /// The rows that it points to.
    pub fn lines(&self) -> &[u32] {
        match self {
            Self::OddCells { line, .. }
            | Self::ReadAsLabels { line, .. }
            | Self::ShortRows { first: line, .. } => std::slice::from_ref(line),
            Self::PossibleTotals { lines } => lines,
            _ => &[],
        }
    }

    /// Whether the reader should look before she trusts the result.
    pub fn is_doubt(&self) -> bool {
        match self {
            Self::ReadAs { is_doubtful, .. } => *is_doubtful,
            Self::SkippedLines { .. }
            | Self::MissingRows { .. }
            | Self::SortedByKind
            | Self::EmptyDocuments { .. }
            | Self::Constant { .. }
            | Self::Codes { .. }
            | Self::IdleStopWords { .. } => false,
            _ => true,
        }
    }
}

/// Enough of a user's text to recognise it by, on one line.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let text = text.trim();
    match text.char_indices().nth(LENGTH) {
        Some((end, _)) => on_one_line(&text[..end]) + "…",
        None => on_one_line(text),
    }
}

pub fn on_one_line(text: &str) -> String {
    text.replace(|sign| sign < ' ', " ")
}
