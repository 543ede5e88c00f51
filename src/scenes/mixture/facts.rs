//! The numbers that a lesson may quote.

use super::run::{MixtureScene, Move};
use crate::kit::*;
use crp_data::Labels;
use crp_model::mixture::UNSEATED;
use std::collections::BTreeMap;

pub fn of(now: &Now<MixtureScene>) -> Vec<Fact> {
    let (scene, moving) = (now.scene, now.scene.watched(now));
    let waiting = moving.filter(|_| !now.is_revealed);
    let tables =
        waiting.map_or_else(|| scene.tables().len(), |it| it.likeliest_tables(usize::MAX).len());
    let mut facts = vec![
        Fact::count("data_points", scene.count() as u64),
        Fact::count("tables", tables as u64),
        Fact::count("data_columns", scene.data.space.columns() as u64),
    ];
    facts.extend(moving.map(of_rivals).unwrap_or_default());
    let Some(chain) = scene.chain() else { return facts };
    facts.push(Fact::count("sweeps", chain.sweeps()));
    let law = chain.mixture.history().cluster_count_pmf();
    if let Some(usual) = (0..law.len()).max_by(|&a, &b| law[a].total_cmp(&law[b])) {
        facts.push(Fact::count("usual_tables", usual as u64));
    }
    if let Some(found) = now.view.findings(Some(chain)) {
        facts.extend([
            Fact::count("groups", found.estimate.group_count() as u64),
            Fact::count("strays", found.strays.len() as u64),
            Fact::count("draws", found.estimate.draws().into()),
            Fact::count("agreeing_draws", found.agreeing_draws().into()),
        ]);
        let matched = matched(&found.estimate.groups, &chain.labels(&scene.data));
        facts.push(Fact::count("matched", matched));
    }
    facts
}

/// The larger and the smaller of the two tables that are likeliest to get the moving point.
fn of_rivals(moving: &Move) -> Vec<Fact> {
    let mut rivals = moving.likeliest_tables(2);
    rivals.sort_by(|a, b| b.size.total_cmp(&a.size));
    let [larger, smaller] = rivals[..] else { return Vec::new() };
    let ratio = smaller.fit / larger.fit;
    let mut facts = vec![
        Fact::count("point_number", moving.row as u64 + 1),
        Fact::new("fit_ratio", ratio, format::significant(ratio, 2)),
    ];
    for (name, offer) in [("larger", larger), ("smaller", smaller)] {
        facts.extend([
            Fact::count(name, offer.table.map_or(0, |id| u64::from(id) + 1)),
            Fact::count(format!("{name}_size"), offer.size as u64),
            Fact::probability(format!("{name}_odds"), offer.probability),
        ]);
    }
    facts
}

/// How many points have the commonest label of their group.
fn matched(groups: &[u32], labels: &[u32]) -> u64 {
    let (mut counts, mut commonest) = (BTreeMap::new(), BTreeMap::new());
    for (&group, &label) in groups.iter().zip(labels) {
        if group != UNSEATED && label != Labels::NONE {
            let count = counts.entry((group, label)).or_insert(0);
            *count += 1;
            let most = commonest.entry(group).or_insert(0);
            *most = u64::max(*most, *count);
        }
    }
    commonest.values().sum()
}
