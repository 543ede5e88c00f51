//! One or two columns of a table as points for a mixture.

use super::{
    Column, Kind, Table,
    heading::{is_index_name, is_label_name},
};
use crate::data::{DataError, Note, error::excerpt, names::Names};

/// A note for each of hundreds of constant columns would bury the others.
const CONSTANTS_NAMED: usize = 5;

/// Indices into `Table::columns`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    /// One or two.
    pub axes: Vec<usize>,
    pub label: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Points {
    /// Point by point, `dims()` numbers each, all finite.
    pub values: Vec<f64>,
    /// The columns used: those chosen, less any that is constant.
    pub axes: Vec<usize>,
    /// Each point's row in the table, rising.
    pub rows: Vec<u32>,
    pub labels: Option<Labels>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Labels {
    /// In order of first appearance.
    pub names: Vec<String>,
    /// Each point's index into `names`.
    pub ids: Vec<u32>,
}

impl Points {
    pub fn dims(&self) -> usize {
        self.axes.len()
    }
}

impl Table {
    /// The first two columns of measurements, and a column whose name says that it holds labels.
    pub fn default_choice(&self) -> Choice {
        let all = 0..self.columns.len();
        let is_label = |&index: &usize| is_label_name(&self.columns[index].name);
        let label = all.clone().find(is_label);
        let of_kind = |kind| {
            let is_fit = |column: &Column| column.kind == kind && !is_index_name(&column.name);
            let fit = all.clone().filter(|&index| is_fit(&self.columns[index]));
            fit.filter(|&index| Some(index) != label).take(2).collect::<Vec<_>>()
        };
        // With nothing else to measure, 1, 2, 3, … must be the data.
        let axes = Some(of_kind(Kind::Numbers)).filter(|axes| !axes.is_empty());
        Choice { axes: axes.unwrap_or_else(|| of_kind(Kind::Index)), label }
    }

    pub fn points(&self, choice: &Choice) -> Result<Points, DataError> {
        let mut axes = choice.axes.clone();
        axes.dedup();
        axes.truncate(2);
        if axes.is_empty() {
            return Err(self.why_no_axes());
        }
        for &axis in &axes {
            let column = self.columns.get(axis).ok_or(DataError::NoNumbers)?;
            if !column.is_numeric() {
                return Err(column.fault.clone().unwrap_or(DataError::NoNumbers));
            }
        }
        let mut constants: Vec<usize> = (0..self.columns.len())
            .filter(|&index| self.columns[index].kind == Kind::Constant && !axes.contains(&index))
            .take(CONSTANTS_NAMED)
            .collect();
        let mut numbers: Vec<Vec<f64>> = axes.iter().map(|&axis| self.numbers(axis)).collect();
        // A column may turn constant only once the rows that the other lacks are gone.
        let rows = loop {
            let is_complete = |&row: &u32| numbers.iter().all(|axis| !axis[row as usize].is_nan());
            let rows: Vec<u32> = (0..self.rows() as u32).filter(is_complete).collect();
            let is_flat = |axis: &Vec<f64>| {
                !rows.is_empty()
                    && rows.iter().all(|&row| axis[row as usize] == axis[rows[0] as usize])
            };
            let known = axes.iter().position(|&axis| self.columns[axis].kind == Kind::Constant);
            let Some(flat) = known.or_else(|| numbers.iter().position(is_flat)) else { break rows };
            if axes.len() == 1 {
                return Err(constant(&self.columns[axes[0]]));
            }
            numbers.remove(flat);
            constants.push(axes.remove(flat));
        };
        if rows.is_empty() {
            return Err(DataError::NoCompleteRows);
        }

        let mut notes = Vec::new();
        if rows.len() < self.rows() {
            notes.push(Note::MissingRows { used: rows.len(), rows: self.rows() });
        }
        for index in constants {
            notes.push(Note::Constant { column: excerpt(&self.columns[index].name) });
        }
        notes.extend_from_slice(&self.notes);
        let mut values = Vec::with_capacity(rows.len() * axes.len());
        for &row in &rows {
            values.extend(numbers.iter().map(|axis| axis[row as usize]));
        }
        let label = choice.label.and_then(|index| self.columns.get(index));
        let labels = label.map(|column| self.labels_of(column, &rows));
        Ok(Points { values, axes, rows, labels, notes })
    }

    fn labels_of(&self, column: &Column, rows: &[u32]) -> Labels {
        let mut names = Names::default();
        let cell = |&row: &u32| self.grid.cell(&self.grid.records[row as usize], column.field);
        let ids = rows.iter().map(|row| names.id(cell(row))).collect();
        Labels { names: names.to_vec(), ids }
    }

    fn why_no_axes(&self) -> DataError {
        let fault = self.columns.iter().find_map(|column| column.fault.clone());
        let flat = self.columns.iter().find(|column| column.kind == Kind::Constant);
        fault.or(flat.map(constant)).unwrap_or(DataError::NoNumbers)
    }
}

fn constant(column: &Column) -> DataError {
    DataError::Constant { column: excerpt(&column.name) }
}
