//! Columns of a table as points and labels for a mixture.

use super::{column::Kind, rows::Table};
use crate::{
    error::DataError,
    limits::LEVELS,
    names::{Names, lookalikes},
    note::Note,
    number::is_missing_label,
};
use itertools::Itertools;

/// The same note for each of hundreds of columns would bury the others.
const COLUMNS_NAMED: usize = 5;

#[derive(Debug, Default, PartialEq)]
pub struct Points {
    /// Point by point, `dims()` numbers each, with NaN for one that is missing.
    pub values: Vec<f64>,
    /// The columns of numbers: those chosen, less any that is constant.
    pub axes: Vec<usize>,
    /// So too for the columns of categories, each with its points' labels.
    pub categories: Vec<(usize, Labels)>,
    /// Each point's row in the table, rising.
    pub rows: Vec<u32>,
    /// About those columns, and the rows that were left out.
    pub notes: Vec<Note>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Labels {
    /// In order of first appearance.
    pub names: Vec<String>,
    /// Each row's index into `names`, or `NONE`.
    pub ids: Vec<u32>,
}

impl Labels {
    /// For a cell that is empty, `NA` or the like.
    pub const NONE: u32 = u32::MAX;
}

impl Points {
    pub fn dims(&self) -> usize {
        self.axes.len()
    }

    fn varies(&self, axis: usize) -> bool {
        let values = self.values.iter().skip(axis).step_by(self.dims());
        !values.filter(|value| !value.is_nan()).all_equal()
    }
}

impl Table {
    /// The rows that have a value in any of these columns.
    pub fn points(&self, axes: &[usize], categories: &[usize]) -> Result<Points, DataError> {
        let columns = self.columns();
        let name = |index: usize| columns[index].name.clone();
        if let Some(&axis) = axes.iter().find(|&&axis| columns[axis].numbers == 0) {
            return Err(DataError::NotNumbers { column: name(axis) });
        }
        let is_constant =
            |&index: &usize| columns[index].kind == Kind::Constant && columns[index].numbers > 0;
        let mut constants = (0..columns.len()).filter(is_constant).collect_vec();
        let varying = |chosen: &[usize], left_out: &[usize]| {
            chosen.iter().copied().unique().filter(|it| !left_out.contains(it)).collect_vec()
        };
        let mut points = self.gather(varying(axes, &constants), varying(categories, &constants));

        let known = constants.len();
        let flat = (0..points.dims()).filter(|&axis| !points.varies(axis));
        constants.extend(flat.map(|axis| points.axes[axis]));
        let with_levels = |test: fn(usize) -> bool| {
            points.categories.iter().filter(move |it| test(it.1.names.len())).map(|it| it.0)
        };
        constants.extend(with_levels(|levels| levels < 2));
        let crowded = with_levels(|levels| levels > LEVELS).collect_vec();
        if constants.len() > known || !crowded.is_empty() {
            let left_out = [&constants[..], &crowded].concat();
            points = self.gather(varying(axes, &left_out), varying(categories, &left_out));
        }
        if points.rows.is_empty() {
            let flat = constants.last().map(|&last| DataError::Constant { column: name(last) });
            return Err(flat.unwrap_or(DataError::NoNumbers));
        }

        let (used, rows, notes) = (points.rows.len(), self.rows(), &mut points.notes);
        notes.extend((used < rows).then_some(Note::MissingRows { used, rows }));
        notes.extend(points.axes.iter().flat_map(|&axis| columns[axis].notes(true)));
        notes.extend(crowded.iter().map(|&index| Note::ManyLevels { column: name(index) }));
        let alike = points.categories.iter().filter_map(|(index, labels)| {
            let [first, second] = lookalikes(&labels.names)?;
            Some(Note::LookalikeLevels { column: name(*index), first, second })
        });
        notes.extend(alike.take(COLUMNS_NAMED));
        let named = constants.iter().take(COLUMNS_NAMED);
        notes.extend(named.map(|&index| Note::Constant { column: name(index) }));
        Ok(points)
    }

    /// Names the codes for a missing cell in those of `chosen` that are numbers and have any.
    pub fn missing_codes(&self, chosen: &[usize]) -> Option<Note> {
        let coded = chosen.iter().map(|&index| &self.columns()[index]);
        let coded = coded.filter(|it| it.is_mostly_numbers() && !it.missing_codes.is_empty());
        let codes = coded.clone().flat_map(|column| &column.missing_codes);
        let codes = codes.map(f64::to_string).unique().collect_vec();
        let columns = coded.map(|column| column.name.clone()).collect();
        (!codes.is_empty()).then_some(Note::MissingCodes { codes, columns })
    }

    pub fn labels(&self, column: usize) -> Labels {
        let mut names = Names::default();
        let id = |cell| if is_missing_label(cell) { Labels::NONE } else { names.id(cell) };
        let ids = self.cells(column).map(id).collect();
        Labels { names: names.to_vec(), ids }
    }

    fn gather(&self, axes: Vec<usize>, categories: Vec<usize>) -> Points {
        let (mut values, mut rows) = (Vec::with_capacity(axes.len() * self.rows()), Vec::new());
        let mut labels = vec![(Names::default(), Vec::new()); categories.len()];
        let (mut cells, mut ids) = (Vec::new(), Vec::new());
        for line in self.lines() {
            let Some(row) = line.row else { continue };
            cells.clear();
            cells.extend(self.grid().cells(&line.record));
            let cell = |index: usize| {
                let column = &self.columns()[index];
                (column, cells.get(column.field).copied().unwrap_or_default())
            };
            let start = values.len();
            values.extend(axes.iter().map(|&axis| cell(axis)).map(|(it, cell)| it.value(cell)));
            ids.clear();
            ids.extend(categories.iter().zip(&mut labels).map(|(&index, (names, _))| {
                let (column, cell) = cell(index);
                if column.lacks_label(cell) { Labels::NONE } else { names.id(cell) }
            }));
            let has_number = values[start..].iter().any(|value| !value.is_nan());
            if has_number || ids.iter().any(|&id| id != Labels::NONE) {
                rows.push(row);
                labels.iter_mut().zip(&ids).for_each(|((_, all), &id)| all.push(id));
            } else {
                values.truncate(start);
            }
        }
        let labels = labels.into_iter().map(|(names, ids)| Labels { names: names.to_vec(), ids });
        let categories = categories.into_iter().zip(labels).collect();
        Points { values, axes, categories, rows, notes: Vec::new() }
    }
}
