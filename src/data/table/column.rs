//! What each column holds, from one pass over all rows.

use super::{
    heading::{is_index_name, is_label_name, unique},
    layout::Layout,
};
use crate::data::{
    DataError, Decimal, Note,
    error::excerpt,
    grid::{Grid, Separator},
    names::Names,
    number::{Cell, Number},
};

/// With fewer rows, 1, 2, 3, … may well be measurements.
const SHORTEST_INDEX: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Numbers that vary.
    Numbers,
    /// Numbers that count the rows, or that their heading calls identifiers or dates.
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

    /// A few misfits among numbers are slips to mend. Many make a column of codes, like 1, 2, X.
    fn weigh_misfits(&mut self, grid: &Grid, tally: &Tally) -> Result<Option<Note>, DataError> {
        let misfits = tally.misfits();
        let record = &grid.records[misfits.first];
        let (line, column) = (record.line, excerpt(&self.name));
        let cell = excerpt(grid.cell(record, self.field));
        let note = Note::ReadAsLabels { line, column: column.clone(), cell: cell.clone() };
        let error = match tally.texts.count {
            0 => DataError::Unlike { line, column, cell },
            _ => DataError::NotANumber { line, column, cell },
        };
        let is_mostly_numbers = tally.numbers() >= tally.texts.count;
        let are_few = misfits.count <= (grid.records.len() / 50).max(2);
        let holds_codes = is_index_name(&self.name) || is_label_name(&self.name);
        let is_sparse = 2 * tally.numbers() < grid.records.len();
        if is_mostly_numbers && are_few && !holds_codes && !is_sparse {
            return Err(error);
        }
        self.fault = Some(error);
        Ok(is_mostly_numbers.then_some(note))
    }

    /// For a column whose only marks are in cells such as `1,234`. A real guess gets a note.
    fn guess_decimal(
        &mut self,
        grid: &Grid,
        tally: &Tally,
        shared: Option<Decimal>,
    ) -> Option<Note> {
        let cell = grid.cell(&grid.records[tally.two_faced.first], self.field);
        let has_point = cell.contains(['.', '．']);
        let is_continental = grid.separator == Separator::Semicolon;
        let usual = if is_continental && !has_point { Decimal::Comma } else { Decimal::Point };
        self.decimal = shared.unwrap_or(usual);
        let is_guess = match shared {
            // Other columns' decimal commas are weak grounds for making 1.234 a thousand.
            Some(mark) => mark == Decimal::Comma && has_point,
            None => is_continental || !has_point,
        };
        let (column, value) = (excerpt(&self.name), self.value(cell));
        is_guess.then_some(Note::ReadAs { column, cell: excerpt(cell), value })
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
    /// Whether it has stopped going up by one, as row numbers and years do.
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
        self.strays |= by_point != first.by_point + row as f64;
    }

    fn numbers(&self) -> usize {
        self.in_first_unit.count + self.in_other_unit.count
    }

    fn kind(&self, name: &str) -> Kind {
        if self.misfits().count > 0 {
            Kind::Labels
        } else if !self.varies {
            Kind::Constant
        } else if is_index_name(name) || (!self.strays && self.numbers() >= SHORTEST_INDEX) {
            Kind::Index
        } else {
            Kind::Numbers
        }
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

/// A column with neither name nor content is dropped.
pub fn classify(
    grid: &Grid,
    layout: &Layout,
    told: Option<Decimal>,
    notes: &mut Vec<Note>,
) -> Result<Vec<Column>, DataError> {
    let mut tallies = vec![Tally::default(); layout.names.len()];
    for (row, record) in grid.records.iter().enumerate() {
        for (tally, cell) in tallies.iter_mut().zip(grid.cells(record)) {
            tally.add(Cell::read(cell), row);
        }
    }
    let shared = shared_decimal(&tallies);
    let (mut columns, mut taken) = (Vec::new(), Names::default());
    for (field, (name, tally)) in layout.names.iter().zip(&tallies).enumerate() {
        if name.is_empty() && tally.numbers() + tally.texts.count == 0 {
            continue;
        }
        let is_row_names = layout.has_header && field == 0 && matches!(&**name, "" | "Unnamed: 0");
        let name = if is_row_names { String::new() } else { unique(name, field, &mut taken) };
        let kind = if is_row_names { Kind::RowNames } else { tally.kind(&name) };
        let mut column = Column { name, kind, field, decimal: Decimal::Point, fault: None };
        if kind == Kind::Labels && tally.numbers() > 0 {
            notes.extend(column.weigh_misfits(grid, tally)?);
        } else if let Some(known) = tally.decimal().or(told) {
            column.decimal = known;
        } else if tally.two_faced.count > 0 && column.is_numeric() {
            notes.extend(column.guess_decimal(grid, tally, shared));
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
