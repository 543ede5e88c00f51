//! The one sort. Every further instance of std's would add kilobytes to the wasm.

use crate::list::Listed;

/// The indices of `values` from the smallest value to the largest; ties keep their order.
#[inline(never)]
pub fn ranked(values: &[f64]) -> Vec<usize> {
    let key = |value: f64| {
        let bits = (value + 0.0).to_bits() as i64;
        bits ^ ((bits >> 63) as u64 >> 1) as i64
    };
    let mut pairs: Vec<(i64, usize)> = values.iter().map(|&value| key(value)).zip(0..).collect();
    pairs.sort_unstable();
    pairs.into_iter().map(|(_, index)| index).collect()
}

/// The indices of the `count` largest values, largest first; ties keep their order.
pub fn largest(values: impl IntoIterator<Item = f64>, count: usize) -> Vec<usize> {
    largest_of(values.into_iter().listed(), count)
}

#[inline(never)]
fn largest_of(mut values: Vec<f64>, count: usize) -> Vec<usize> {
    values.iter_mut().for_each(|value| *value = -*value);
    let mut indices = ranked(&values);
    indices.truncate(count);
    indices
}

pub fn sorted(values: &[f64]) -> Vec<f64> {
    ranked(values).into_iter().map(|index| values[index]).collect()
}
