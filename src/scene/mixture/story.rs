//! "Generate": each table draws a Gaussian from H, and each customer a point from their table's.

use super::{
    base,
    params::ALPHA,
    window::{Blob, Window},
};
use crate::{
    model::{
        mixture::{Gaussian, Niw, Offer, Point as Datum, Step},
        random::Fixed,
        restaurant::{Process, Restaurant, Seating},
    },
    scene::kit::*,
};

#[derive(Clone)]
pub struct Story {
    pub room: Restaurant,
    pub base: Niw,
    pub dishes: Vec<Gaussian>,
    pub points: Vec<Datum>,
    fixed: Fixed,
}

impl Story {
    /// The picture is framed around this many points, so that it holds still as they arrive.
    pub const PREVIEW: usize = 400;
    pub const LAST_STEP: u64 = 10_000;

    pub fn new(settings: &Settings, sheet: &Window) -> Self {
        let process = Process { alpha: settings.optional(&ALPHA).unwrap_or(1.0), discount: 0.0 };
        Self {
            room: Restaurant::new(process, settings.seed()),
            base: base::of_settings(settings, sheet),
            dishes: Vec::new(),
            points: Vec::new(),
            fixed: Fixed::new(settings.seed(), "mixture story"),
        }
    }

    pub fn alpha(&self) -> f64 {
        self.room.process().alpha
    }

    /// A dish follows the customer who ordered it, so the picture morphs as α or H is dragged.
    fn serve(&mut self) -> Seating {
        let seating = self.room.step();
        let random = |purpose| self.fixed.branch(purpose).random(seating.customer.into());
        if seating.opened {
            self.dishes.push(self.base.draw(&mut random(0)));
        }
        self.points.push(self.dishes[seating.table].draw(&mut random(1)));
        seating
    }

    pub fn run_to(&mut self, count: usize) {
        while self.points.len() < count {
            self.serve();
        }
    }

    /// In the form of a Gibbs step, in which every table fits equally well.
    pub fn step(&mut self) -> Step {
        let (point, mut offers) = (self.points.len(), Vec::new());
        let total = self.alpha() + point as f64;
        let offer = |table, size: f64| Offer { table, size, fit: 1.0, probability: size / total };
        for (table, &size) in self.room.counts().iter().enumerate() {
            offers.push(offer(Some(table as u32), size.into()));
        }
        offers.push(offer(None, self.alpha()));
        let (chosen, within) = (self.serve().table, self.fixed.branch(2).uniform(point as u64));
        Step { point, from: None, table: chosen as u32, offers, chosen, within }
    }

    pub fn tables(&self, window: &Window) -> Vec<Blob> {
        let tables = self.dishes.iter().zip(self.room.counts()).zip(0..);
        tables.map(|((dish, &size), id)| Blob::new(id, size, dish, window)).listed()
    }
}
