//! What a method made of the points, numbered so that a group has one colour in every plane.

use crate::kit::{cloud::Oval, *};
use itertools::Itertools;
use std::{cmp::Reverse, collections::HashMap};

/// Added to the variances of an oval, so that a lone point has one too.
const LEAST_VARIANCE: f64 = 0.001;
/// A fit is right if it has a cluster for each group, and this share of the points is in its own.
const ENOUGH: f64 = 0.9;

pub struct Fit {
    /// The cluster of each point. A stray has none.
    pub ids: Vec<Option<usize>>,
    /// Largest first.
    pub clusters: Vec<Cluster>,
    /// How many points are in the cluster that stands for their group.
    pub matched: usize,
    /// How many groups the points came from.
    groups: usize,
    /// Only where the clusters are the tables of one draw.
    pub census: Option<Census>,
}

pub struct Cluster {
    /// That of the group which it stands for, or else one that no group has.
    pub id: usize,
    /// The id of the largest table that the estimate joins it with, or else its own.
    pub host: usize,
    pub size: usize,
    pub oval: Oval,
}

/// The posterior on the number of tables, from a chain's sweeps after warm-up.
#[derive(Clone, Copy)]
pub struct Census {
    pub mean_tables: f64,
    pub chance_of_one: f64,
    /// How many clusters the estimate makes of the tables.
    pub clusters: usize,
}

impl Fit {
    /// `labels` are a method's own, and `groups` the true ones, from the first point on.
    pub fn new(points: &[[f64; 2]], groups: &[usize], labels: &[Option<usize>]) -> Self {
        let group_count = groups[..points.len()].iter().max().map_or(0, |last| last + 1);
        let (id_of, matched) = pair_off(groups, labels, group_count);
        let ids: Vec<_> = labels.iter().map(|&label| Some(id_of[label?])).collect();
        let members = ids.iter().zip(points).filter_map(|(&id, &point)| Some((id?, point)));
        let clusters = members
            .into_group_map()
            .into_iter()
            .map(|(id, points)| Cluster {
                id,
                host: id,
                size: points.len(),
                oval: oval_around(&points),
            })
            .sorted_by_key(|cluster| (Reverse(cluster.size), cluster.id));
        Self { ids, clusters: clusters.collect(), matched, groups: group_count, census: None }
    }

    /// For a draw's tables, whose ovals the model knows better than their few points do.
    /// `oval_at` gives that of a point's table.
    pub fn of_tables(mut self, census: Census, oval_at: impl Fn(usize) -> Option<Oval>) -> Self {
        for cluster in &mut self.clusters {
            let member = self.ids.iter().position(|&id| id == Some(cluster.id));
            cluster.oval = member.and_then(&oval_at).unwrap_or(cluster.oval);
        }
        Self { census: Some(census), ..self }
    }

    /// A table goes with the cluster that has most of its points. `clusters` are the points'.
    pub fn joined_by(mut self, clusters: &[u32]) -> Self {
        let mut hosts = HashMap::new();
        for table in &mut self.clusters {
            let seated = clusters.iter().zip(&self.ids).filter(|(_, id)| **id == Some(table.id));
            let votes = seated.map(|(&cluster, _)| cluster).counts();
            let cluster = votes.into_iter().max_by_key(|&(cluster, count)| (count, cluster));
            table.host = *hosts.entry(cluster.map(|it| it.0)).or_insert(table.id);
        }
        self
    }

    pub fn members(
        &self,
        cluster: &Cluster,
        points: &[[f64; 2]],
    ) -> impl Iterator<Item = [f64; 2]> {
        let seated = points.iter().zip(&self.ids);
        seated.filter(|(_, id)| **id == Some(cluster.id)).map(|(&point, _)| point)
    }

    /// Whether it is a table with under a twentieth of the points.
    pub fn is_minor(&self, cluster: &Cluster) -> bool {
        self.census.is_some() && 20 * cluster.size < self.ids.len()
    }

    pub fn score(&self) -> f64 {
        self.matched as f64 / self.ids.len() as f64
    }

    pub fn is_right(&self) -> bool {
        self.clusters.len() == self.groups && self.score() >= ENOUGH
    }
}

/// Pairs clusters with groups, largest overlap first. Returns each label's id, and how many points
/// the pairs share.
fn pair_off(groups: &[usize], labels: &[Option<usize>], group_count: usize) -> (Vec<usize>, usize) {
    let overlaps =
        labels.iter().zip(groups).filter_map(|(&label, &group)| Some((label?, group))).counts();
    let overlaps = overlaps.into_iter().sorted_by_key(|&(pair, count)| (Reverse(count), pair));
    let overlaps: Vec<_> = overlaps.collect();
    let (mut id_of, mut matched) =
        (vec![None; labels.iter().flatten().max().map_or(0, |last| last + 1)], 0);
    for &((label, group), count) in &overlaps {
        if id_of[label].is_none() && !id_of.contains(&Some(group)) {
            (id_of[label], matched) = (Some(group), matched + count);
        }
    }
    // The others take the colours that follow the groups', as a table that opened next would.
    let mut spare = group_count..;
    for &((label, _), _) in &overlaps {
        id_of[label] = id_of[label].or_else(|| spare.next());
    }
    (id_of.into_iter().map(Option::unwrap_or_default).collect(), matched)
}

/// The Gaussian with the points' mean and covariance.
fn oval_around(points: &[[f64; 2]]) -> Oval {
    let mean =
        |of: &dyn Fn(&[f64; 2]) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
    let center = [0, 1].map(|axis| mean(&|point| point[axis]));
    let covariance = [(0, 0), (0, 1), (1, 1)].map(|(a, b)| {
        let least = if a == b { LEAST_VARIANCE } else { 0.0 };
        least + mean(&|point| (point[a] - center[a]) * (point[b] - center[b]))
    });
    Oval { center: point(center[0], center[1]), covariance }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cluster_takes_the_number_of_the_group_that_it_holds_most_of() {
        let (points, groups) = ([[0.0; 2]; 7], [0, 0, 0, 1, 1, 2, 2]);
        let fit = |labels: [usize; 7]| Fit::new(&points, &groups, &labels.map(Some));
        let (right, joined) = (fit([5, 5, 5, 0, 0, 2, 2]), fit([1, 1, 1, 0, 0, 1, 1]));
        assert!(right.ids == groups.map(Some) && right.matched == 7 && right.is_right());
        assert!(
            joined.ids == [0, 0, 0, 1, 1, 0, 0].map(Some)
                && joined.matched == 5
                && !joined.is_right()
        );
        let both = fit([0, 1, 1, 2, 2, 2, 2]);
        assert!(
            both.ids == [3, 0, 0, 1, 1, 1, 1].map(Some) && both.matched == 4 && !both.is_right()
        );
    }
}
