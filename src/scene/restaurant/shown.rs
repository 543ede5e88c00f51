//! A room as it stands at one moment of a step's animation. The state is already past the step,
//! so until the newcomer is seated, this takes them back out.

use super::{RestaurantScene, census::Census};
use crate::{
    model::restaurant::{Restaurant, Seating},
    scene::kit::*,
};

pub struct Shown<'a> {
    pub scene: &'a RestaurantScene,
    pub room: &'a Restaurant,
    pub census: &'a Census,
    /// The step to mark, unless steps are racing by.
    pub seating: Option<Seating>,
    /// The newcomer is not in the counts yet.
    pub is_pending: bool,
    theme: &'static Theme,
    series: dishes::Series<'a>,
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
            series: dishes::Series::new(room.openers()),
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
        dishes::ordered_by(self.room.openers()[table], self.scene.base, self.scene.seed)
    }

    pub fn dish_text(&self, table: usize) -> String {
        dishes::text(self.scene.base, self.dish(table))
    }

    pub fn color(&self, table: usize) -> Color {
        dishes::color(self.scene.base, self.dish(table), self.theme.series(self.series.of(table)))
    }

    /// The `most` largest tables of those that were open before the step, in order of opening.
    pub fn largest_before(&self, most: usize) -> Vec<usize> {
        let open = self.census.largest.iter().filter(|&&table| self.count_before(table) > 0);
        let mut tables = Vec::new();
        open.take(most).for_each(|&table| urn::insert_in_order(&mut tables, table));
        tables
    }
}
