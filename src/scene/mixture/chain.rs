//! "Infer": the sampler, with what the scene must remember beside it.

use super::{
    base,
    colors::Colors,
    dataset::{Dataset, UNLABELLED},
    params::*,
    window::{Blob, Window},
};
use crate::{
    model::{
        mixture::{Draw, Mixture, Options, Point as Datum, Start},
        random::Fixed,
    },
    scene::kit::*,
};
use std::rc::Rc;

/// The brush's half-width and half-height, as shares of the window.
const BRUSH_SIZE: [f64; 2] = [0.035, 0.07];
const SPRAYED: usize = 3;
/// Any faster, and splits and merges could not be read.
const SWEEPS_A_SECOND: f64 = 1.5;

#[derive(Clone)]
pub struct Chain {
    pub mixture: Mixture,
    pub options: Options,
    /// Each point's row, rising. Painted points are numbered on from the data's last row.
    pub rows: Rc<Vec<u32>>,
    next_row: u32,
    pub colors: Colors,
    colored_sweep: u64,
    pub steps: u64,
    /// Each edit makes a new posterior.
    pub edits: usize,
    /// The sweep of the last edit, from which the present model and data have held.
    pub since: u64,
}

pub fn tables_of(draw: &Draw, window: &Window) -> Vec<Blob> {
    let clusters = draw.clusters();
    clusters.iter().map(|table| Blob::new(table.id, table.size, &table.gaussian, window)).listed()
}

fn sampler(points: &[Datum], options: &Options) -> Result<Mixture, Message> {
    let values: Vec<f64> = points.iter().flat_map(|point| &point[..options.dims]).copied().listed();
    Ok(Mixture::new(&values, options)?)
}

impl Chain {
    pub fn new(data: &Dataset, settings: &Settings) -> Result<Self, Message> {
        let is_given = BASE.iter().any(|param| settings.optional(param).is_some());
        let options = Options {
            dims: data.window.dims,
            alpha: settings.optional(&ALPHA),
            prior: is_given.then(|| base::of_settings(settings, &data.yardstick())),
            start: Start::ALL[settings.choice(&START)],
            split_merge: true,
            seed: settings.seed(),
        };
        Ok(Self {
            mixture: sampler(&data.points, &options)?,
            options,
            rows: Rc::new(data.rows.clone()),
            next_row: data.row_count() as u32,
            colors: Colors::default(),
            colored_sweep: 0,
            steps: 0,
            edits: 0,
            since: 0,
        })
    }

    pub fn sweeps(&self) -> u64 {
        self.mixture.history().sweeps()
    }

    pub fn rival_start(&self) -> Start {
        if self.options.start == Start::Random { Start::Together } else { Start::Random }
    }

    /// A second chain on the present model and data, from another start.
    pub fn rival(&self) -> Option<Mixture> {
        let mixture = &self.mixture;
        let options = Options {
            alpha: (!mixture.learns_alpha()).then(|| mixture.alpha()),
            prior: (!mixture.learns_prior()).then(|| mixture.prior()),
            start: self.rival_start(),
            seed: !self.options.seed,
            ..self.options
        };
        sampler(mixture.points(), &options).ok()
    }

    /// Each point's label.
    pub fn labels(&self, data: &Dataset) -> Vec<u32> {
        let label = |&row: &u32| data.labels.get(row as usize).copied().unwrap_or(UNLABELLED);
        self.rows.iter().map(label).listed()
    }

    /// Slow enough at first to follow single points, and soon fast enough for the charts to fill.
    pub fn natural_speed(&self) -> f64 {
        let points = self.mixture.len().max(30) as f64;
        (0.09 * libm::log(points) * self.steps as f64).clamp(1.0, SWEEPS_A_SECOND * points)
    }

    /// Stops at a sweep's end, so that colours are given at the same moments at any speed.
    pub fn advance(&mut self, steps: u64, budget: &mut Budget) -> u64 {
        let left = self.mixture.len() - self.mixture.steps_into_sweep();
        let taken = self.mixture.advance(steps.min(left as u64), budget);
        self.steps += taken;
        taken
    }

    pub fn settle(&mut self, window: &Window, budget: &mut Budget) -> bool {
        let is_settled = self.mixture.settle(budget);
        if is_settled && self.colored_sweep != self.sweeps() {
            self.colored_sweep = self.sweeps();
            let tables = tables_of(&self.mixture.draw(), window);
            self.colors.update(&Blob::largest(&tables));
            budget.spend(2_000 + 300 * tables.len() as u64);
        }
        is_settled
    }

    pub fn edit(
        &mut self,
        Change { kind, values }: &Change,
        data: &Dataset,
    ) -> Result<(), Message> {
        match (*kind, &values[..]) {
            (ERASE, &[x, y]) => self.erase([x, y], &data.window),
            (_, &[x, y]) => self.paint([x, y], *kind == SPRAY, &data.window)?,
            _ => self.tune(kind, values.first().copied(), &data.yardstick())?,
        }
        Ok(())
    }

    fn note_edit(&mut self) {
        (self.edits, self.since) = (self.edits + 1, self.sweeps());
    }

    /// `None` has it learned again. H's three numbers are learned together or not at all.
    fn tune(&mut self, name: &str, value: Option<f64>, yardstick: &Window) -> Result<(), Message> {
        if name == ALPHA.name {
            self.mixture.set_alpha(value)?;
        } else {
            let prior = value.map(|value| base::with(self.mixture.prior(), name, value, yardstick));
            self.mixture.set_prior(prior)?;
        }
        self.note_edit();
        Ok(())
    }

    fn paint(&mut self, at: Datum, sprays: bool, window: &Window) -> Result<(), Message> {
        let mut random = Fixed::new(self.options.seed, "spray").random(self.next_row.into());
        let mut scatter =
            |axis: usize| at[axis] + random.normal() * BRUSH_SIZE[axis] * window.span(axis) / 2.0;
        let points = match sprays {
            true => (0..SPRAYED).map(|_| [scatter(0), scatter(1)]).listed(),
            false => vec![at],
        };
        self.mixture.add_points(&points)?;
        let first = self.next_row;
        self.next_row += points.len() as u32;
        Rc::make_mut(&mut self.rows).extend(first..self.next_row);
        self.note_edit();
        Ok(())
    }

    fn erase(&mut self, at: Datum, window: &Window) {
        let points = self.mixture.points().clone();
        let is_erased = |point: Datum| is_under_brush(point, at, window);
        if self.mixture.erase_points(&is_erased) > 0 {
            let mut kept = points.iter().map(|&point| !is_erased(point));
            Rc::make_mut(&mut self.rows).retain(|_| kept.next() == Some(true));
            self.note_edit();
        }
    }
}

/// A point beyond the window is where the picture shows it: on the edge.
pub fn is_under_brush(point: Datum, brush: Datum, window: &Window) -> bool {
    let (point, brush) = (window.share(point), window.share(brush));
    let across = (point.x.clamp(0.0, 1.0) - brush.x) / BRUSH_SIZE[0];
    let up =
        if window.dims == 2 { (point.y.clamp(0.0, 1.0) - brush.y) / BRUSH_SIZE[1] } else { 0.0 };
    across * across + up * up <= 1.0
}
