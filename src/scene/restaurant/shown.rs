//! A room as it stands at one moment of a step's animation. The state is already past the step,
//! so until the newcomer is seated, this takes them back out.

use super::{RestaurantScene, census::Census};
use crate::{
    model::restaurant::{Restaurant, Seating},
    scene::kit::*,
};

/// Later tables are too small and many for a repeated colour to matter.
const DISTINCT_TABLES: usize = 80;

pub struct Shown<'a> {
    pub scene: &'a RestaurantScene,
    pub room: &'a Restaurant,
    pub census: &'a Census,
    /// The step to mark, unless steps are racing by.
    pub seating: Option<Seating>,
    /// The newcomer is not in the counts yet.
    pub is_pending: bool,
    theme: &'static Theme,
    series: Vec<usize>,
}

impl<'a> Shown<'a> {
    pub fn new(
        scene: &'a RestaurantScene,
        index: usize,
        now: &Now<'a, RestaurantScene>,
        frame: &Frame,
    ) -> Self {
        let room = &scene.rooms[index];
        let seating = now.event.filter(|_| !frame.is_racing).map(|seatings| seatings[index]);
        Self {
            scene,
            room,
            census: &now.view.censuses[index],
            seating,
            is_pending: seating.is_some() && !frame.is_done(),
            theme: frame.theme,
            series: series(room.openers()),
        }
    }

    pub fn seated(&self) -> u32 {
        self.room.seated() - u32::from(self.is_pending)
    }

    pub fn count(&self, table: usize) -> u32 {
        if self.is_pending { self.count_before(table) } else { self.room.counts()[table] }
    }

    pub fn count_before(&self, table: usize) -> u32 {
        self.room.counts()[table] - u32::from(self.is_chosen(table))
    }

    pub fn is_chosen(&self, table: usize) -> bool {
        self.seating.is_some_and(|seating| seating.table == table)
    }

    pub fn dish(&self, table: usize) -> f64 {
        self.scene.dish(self.room.openers()[table])
    }

    pub fn dish_text(&self, table: usize) -> String {
        dishes::text(self.scene.base, self.dish(table))
    }

    pub fn color(&self, table: usize) -> Color {
        let series = self.series.get(table).copied().unwrap_or(self.room.openers()[table] as usize);
        dishes::color(self.scene.base, self.dish(table), self.theme.series(series))
    }

    /// The `most` largest tables of those that were open before the step, in order of opening.
    pub fn largest_before(&self, most: usize) -> Vec<usize> {
        let open = self.census.largest.iter().filter(|&&table| self.count_before(table) > 0);
        let tables: Vec<f64> = open.take(most).map(|&table| table as f64).collect();
        crate::sort::sorted(&tables).into_iter().map(|table| table as usize).collect()
    }
}

/// A table's colour follows its opener, unless a table opened shortly before has that colour.
fn series(openers: &[u32]) -> Vec<usize> {
    let mut series: Vec<usize> = Vec::new();
    for (table, &opener) in openers.iter().take(DISTINCT_TABLES).enumerate() {
        let recent = &series[if table < Theme::SERIES { 0 } else { table - 6 }..];
        let mut candidates =
            (0..Theme::SERIES).map(|shift| (opener as usize + shift) % Theme::SERIES);
        series.push(candidates.find(|candidate| !recent.contains(candidate)).unwrap_or_default());
    }
    series
}
