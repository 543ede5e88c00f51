//! A table, or a text, as things of several kinds.

use super::{column::Column, points::Labels, rows::Table};
use crate::{
    error::DataError,
    limits,
    names::{Names, lookalikes},
    note::{Note, excerpt},
};
use itertools::Itertools;
use std::iter::repeat_n;

/// With fewer kinds, it is no surprise if none is rare.
const MANY_KINDS: usize = 10;

#[derive(Debug, Default, PartialEq)]
pub struct Kinds {
    /// Empty if the table names none.
    pub names: Vec<String>,
    /// How many things each kind has, which may be none.
    pub counts: Vec<u32>,
    /// Each thing's kind, where the things came one by one.
    pub order: Option<Vec<u32>>,
    /// Each row's kind, or `Labels::NONE`. Empty unless a row has one kind.
    pub of_row: Vec<u32>,
    pub used_rows: usize,
    pub notes: Vec<Note>,
}

impl Kinds {
    /// The things are the words, in reading order.
    pub fn of_words(vocabulary: Vec<String>, documents: &[Vec<u32>]) -> Result<Self, DataError> {
        let used_rows = documents.iter().filter(|words| !words.is_empty()).count();
        Self { used_rows, ..Self::in_order(vocabulary, documents.concat()) }.checked()
    }

    fn in_order(names: Vec<String>, order: Vec<u32>) -> Self {
        let mut counts = vec![0; names.len()];
        order.iter().for_each(|&kind| counts[kind as usize] += 1);
        Self { names, counts, used_rows: order.len(), order: Some(order), ..Self::default() }
    }

    /// Things that are sorted by kind did not come in that order, so only their counts are kept.
    fn unless_sorted(mut self) -> Self {
        let runs = self.order.iter().flatten().dedup().count();
        if runs == self.counts.len() && (2..self.used_rows).contains(&runs) {
            self.order = None;
            self.notes.push(Note::SortedByKind);
        }
        self
    }

    fn checked(mut self) -> Result<Self, DataError> {
        let seen = self.counts.iter().copied().filter(|&count| count > 0);
        let (least, most) = seen.clone().minmax().into_option().ok_or(DataError::NothingCounted)?;
        if seen.clone().map(u64::from).sum::<u64>() > limits::THINGS.into() {
            return Err(DataError::TooManyThings);
        }
        if seen.count() >= MANY_KINDS {
            self.notes.extend((least > 1).then_some(Note::NoRareKinds { least }));
            self.notes.extend((most == 1).then_some(Note::AllDifferent));
        }
        Ok(self)
    }
}

impl Table {
    /// A row holds things of the kind that the columns `kind` name, or else of a kind of its own.
    /// It holds the sum of its `counts`, or else one. A row that lacks its kind, or every count, is
    /// left out.
    pub fn kinds_by_row(&self, kind: &[usize], counts: &[usize]) -> Result<Kinds, DataError> {
        let labels = kind.iter().map(|&column| self.kind_labels(column)).reduce(joined);
        let Labels { names, ids: mut of_row } = match labels {
            Some(labels) => labels,
            None if counts.is_empty() => return Err(DataError::NothingCounted),
            None => Labels { names: Vec::new(), ids: (0..self.rows() as u32).collect() },
        };
        let is_used = |kind: &&u32| **kind != Labels::NONE;
        let mut kinds = if counts.is_empty() {
            Kinds::in_order(names, of_row.iter().filter(is_used).copied().collect()).unless_sorted()
        } else {
            let mut sums = vec![0u32; if kind.is_empty() { self.rows() } else { names.len() }];
            let mut is_counted = vec![false; self.rows()];
            self.each_count(counts, |_, row, count| {
                if let Some(sum) = sums.get_mut(of_row[row] as usize) {
                    (*sum, is_counted[row]) = (sum.saturating_add(count), true);
                }
            })?;
            is_counted.iter().positions(|it| !it).for_each(|row| of_row[row] = Labels::NONE);
            Kinds { names, counts: sums, ..Kinds::default() }
        };
        let (used, rows) = (of_row.iter().filter(is_used).count(), self.rows());
        let alike = lookalikes(&kinds.names);
        kinds.notes.extend(alike.map(|[first, second]| Note::Lookalikes { first, second }));
        kinds.notes.extend((used < rows).then_some(Note::MissingRows { used, rows }));
        kinds.notes.extend(counts.iter().flat_map(|&it| self.columns()[it].notes(true)));
        Kinds { of_row, used_rows: used, ..kinds }.checked()
    }

    /// Each of the columns `counts` is a kind, and the rows are places where it was counted.
    pub fn kinds_by_column(&self, counts: &[usize]) -> Result<Kinds, DataError> {
        let columns = || counts.iter().map(|&it| &self.columns()[it]);
        let (mut sums, mut is_counted) = (vec![0u32; counts.len()], vec![false; self.rows()]);
        self.each_count(counts, |kind, row, count| {
            (sums[kind], is_counted[row]) = (sums[kind].saturating_add(count), true);
        })?;
        let kinds = Kinds {
            names: columns().map(|column| column.name.clone()).collect(),
            counts: sums,
            used_rows: is_counted.iter().filter(|&&it| it).count(),
            notes: columns().flat_map(|column| column.notes(true)).take(1).collect(),
            ..Kinds::default()
        };
        kinds.checked()
    }

    /// A row has a size, and then how many kinds were seen so often. Those go by numbers.
    pub fn kinds_by_size(&self, columns: &[usize]) -> Result<Kinds, DataError> {
        if columns.len() != 2 {
            return Err(DataError::NotSizes);
        }
        let mut rows = vec![[None; 2]; self.rows()];
        self.each_count(columns, |place, row, count| rows[row][place] = Some(count))?;
        let rows = rows.iter().filter_map(|&[size, kinds]| size.zip(kinds)).collect_vec();
        let sizes = rows.iter().filter(|(size, _)| *size > 0);
        let counts = sizes.flat_map(|&(size, kinds)| repeat_n(size, kinds as usize));
        let counts = counts.take(limits::ROWS + 1).collect_vec();
        if counts.len() > limits::ROWS {
            return Err(DataError::TooManyKinds);
        }
        let names = (1..=counts.len()).map(|number| format!("#{number}")).collect();
        let notes = columns.iter().flat_map(|&it| self.columns()[it].notes(true)).collect();
        Kinds { names, counts, used_rows: rows.len(), notes, ..Kinds::default() }.checked()
    }

    /// Spacing that nobody can see must not make a kind of its own: rare kinds carry the forecast.
    fn kind_labels(&self, column: usize) -> Labels {
        let (Labels { names: written, mut ids }, mut names) =
            (self.labels(column), Names::default());
        let respaced =
            written.iter().map(|it| names.id(&it.split_whitespace().join(" "))).collect_vec();
        ids.iter_mut().for_each(|id| *id = respaced.get(*id as usize).copied().unwrap_or(*id));
        Labels { names: names.to_vec(), ids }
    }

    /// Visits each count with its column's place in `columns` and its row.
    fn each_count(
        &self,
        columns: &[usize],
        mut visit: impl FnMut(usize, usize, u32),
    ) -> Result<(), DataError> {
        let mut places = vec![None; self.columns().len()];
        columns.iter().enumerate().for_each(|(place, &column)| places[column] = Some(place));
        let (mut places, mut fault) = (places.into_iter(), None);
        self.each_column(|column, cells| {
            let Some(place) = places.next().flatten().filter(|_| fault.is_none()) else { return };
            for (row, cell) in cells.enumerate() {
                match count_in(column, cell) {
                    Count::Of(count) => visit(place, row, count),
                    Count::Missing => {}
                    Count::Other => {
                        let (column, line) = (column.name.clone(), self.line_of(row));
                        fault = Some(DataError::NotCounts { column, line, cell: excerpt(cell) });
                        return;
                    }
                }
            }
        });
        fault.map_or(Ok(()), Err)
    }
}

/// Each row's two labels as one name, such as a genus and a species.
fn joined(first: Labels, second: Labels) -> Labels {
    let mut names = Names::default();
    let name = |(&one, &other): (&u32, &u32)| match (
        first.names.get(one as usize),
        second.names.get(other as usize),
    ) {
        (Some(one), Some(other)) => names.id(&format!("{one} {other}")),
        _ => Labels::NONE,
    };
    let ids = first.ids.iter().zip(&second.ids).map(name).collect();
    Labels { names: names.to_vec(), ids }
}

#[derive(PartialEq)]
pub(super) enum Count {
    Of(u32),
    Missing,
    Other,
}

pub(super) fn count_in(column: &Column, cell: &str) -> Count {
    match column.value(cell) {
        _ if cell.contains(['%', '％']) => Count::Other,
        value if value >= 0.0 && value.fract() == 0.0 => Count::Of(value as u32),
        value if value.is_nan() && !column.is_odd(cell) => Count::Missing,
        _ => Count::Other,
    }
}
