//! Which of a restaurant's tables are shown, how large, and where.

use crate::{
    draw::pack::{self, Size},
    scene::kit::{furniture::Seats, *},
    sort,
};

/// A radius is a unit times (this + √size): small tables have room for a label, large ones have
/// an area in proportion to their size.
const BASE_RADIUS: f64 = 1.6;
const LARGEST_UNIT: f64 = 9.0;
const CAPTION: f64 = 15.0;

pub struct FloorPlan {
    /// Table numbers, in order of opening.
    pub tables: Vec<usize>,
    /// How many more there is no room for.
    pub hidden: usize,
    /// Those tables' sizes, then one for the table that nobody has opened.
    sizes: Vec<f64>,
    area: Rect,
    has_people: bool,
}

impl FloorPlan {
    /// Shows the largest tables and the `chosen` one.
    pub fn new(area: Rect, sizes: &[u32], chosen: Option<usize>, has_people: bool) -> Self {
        let appeal = |table| if Some(table) == chosen { f64::MAX } else { sizes[table].into() };
        let mut ranked = sort::largest((0..sizes.len()).map(appeal), 20);
        loop {
            let tables: Vec<_> = (0..sizes.len()).filter(|table| ranked.contains(table)).listed();
            let shown = tables.iter().map(|&table| sizes[table].into()).chain([1.0]).listed();
            let plan =
                Self { hidden: sizes.len() - tables.len(), tables, sizes: shown, area, has_people };
            if ranked.len() <= 1 || pack::fits(area, &plan.boxes(0.0)) {
                return plan;
            }
            ranked.pop();
        }
    }

    /// The largest unit at which everything fits.
    pub fn unit(&self) -> f64 {
        let largest = BASE_RADIUS + self.sizes.iter().copied().fold(1.0, f64::max).sqrt();
        pack::largest_scale(self.area, LARGEST_UNIT.min(self.area.h * 0.3 / largest), &|unit| {
            self.boxes(unit)
        })
    }

    /// Each table's seats, with how far they reach from its centre.
    pub fn arrange(&self, unit: f64) -> Vec<(Seats, f64)> {
        let centers = pack::centers(self.area, &self.boxes(unit));
        let place = |(center, &size): (Point, &f64)| {
            self.seats(center.shifted(0.0, CAPTION / 2.0), size, unit)
        };
        centers.into_iter().zip(&self.sizes).map(place).listed()
    }

    fn seats(&self, center: Point, count: f64, unit: f64) -> (Seats, f64) {
        let least = if count < 100.0 { 11.0 } else { 15.0 };
        let table_radius = (unit * (BASE_RADIUS + count.sqrt())).max(least);
        let seats = Seats { center, table_radius, size: (unit * 0.48).clamp(2.2, 4.5), count };
        (seats, if self.has_people { seats.reach() } else { table_radius + 1.0 })
    }

    fn boxes(&self, unit: f64) -> Vec<Size> {
        let across = |&size: &f64| 2.0 * self.seats(Point::default(), size, unit).1;
        self.sizes.iter().map(across).map(|across| (across + 6.0, across + CAPTION + 2.0)).listed()
    }
}
