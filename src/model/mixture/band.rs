//! A pointwise 90% band on the density.

use super::{
    draw::Draw,
    gaussian::{Point, minus},
    history::History,
};
use crate::{
    model::{Budget, Random, random::Fixed},
    sort::sorted,
};
use libm::exp;
use std::rc::Rc;

/// Enough that the band's edges are steady.
const DENSITIES: usize = 128;

/// A resumable job. It holds what it needs, so the chain may run on meanwhile.
#[derive(Clone, Debug)]
pub struct Band {
    draws: Vec<Rc<Draw>>,
    points: Vec<Point>,
    densities: Vec<Vec<f64>>,
}

impl History {
    pub fn band(&self, points: &[Point]) -> Band {
        Band { draws: self.draws().to_vec(), points: points.to_vec(), densities: vec![] }
    }
}

impl Band {
    /// Works on, and once done returns the 5% and 95% points of the posterior on the density at
    /// each point. They are empty if no draw was kept.
    pub fn run(&mut self, budget: &mut Budget) -> Option<Vec<[f64; 2]>> {
        if self.draws.is_empty() {
            return Some(vec![]);
        }
        while self.densities.len() < DENSITIES {
            if budget.is_exhausted() {
                return None;
            }
            let (round, index) =
                (self.densities.len() / self.draws.len(), self.densities.len() % self.draws.len());
            // A draw gives the same densities for as long as it is kept, so the band holds still.
            let draw = &self.draws[index];
            let mut random = Fixed::new(round as u32, "band").random(draw.sweep);
            self.densities.push(random_density(draw, &self.points, &mut random));
            budget.spend((draw.tables.len() * (400 + 10 * self.points.len())) as u64);
        }
        let edges = |index: usize| {
            let values: Vec<f64> = self.densities.iter().map(|density| density[index]).collect();
            let values = sorted(&values);
            [values[DENSITIES / 20], values[DENSITIES - 1 - DENSITIES / 20]]
        };
        Some((0..self.points.len()).map(edges).collect())
    }
}

/// Weights and Gaussians are drawn given the seating. The predictive density would not do: it
/// averages away the doubt about each table's place and width.
fn random_density(draw: &Draw, points: &[Point], random: &mut Random) -> Vec<f64> {
    let clusters = draw.clusters();
    let mut sizes: Vec<f64> = clusters.iter().map(|cluster| cluster.size.into()).collect();
    sizes.push(draw.alpha);
    let shares = random.dirichlet(&sizes);
    let mut density = draw.new_table_density(points, shares[clusters.len()]);
    for (cluster, share) in clusters.iter().zip(shares) {
        let gaussian = cluster.posterior.draw(random);
        let whiten = gaussian.covariance.root().inverse();
        let peak = share * gaussian.density(gaussian.mean);
        for (sum, &point) in density.iter_mut().zip(points) {
            *sum += peak * exp(-0.5 * whiten.squared_length(minus(point, gaussian.mean)));
        }
    }
    density
}
