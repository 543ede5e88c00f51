//! What each column holds, from one pass over all rows.

use crate::data::{
    DataError, Decimal, Note,
    error::excerpt,
    grid::{Grid, Separator},
    names::{Names, is_among},
    number::{Cell, Number},
};

const INDEX_NAMES: &str =
    "id index idx no no. # row rowid rownames obs 番号 通し番号 連番 번호 순번 연번";
/// With fewer rows, 1, 2, 3, … may well be measurements.
const SHORTEST_INDEX: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Numbers that vary.
    Numbers,
    /// Numbers that count the rows, or that their heading calls identifiers.
    Index,
    /// One number throughout, or nothing at all.
    Constant,
    Labels,
    /// The nameless first column that R and pandas write.
    RowNames,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Unique in its table. Columns without a heading are `V1`, `V2`, …, and row names are `""`.
    pub name: String,
    pub kind: Kind,
    pub(super) field: usize,
    pub(super) decimal: Decimal,
    /// The first cell that keeps a column of labels from being numbers.
    pub(super) fault: Option<DataError>,
}

impl Column {
    /// Whether it can be an axis.
    pub fn is_numeric(&self) -> bool {
        matches!(self.kind, Kind::Numbers | Kind::Index | Kind::Constant)
    }

    /// NaN where the cell is not a number.
    pub fn value(&self, cell: &str) -> f64 {
        Cell::read(cell).value(self.decimal)
    }
}

/// How many cells are of some sort, and the row of the first.
#[derive(Clone, Copy, Default)]
struct Sighting {
    count: usize,
    first: usize,
}

impl Sighting {
    fn add_if(&mut self, is_seen: bool, row: usize) {
        if is_seen {
            self.first = if self.count == 0 { row } else { self.first };
            self.count += 1;
        }
    }

    fn rarer(self, other: Self) -> Self {
        if self.count < other.count { self } else { other }
    }
}

#[derive(Clone, Default)]
struct Tally {
    first: Option<Number>,
    texts: Sighting,
    in_first_unit: Sighting,
    in_other_unit: Sighting,
    need_point: Sighting,
    need_comma: Sighting,
    /// Cells such as `1,234` and `1.234`, which mean one thing under each mark.
    two_faced: Sighting,
    varies: bool,
    /// Whether it has stopped going up by one from 0 or 1.
    strays: bool,
}

impl Tally {
    fn add(&mut self, cell: Cell, row: usize) {
        let Cell::Number(number) = cell else {
            self.texts.add_if(cell == Cell::Text, row);
            self.strays = true;
            return;
        };
        let Number { by_point, by_comma, unit } = number;
        let first = *self.first.get_or_insert(number);
        self.in_first_unit.add_if(unit == first.unit, row);
        self.in_other_unit.add_if(unit != first.unit, row);
        self.need_point.add_if(by_comma.is_nan(), row);
        self.need_comma.add_if(by_point.is_nan(), row);
        self.two_faced.add_if((by_point - by_comma).abs() > 0.0, row);
        self.varies |= by_point != first.by_point && by_comma != first.by_comma;
        self.strays |= by_point != row as f64 + f64::from(first.by_point == 1.0);
    }

    fn numbers(&self) -> usize {
        self.in_first_unit.count + self.in_other_unit.count
    }

    fn is_mostly_numbers(&self) -> bool {
        self.numbers() >= self.texts.count
    }

    fn decimal(&self) -> Option<Decimal> {
        match (self.need_point.count, self.need_comma.count) {
            (0, 0) => None,
            (points, commas) if points >= commas => Some(Decimal::Point),
            _ => Some(Decimal::Comma),
        }
    }

    /// The cells that do not fit in a column of numbers.
    fn misfits(&self) -> Sighting {
        let marks = self.need_point.rarer(self.need_comma);
        let units = self.in_first_unit.rarer(self.in_other_unit);
        [self.texts, marks, units].into_iter().find(|sort| sort.count > 0).unwrap_or_default()
    }
}

/// `names` has an entry for each field. A column with neither name nor content is dropped.
pub fn classify(
    grid: &Grid,
    names: &[String],
    has_header: bool,
    decimal: Option<Decimal>,
    notes: &mut Vec<Note>,
) -> Result<Vec<Column>, DataError> {
    let mut tallies = vec![Tally::default(); names.len()];
    for (row, record) in grid.records.iter().enumerate() {
        for (tally, cell) in tallies.iter_mut().zip(grid.cells(record)) {
            tally.add(Cell::read(cell), row);
        }
    }
    let is_told = decimal.is_some();
    let shared = decimal.or_else(|| shared_decimal(&tallies));
    let customary = match grid.separator {
        Separator::Semicolon => Decimal::Comma,
        _ => Decimal::Point,
    };
    let rows = grid.records.len();
    let (mut columns, mut taken) = (Vec::new(), Names::default());
    for (field, (name, tally)) in names.iter().zip(&tallies).enumerate() {
        if name.is_empty() && tally.numbers() + tally.texts.count == 0 {
            continue;
        }
        let is_row_names = has_header && field == 0 && matches!(&**name, "" | "Unnamed: 0");
        let name = if is_row_names { String::new() } else { unique(name, field, &mut taken) };
        let cell_at = |row: usize| grid.cell(&grid.records[row], field);
        let known = tally.decimal().or(shared);
        let two_faced = if tally.two_faced.count > 0 { cell_at(tally.two_faced.first) } else { "" };
        let decimal =
            known.unwrap_or(if two_faced.contains('.') { Decimal::Point } else { customary });

        let (misfits, mut fault) = (tally.misfits(), None);
        let kind = if is_row_names {
            Kind::RowNames
        } else if misfits.count > 0 {
            let line = grid.records[misfits.first].line;
            let (column, cell) = (excerpt(&name), excerpt(cell_at(misfits.first)));
            let note = Note::ReadAsLabels { line, column: column.clone(), cell: cell.clone() };
            let error = match tally.texts.count {
                0 => DataError::Unlike { line, column, cell },
                _ => DataError::NotANumber { line, column, cell },
            };
            // A few misfits are slips to mend. Many make a column of codes, such as 1, 2, X.
            if tally.is_mostly_numbers() {
                if misfits.count <= (rows / 50).max(2) && !is_among(&name, INDEX_NAMES) {
                    return Err(error);
                }
                notes.push(note);
            }
            fault = Some(error).filter(|_| tally.numbers() > 0);
            Kind::Labels
        } else if !tally.varies {
            Kind::Constant
        } else if is_index_name(&name) || (!tally.strays && rows >= SHORTEST_INDEX) {
            Kind::Index
        } else {
            Kind::Numbers
        };
        let column = Column { name, kind, field, decimal, fault };
        let is_doubtful = match known {
            None => two_faced.contains(',') || customary == Decimal::Comma,
            // Other columns' decimal commas are weak grounds for making 1.234 a thousand.
            Some(mark) => {
                mark == Decimal::Comma && tally.decimal().is_none() && two_faced.contains('.')
            }
        };
        if is_doubtful && !is_told && !two_faced.is_empty() && column.is_numeric() {
            let (cell, value) = (excerpt(two_faced), column.value(two_faced));
            notes.push(Note::ReadAs { column: excerpt(&column.name), cell, value });
        }
        columns.push(column);
    }
    Ok(columns)
}

/// The decimal mark of the file, if the columns that show theirs agree.
fn shared_decimal(tallies: &[Tally]) -> Option<Decimal> {
    let clean = tallies.iter().filter(|tally| tally.misfits().count == 0);
    let mut marks = clean.filter_map(Tally::decimal);
    marks.next().filter(|&first| marks.all(|mark| mark == first))
}

pub fn is_index_name(name: &str) -> bool {
    let last_word = name.rsplit([' ', '_']).next().unwrap_or(name);
    // `PassengerId` and `userID`, but not `COVID`.
    let head = name.strip_suffix("Id").or(name.strip_suffix("ID"));
    is_among(name, INDEX_NAMES)
        || is_among(last_word, "id")
        || name.starts_with("Unnamed: 0")
        || head.is_some_and(|head| !head.ends_with(|sign: char| sign.is_ascii_uppercase()))
}

fn unique(name: &str, field: usize, taken: &mut Names) -> String {
    let mut name = match name {
        "" => format!("V{}", field + 1),
        _ => name.replace(['\r', '\n'], " "),
    };
    while taken.has(&name) {
        name += &format!(" ({})", field + 1);
    }
    taken.id(&name);
    name
}
