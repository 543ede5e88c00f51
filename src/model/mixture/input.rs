//! Which points the sampler takes.

use super::gaussian::Point;
use crate::model::{
    ModelError,
    limits::{self, Bounds},
};

/// Covariances and densities in the data's units must fit in a double.
const VALUES: Bounds = Bounds::new(-1e100, 1e100);

/// Checks `values` and groups them into points.
pub fn points_from_rows(values: &[f64], dims: usize) -> Result<Vec<Point>, ModelError> {
    Bounds::new(1.0, 2.0).check_whole("dims", dims as f64)?;
    if !values.len().is_multiple_of(dims) {
        return Err(ModelError::NotMultiple { name: "points", of: dims });
    }
    check_points(values, values.len() / dims)?;
    Ok(values.chunks_exact(dims).map(|row| [row[0], row.get(1).copied().unwrap_or(0.0)]).collect())
}

/// `count` is how many points there would be in all.
pub(super) fn check_points(values: &[f64], count: usize) -> Result<(), ModelError> {
    if count > limits::POINTS {
        return Err(ModelError::TooMany { name: "points", limit: limits::POINTS as u64 });
    }
    for &value in values {
        if !value.is_finite() {
            return Err(ModelError::NotFinite { name: "points" });
        }
        VALUES.check("points", value)?;
    }
    Ok(())
}
