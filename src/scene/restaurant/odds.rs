//! The probability bar of the customer who is being seated. Other scenes show it too, or label
//! their own as it does.

use crate::{
    model::{
        random::Fixed,
        restaurant::{Restaurant, Seating},
    },
    scene::kit::{bar::Segment, *},
    sort,
};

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
                ..FRACTIONS => fraction(weight, total),
                _ => percent(100.0 * weight / total),
            };
            Segment { weight, color, labels: labels(frame, name, mark, &odds), mark }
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
            (
                tables.binary_search(&seating.table).unwrap_or(pooled),
                along(self.seed, before.into()),
            )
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
                tables.push(table);
            }
        }
        in_order(&tables)
    }
}

/// By way of the one sort, which takes floats.
pub fn in_order(tables: &[usize]) -> Vec<usize> {
    let tables = tables.iter().map(|&table| table as f64).listed();
    sort::sorted(&tables).into_iter().map(|table| table as usize).listed()
}

/// How far along its segment a step's marker lands. Given the segment, that is uniform.
pub fn along(seed: u32, step: u64) -> f64 {
    Fixed::new(seed, "marker").uniform(step)
}

/// A segment's wordings, longest first: `Table 4: 2 / 9`, `#4: 2/9`, `2 / 9`, `2/9`, `#4`.
pub fn labels(frame: &Frame, name: Message, mark: Option<Mark>, odds: &str) -> Vec<String> {
    let named = |name: &str, odds: &str| frame.say(say!("table.odds", name, odds));
    let number = mark.map(|mark| frame.say(say!("table.short", number = mark.index + 1)));
    let tight = odds.replace(' ', "");
    let mut labels = vec![named(&frame.say(name), odds)];
    labels.extend(number.as_ref().map(|number| named(number, &tight)));
    labels.extend([odds.into(), tight]);
    labels.extend(number);
    labels
}

/// A bare decimal would read as a dish. What is not certain stays under 100%.
fn percent(value: f64) -> String {
    (if value > 99.0 { figure(value) } else { format::significant(value, 2) }) + "%"
}

/// `199 / 199.001`.
pub fn fraction(weight: f64, total: f64) -> String {
    format!("{} / {}", figure(weight), figure(total))
}

/// A count plus a parameter, which keeps two digits of the parameter however large the count is.
pub fn figure(value: f64) -> String {
    let magnitude = |value: f64| libm::log10(value).floor() as i32;
    let part = (value - value.round()).abs();
    match value {
        ..1e-6 => format::significant(value, 2),
        _ if part < 1e-7 => format::count(value.round() as u64),
        _ => format::significant(value, magnitude(value) - magnitude(part) + 2),
    }
}
