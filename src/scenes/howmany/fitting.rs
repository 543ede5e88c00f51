//! One method at work on the points so far. Each starts afresh, and knows nothing of the groups.

use super::{
    fit::{Census, Fit},
    run::HowManyScene,
    spec::*,
};
use crate::kit::{cloud::Oval, *};
use crp_model::{
    kmeans::KMeans,
    mixture::{self, Estimate, Estimator, Gaussian, Mixture, Options},
};

/// Enough to find clusters that lie well apart.
const SWEEPS: u64 = 60;
/// Small tables come and go slowly, so their mean number takes longer.
const CENSUS_SWEEPS: u64 = 600;

/// All that a fit depends on, besides the run.
#[derive(Clone, Copy, PartialEq)]
pub struct Recipe {
    pub method: Method,
    pub step: usize,
    k: Option<usize>,
    /// `None` is learned.
    alpha: Option<f64>,
}

impl Recipe {
    pub fn new(method: Method, step: usize, moment: &Moment) -> Self {
        let k = moment.settings.get(&K);
        let (k, alpha) = match method {
            Method::Truth | Method::Learned => (None, None),
            Method::KMeans => (Some(k), None),
            // With α = k the weights are Dirichlet(1, …, 1): any shares are as likely as any others.
            Method::Fixed => (Some(k), Some(k as f64)),
            Method::Dp => (None, Some(moment.settings.get(&ALPHA))),
        };
        Self { method, step, k, alpha }
    }
}

pub struct Fitting {
    pub recipe: Recipe,
    stage: Stage,
}

enum Stage {
    Known,
    AddingCenters(KMeans),
    /// The estimator is there once the sweeps are over.
    Sampling(Box<Mixture>, Option<Box<Estimator>>),
}

impl Fitting {
    pub fn new(scene: &HowManyScene, recipe: Recipe) -> Self {
        let stage = match recipe.method {
            Method::Truth => Stage::Known,
            Method::KMeans => Stage::AddingCenters(KMeans::default()),
            _ => {
                let Recipe { alpha, k: components, .. } = recipe;
                let options = Options { alpha, components, seed: scene.seed, ..Options::default() };
                let chain = mixture::Data::of_points(scene.points_at(recipe.step), 2)
                    .and_then(|points| Mixture::new(points, &options));
                Stage::Sampling(Box::new(chain.expect("the settings are within the limits")), None)
            }
        };
        Self { recipe, stage }
    }

    /// `None` if the budget ran out first.
    pub fn resume(&mut self, scene: &HowManyScene, budget: &mut Budget) -> Option<Fit> {
        let (points, groups) = (scene.points_at(self.recipe.step), &scene.stream.groups);
        let fit = |labels: Vec<Option<usize>>| Fit::new(points, groups, &labels);
        match &mut self.stage {
            Stage::Known => Some(fit(groups[..points.len()].iter().copied().map(Some).collect())),
            Stage::AddingCenters(kmeans) => {
                while Some(kmeans.centers().len()) < self.recipe.k {
                    if budget.is_exhausted() {
                        return None;
                    }
                    *kmeans = kmeans.grown(points);
                    budget.spend(300 * (points.len() * kmeans.centers().len()) as u64);
                }
                Some(fit(points.iter().map(|&point| Some(kmeans.nearest(point))).collect()))
            }
            Stage::Sampling(chain, estimator) => {
                sweep_to(if scene.shows_tables() { CENSUS_SWEEPS } else { SWEEPS }, chain, budget)?;
                let estimate =
                    estimator.get_or_insert_with(|| Box::new(chain.estimator())).run(budget)?;
                if scene.shows_tables() {
                    let (seats, tables) = (chain.assignments(), chain.draw().clusters());
                    let oval_at = |row: usize| {
                        let table = tables.iter().find(|table| table.id == seats[row])?;
                        Some(oval(table.gaussian.plane()))
                    };
                    let labels = seats.iter().map(|&id| Some(id as usize)).collect();
                    let tables = fit(labels).of_tables(census(chain, &estimate), oval_at);
                    return Some(tables.joined_by(&estimate.groups));
                }
                let label = |row| (!estimate.is_stray(row)).then(|| estimate.groups[row] as usize);
                Some(fit((0..points.len()).map(label).collect()))
            }
        }
    }
}

/// `None` if the budget ran out first.
fn sweep_to(sweeps: u64, chain: &mut Mixture, budget: &mut Budget) -> Option<()> {
    while chain.settle(budget) {
        if chain.history().sweeps() >= sweeps {
            return Some(());
        }
        if budget.is_exhausted() {
            break;
        }
        chain.advance((chain.len() - chain.steps_into_sweep()) as u64, budget);
    }
    None
}

fn oval(Gaussian { mean: [x, y], covariance, .. }: Gaussian) -> Oval {
    Oval { center: point(x, y), covariance: [covariance.xx, covariance.xy, covariance.yy] }
}

fn census(chain: &Mixture, estimate: &Estimate) -> Census {
    let chances = chain.history().cluster_count_pmf();
    Census {
        mean_tables: chances
            .iter()
            .zip(0..)
            .map(|(chance, tables)| chance * f64::from(tables))
            .sum(),
        chance_of_one: chances.get(1).copied().unwrap_or_default(),
        clusters: estimate.group_count(),
    }
}
