//! The probability bar of the customer who is being seated in a restaurant.

use super::{bar::Segment, *};
use crate::model::restaurant::{Restaurant, Seating};

/// So many tables have a segment however thin it is. Each has a least width, so more slivers would
/// take far more than their share.
const SLIVERS: usize = 4;
/// After so many customers, a fraction is too long to read.
const FRACTIONS: u32 = 10_000;

pub struct Odds<'a> {
    pub room: &'a Restaurant,
    pub seed: u32,
    /// The step to mark. The room is already past it.
    pub seating: Option<Seating>,
    /// The tables that may have a segment of their own, largest first.
    pub largest: &'a [usize],
    pub color: &'a dyn Fn(usize) -> Color,
}

impl Odds<'_> {
    /// Returns where the marker lands.
    pub fn draw(&self, frame: &mut Frame, rect: Rect) -> Option<Point> {
        let (process, before) = (self.room.process(), self.before());
        let (open, total) = (self.room.tables_after(before), process.alpha + f64::from(before));
        let segment = |name: Message, weight: f64, color: Color, mark: Option<Mark>| {
            let odds = match before {
                ..FRACTIONS => notation::fraction(weight, total),
                _ => notation::percent(weight / total),
            };
            Segment::named(frame, name, &odds, weight, color, mark)
        };

        let (tables, opening) = (self.named(rect.w, total), process.open_weight(open));
        let (mut segments, mut others) = (Vec::new(), total - opening);
        for &table in &tables {
            let (name, weight) = (say!("table.name", number = table + 1), self.weight(table));
            segments.push(segment(name, weight, (self.color)(table), Some(Mark::table(table))));
            others -= weight;
        }
        if open > tables.len() {
            let name = say!("table.crowd", count = open - tables.len());
            segments.push(segment(name, others, frame.theme.muted, None));
        }
        let mut new = segment(say!("table.new"), opening, frame.theme.red, None);
        new.labels.push(if process.discount > 0.0 { "+" } else { "α" }.into());
        segments.push(new);

        let choice = self.seating.map(|seating| {
            let pooled = if seating.opened { segments.len() - 1 } else { tables.len() };
            let index = tables.binary_search(&seating.table).unwrap_or(pooled);
            (index, bar::along(self.seed, before.into()))
        });
        let rects = bar::draw(frame, rect, &segments, choice);
        choice.map(|(index, along)| rects[index].at(along, 0.5))
    }

    /// How many customers the newcomer finds.
    pub fn before(&self) -> u32 {
        self.room.seated() - u32::from(self.seating.is_some())
    }

    /// Not above 0 for the table that the newcomer opens.
    fn weight(&self, table: usize) -> f64 {
        let is_chosen = self.seating.is_some_and(|seating| seating.table == table);
        self.room.process().join_weight(self.room.counts()[table] - u32::from(is_chosen))
    }

    /// The tables with a segment of their own, in order of opening.
    fn named(&self, width: f64, total: f64) -> Vec<usize> {
        let mut tables = Vec::new();
        for &table in self.largest.iter().take((width / 25.0) as usize) {
            let least = if tables.len() < SLIVERS { 0.0 } else { 2.0 };
            if self.weight(table) / total * width > least {
                insert_in_order(&mut tables, table);
            }
        }
        tables
    }
}

/// Adds `table` to `tables`, which stay in order of opening and free of repeats.
pub fn insert_in_order(tables: &mut Vec<usize>, table: usize) {
    if let Err(at) = tables.binary_search(&table) {
        tables.insert(at, table);
    }
}
