//! Which tables of a draw make one group. Real groups are not exactly Gaussian, so the posterior
//! spends several tables on one; tables that share a peak of the density are joined.

use super::{
    draw::Draw,
    gaussian::{Gaussian, Point, between},
    lanes::Lanes,
};
use crate::{model::Budget, sort::largest};
use libm::log2;

/// Two groups are one if the density between them stays above this share of the lower peak.
const SHALLOW: f64 = 0.8;
/// Tables cross, like the strokes of an X, when tr(A⁻¹B) at determinant 1 is above this.
const CROSSING: f64 = 10.0;
/// A table is compared with this many of the nearest.
const NEIGHBOURS: usize = 8;
const STEPS_ALONG_LINE: usize = 16;

#[derive(Clone)]
struct Valley {
    tables: [usize; 2],
    log2_density: f64,
}

/// A draw's density, surveyed one table at a time.
#[derive(Clone)]
pub(super) struct Landscape {
    pub lanes: Lanes,
    pub gaussians: Vec<Gaussian>,
    /// For each table, the first table of its group. Empty until the survey is done.
    pub groups: Vec<u32>,
    /// The log density at each surveyed table's mean.
    heights: Vec<f64>,
    valleys: Vec<Valley>,
}

impl Landscape {
    pub fn new(draw: &Draw) -> Self {
        let (mut lanes, mut gaussians) = (Lanes::default(), vec![]);
        for (lane, table) in draw.tables.iter().enumerate() {
            let posterior = draw.prior.given(&table.points);
            lanes.set(lane, table.points.size, &posterior);
            gaussians.push(posterior.typical());
        }
        Self { lanes, gaussians, groups: vec![], heights: vec![], valleys: vec![] }
    }

    /// Surveys one more table, and says whether `groups` is ready.
    pub fn survey(&mut self, budget: &mut Budget) -> bool {
        let table = self.heights.len();
        let Some(&here) = self.gaussians.get(table) else {
            self.join();
            budget.spend(200 * self.valleys.len() as u64);
            return true;
        };
        let height = self.log2_density(here.mean);
        self.heights.push(height);
        let nearness = self.gaussians.iter().map(|other| {
            let covariance = here.covariance.plus(other.covariance);
            -Gaussian { covariance, ..here }.squared_distance(other.mean)
        });
        for neighbour in largest(nearness, NEIGHBOURS + 1) {
            let there = self.gaussians[neighbour];
            if neighbour == table || cross(&here, &there) {
                continue;
            }
            let mut lowest = height;
            for step in 1..=STEPS_ALONG_LINE {
                let point = between(here.mean, there.mean, step as f64 / STEPS_ALONG_LINE as f64);
                lowest = lowest.min(self.log2_density(point));
            }
            self.valleys.push(Valley { tables: [table, neighbour], log2_density: lowest });
        }
        budget.spend((NEIGHBOURS * STEPS_ALONG_LINE) as u64 * 2 * self.lanes.work());
        false
    }

    fn log2_density(&mut self, point: Point) -> f64 {
        let weighed = self.lanes.weigh(point);
        weighed.log2_unit + log2(weighed.total)
    }

    /// Highest valley first, so that a low table between two peaks joins one and bridges nothing.
    fn join(&mut self) {
        self.groups = (0..self.gaussians.len() as u32).collect();
        let mut peaks = self.heights.clone();
        for index in largest(self.valleys.iter().map(|valley| valley.log2_density), usize::MAX) {
            let Valley { tables: [a, b], log2_density } = self.valleys[index];
            let (a, b) = (self.groups[a].min(self.groups[b]), self.groups[a].max(self.groups[b]));
            let (peak_a, peak_b) = (peaks[a as usize], peaks[b as usize]);
            if a != b && log2_density >= peak_a.min(peak_b) + log2(SHALLOW) {
                peaks[a as usize] = peak_a.max(peak_b);
                self.groups.iter_mut().filter(|group| **group == b).for_each(|group| *group = a);
            }
        }
    }

    /// The group of the point's likeliest table.
    pub fn group_of(&mut self, point: Point) -> u32 {
        self.lanes.weigh(point);
        self.groups[self.lanes.heaviest()]
    }
}

fn cross(a: &Gaussian, b: &Gaussian) -> bool {
    let (whiten, root) = (a.covariance.root().inverse(), b.covariance.root());
    let trace = whiten.squared_length([root.xx, root.yx]) + whiten.squared_length([0.0, root.yy]);
    a.dims == 2 && trace > CROSSING * whiten.determinant() * root.determinant()
}
