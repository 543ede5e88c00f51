//! Which tables a room shows, how large, and where. They stand in order of opening, so that a
//! table which splits off slides in between its neighbours.

use super::shown::Shown;
use crate::{
    draw::pack::{self, Size},
    scene::kit::{furniture::Seats, *},
};

/// With more customers than this, areas stand for people.
const MOST_PEOPLE: u32 = 320;
/// A radius is a unit times (this + √size): small tables have room for a label, large ones have
/// an area in proportion to their size.
const BASE_RADIUS: f64 = 1.6;
const LARGEST_UNIT: f64 = 13.0;
const CAPTION_HEIGHT: f64 = 17.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Table(usize),
    /// All the tables that are too small to show, together.
    Crowd,
    New,
}

pub struct Place {
    pub kind: Kind,
    pub size: f64,
    pub caption: String,
    pub center: Point,
    pub radius: f64,
}

pub struct FloorPlan {
    pub places: Vec<Place>,
    /// The radius of a head, if people are shown.
    pub head: Option<f64>,
}

impl FloorPlan {
    pub fn new(frame: &Frame, area: Rect, shown: &Shown, lit: Option<usize>) -> Self {
        let mut most = (area.w * area.h / 7_500.0).clamp(3.0, 44.0) as usize;
        loop {
            let mut plan = Self { places: places(frame, area, shown, lit, most), head: None };
            let has_people = shown.room.seated() <= MOST_PEOPLE && plan.arrange(area, true);
            if has_people || plan.arrange(area, false) || most <= 1 {
                return plan;
            }
            most = most * 3 / 4;
        }
    }

    /// Makes everything as large as fits. False if that leaves it too small to read.
    fn arrange(&mut self, area: Rect, has_people: bool) -> bool {
        let largest =
            BASE_RADIUS + self.places.iter().map(|place| place.size).fold(1.0, f64::max).sqrt();
        let head = |scale: f64| has_people.then(|| (scale / largest * 0.52).clamp(2.2, 6.0));
        let caption = Font::new(12.0, Color::CLEAR);
        let measures: Vec<(f64, f64)> = (self.places.iter())
            .map(|place| (place.least_radius(), caption.width(&place.caption)))
            .listed();
        let radius = |index: usize, scale: f64| {
            (scale / largest * (BASE_RADIUS + self.places[index].size.sqrt()))
                .max(measures[index].0)
        };
        let sizes = |scale: f64| -> Vec<Size> {
            let size = |(index, place): (usize, &Place)| {
                let across = 2.0 * place.reach(radius(index, scale), place.size, head(scale));
                (across.max(measures[index].1) + 8.0, across + CAPTION_HEIGHT + 5.0)
            };
            self.places.iter().enumerate().map(size).listed()
        };
        let scale = pack::largest_scale(area, (LARGEST_UNIT * largest).min(area.h * 0.38), &sizes);
        let centers = pack::centers(area, &sizes(scale));
        let radii: Vec<f64> = (0..centers.len()).map(|index| radius(index, scale)).listed();
        for ((place, center), radius) in self.places.iter_mut().zip(centers).zip(radii) {
            (place.center, place.radius) = (center.shifted(0.0, CAPTION_HEIGHT / 2.0), radius);
        }
        self.head = head(scale);
        scale
            >= if has_people {
                (3.0 * largest).min(area.h * 0.3)
            } else {
                (area.h * 0.13).min(area.w * 0.2)
            }
    }
}

impl Place {
    fn least_radius(&self) -> f64 {
        let count = Font::new(12.0, Color::CLEAR).bold().width(&format::compact(self.size));
        if self.kind == Kind::New { 15.0 } else { (count / 2.0 + 4.0).max(11.0) }
    }

    /// From the centre to the backs of the people around it.
    pub fn reach(&self, table_radius: f64, count: f64, head: Option<f64>) -> f64 {
        match (self.kind, head) {
            (Kind::Table(_), Some(size)) => {
                Seats { center: self.center, table_radius, size, count }.reach()
            }
            _ => table_radius + 1.0,
        }
    }
}

fn places(frame: &Frame, area: Rect, shown: &Shown, lit: Option<usize>, most: usize) -> Vec<Place> {
    // The room makes space for the newcomer only once the marker has fallen.
    let is_waiting = shown.seating.is_some() && !frame.is_chosen();
    let seated = shown.room.seated() - u32::from(is_waiting);
    let open = shown.room.tables_after(seated);
    let size = |table: usize| {
        if is_waiting { shown.count_before(table) } else { shown.room.counts()[table] }
    };

    // A crowd of one would take as much space as its table.
    let mut tables = shown.largest_before(if open <= most + 1 { open } else { most });
    let chosen = shown.seating.filter(|_| !is_waiting).map(|seating| seating.table);
    for table in [chosen, lit].into_iter().flatten().filter(|&table| table < open) {
        urn::insert_in_order(&mut tables, table);
    }

    let is_tight = area.w < 280.0;
    let place = |kind, size, caption| Place {
        kind,
        size,
        caption: frame.say(caption),
        center: Point::default(),
        radius: 0.0,
    };
    let mut places = Vec::new();
    for &table in &tables {
        let caption = say!(if is_tight { "table.short" } else { "table.name" }, number = table + 1);
        places.push(place(Kind::Table(table), size(table).into(), caption));
    }
    if open > tables.len() {
        let others = seated - tables.iter().map(|&table| size(table)).sum::<u32>();
        let caption = say!(
            if is_tight { "table.crowd_short" } else { "table.crowd" },
            count = open - tables.len()
        );
        places.push(place(Kind::Crowd, others.into(), caption));
    }
    let caption = say!(if is_tight { "table.new_short" } else { "table.new" });
    places.push(place(Kind::New, shown.room.process().open_weight(open), caption));
    places
}
