//! Times the `rv` crate on the job that bench/native.mjs sends.

use rand::{SeedableRng, rngs::SmallRng};
use rv::{
    data::{MvGaussianSuffStat, Partition},
    misc::ln_pflip,
    nalgebra::{DMatrix, DVector},
    prelude::*,
};
use serde_json::Value;
use std::{hint::black_box, io, time::Instant};

fn number(value: &Value) -> f64 {
    value.as_f64().expect("a number")
}

fn numbers(value: &Value) -> Vec<f64> {
    value.as_array().expect("an array").iter().map(number).collect()
}

fn seat(job: &Value, random: &mut SmallRng) {
    let process = Crp::new(number(&job["alpha"]), number(&job["customers"]) as usize).unwrap();
    for _ in 0..number(&job["rooms"]) as usize {
        black_box::<Partition>(process.draw(random));
    }
}

/// Collapsed Gibbs, with each cluster's posterior cached until the cluster changes.
fn gibbs(job: &Value, random: &mut SmallRng) {
    let points: Vec<_> = numbers(&job["points"]).chunks(2).map(DVector::from_row_slice).collect();
    let given = &job["prior"];
    let prior = NormalInvWishart::new(
        DVector::from_vec(numbers(&given["mean"])),
        number(&given["kappa"]),
        number(&given["dof"]) as usize,
        DMatrix::from_row_slice(2, 2, &numbers(&given["scale"])),
    )
    .unwrap();
    let cache = |stats: &MvGaussianSuffStat| prior.ln_pp_cache(DataOrSuffStat::SuffStat(stats));
    let empty = || (MvGaussianSuffStat::new(2), cache(&MvGaussianSuffStat::new(2)));
    let alpha = number(&job["alpha"]);

    let (mut clusters, mut seats) = (vec![empty()], vec![None::<usize>; points.len()]);
    for _ in 0..number(&job["sweeps"]) as usize {
        for (point, seat) in points.iter().zip(&mut seats) {
            if let Some((stats, cached)) = seat.map(|old| &mut clusters[old]) {
                stats.forget(point);
                *cached = cache(stats);
            }
            let vacant = clusters.iter().position(|(stats, _)| stats.n() == 0);
            let new = vacant.unwrap_or(clusters.len());
            clusters.resize_with(clusters.len().max(new + 1), empty);
            let weights = clusters.iter().enumerate().map(|(k, (stats, cached))| {
                match if k == new { alpha } else { stats.n() as f64 } {
                    0.0 => f64::NEG_INFINITY,
                    size => size.ln() + prior.ln_pp_with_cache(cached, point),
                }
            });
            let (stats, cached) = {
                let chosen = *seat.insert(ln_pflip(weights, false, random));
                &mut clusters[chosen]
            };
            stats.observe(point);
            *cached = cache(stats);
        }
    }
    black_box(seats);
}

fn main() {
    let job: Value = serde_json::from_reader(io::stdin().lock()).expect("a job");
    let work = if job["points"].is_null() { seat } else { gibbs };
    let start = Instant::now();
    work(&job, &mut SmallRng::seed_from_u64(1));
    println!("{}", start.elapsed().as_secs_f64());
}
