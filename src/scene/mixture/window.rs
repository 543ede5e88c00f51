//! The part of the plane that the picture shows, and Gaussians as they lie in it.

use crate::{
    model::mixture::{Gaussian, Point as Datum, Symmetric, Triangle},
    scene::kit::*,
    sort::{largest, sorted},
};

/// The bulk of the data is found from at most this many points.
const MEASURED: usize = 4096;
/// A value further from the bulk than this many times its width is left off the picture.
const FENCE: f64 = 2.0;
/// More outlines than this would only hide the points.
const MOST_BLOBS: usize = 64;

#[derive(Clone, Copy)]
pub struct Window {
    pub dims: usize,
    pub axes: [Axis; 2],
    /// Where values across are rounded, as whole numbers are: one of them, and the step.
    grain: Option<[f64; 2]>,
}

impl Window {
    /// The sheet that points are generated and painted on.
    pub fn sheet(dims: usize) -> Self {
        Self { dims, axes: [Axis::linear(-10.0, 10.0); 2], grain: None }
    }

    /// Holds all of `points` but a few wild ones, which would squash the rest.
    pub fn around(points: &[Datum], dims: usize) -> Self {
        let mut window = Self::sheet(dims);
        for axis in 0..dims {
            // A large prime's stride, since an even one can miss whole groups of interleaved rows.
            let row = |index: usize| (index as u64 * 2_654_435_761 % points.len() as u64) as usize;
            let sample = (0..points.len().min(MEASURED)).map(|index| points[row(index)]);
            let values = sorted(&sample.map(|point| point[axis]).listed());
            let spared = if values.len() < 5 { 0 } else { (values.len() / 50).clamp(1, 10) };
            let (mut low, mut high) = (values[spared], values[values.len() - 1 - spared]);
            let reach = if high > low { FENCE * (high - low) } else { f64::INFINITY };
            let fence = low - reach..=high + reach;
            for point in points.iter().filter(|point| fence.contains(&point[axis])) {
                (low, high) = (low.min(point[axis]), high.max(point[axis]));
            }
            let margin = (high - low) * 0.08;
            window.axes[axis] = Axis::linear(low - margin, high + margin);
            if dims == 1 {
                window.grain = step_of(&values).map(|step| [low, step]);
            }
        }
        window
    }

    pub fn joined(mut self, other: Self) -> Self {
        for (axis, other) in self.axes.iter_mut().zip(other.axes) {
            *axis = Axis::linear(axis.low().min(other.low()), axis.high().max(other.high()));
        }
        self
    }

    pub fn span(&self, axis: usize) -> f64 {
        self.axes[axis].high() - self.axes[axis].low()
    }

    /// The first edge and the width of about `count` bins across, in shares. Each takes as many
    /// steps of rounded values as the next, or the histogram would grow teeth.
    pub fn bins(&self, count: usize) -> (f64, f64) {
        let width = 1.0 / count as f64;
        let Some([value, step]) = self.grain else { return (0.0, width) };
        let step = step / self.span(0);
        let width = (width / step).ceil() * step;
        let edge = self.axes[0].share(value) - step / 2.0;
        (edge - (edge / width).ceil() * width, width)
    }

    /// From 0 to 1 across and up the window.
    #[inline(always)]
    pub fn share(&self, [x, y]: Datum) -> Point {
        point(self.axes[0].share(x), self.axes[1].share(y))
    }

    /// The point at these shares, with no more digits than a pointer can mean.
    pub fn rounded(&self, shares: [f64; 2]) -> Datum {
        [0, 1].map(|axis| {
            let value = self.axes[axis].value(shares[axis]);
            let places = 3.0 - libm::log10(self.span(axis)).floor();
            let unit = libm::pow(10.0, places.abs());
            if places > 0.0 { (value * unit).round() / unit } else { (value / unit).round() * unit }
        })
    }
}

/// The least gap between sorted values, if they have ties and more than a few distinct ones.
fn step_of(values: &[f64]) -> Option<f64> {
    let (mut step, mut gaps) = (f64::INFINITY, 0);
    for pair in values.windows(2).filter(|pair| pair[0] < pair[1]) {
        (step, gaps) = (step.min(pair[1] - pair[0]), gaps + 1);
    }
    let is_plain = step > 1e-9 * (values[values.len() - 1] - values[0]);
    (is_plain && (4..values.len() - 1).contains(&gaps)).then_some(step)
}

#[inline(always)]
pub fn is_inside(share: Point) -> bool {
    Rect { x: 0.0, y: 0.0, w: 1.0, h: 1.0 }.contains(share)
}

/// A table, group or label as it is drawn, in shares of the window.
#[derive(Clone, Copy)]
pub struct Blob {
    pub id: u32,
    pub size: u32,
    pub center: Point,
    /// Maps the unit circle to the 1σ ellipse.
    pub root: Triangle,
}

impl Blob {
    pub fn new(id: u32, size: u32, gaussian: &Gaussian, window: &Window) -> Self {
        let Triangle { xx, yx, yy } = gaussian.covariance.root();
        let share = |length: f64, axis: usize| match length / window.span(axis) {
            share if share.is_nan() => 0.0,
            share => share.clamp(-20.0, 20.0),
        };
        let root = Triangle { xx: share(xx, 0).max(1e-4), yx: share(yx, 1), yy: share(yy, 1) };
        Self { id, size, center: window.share(gaussian.mean), root }
    }

    /// So few points say little about a shape, and a badge would hide them all.
    pub fn is_small(&self) -> bool {
        self.size < 6
    }

    /// The largest of `blobs`, largest first.
    pub fn largest(blobs: &[Self]) -> Vec<Self> {
        let sizes = blobs.iter().map(|blob| f64::from(blob.size));
        largest(sizes, MOST_BLOBS).into_iter().map(|index| blobs[index]).listed()
    }

    /// The mean and covariance of the points with each id, by rising id. `u32::MAX` is no id.
    pub fn fitted(points: &[Datum], ids: &[u32], window: &Window) -> Vec<Self> {
        let mut sums: Vec<[f64; 6]> = Vec::new();
        for (&datum, &id) in points.iter().zip(ids).filter(|(_, id)| **id != u32::MAX) {
            if sums.len() <= id as usize {
                sums.resize(id as usize + 1, [0.0; 6]);
            }
            // Held to the window, so that a wild value does not stretch its label's ellipse.
            let share = window.share(datum);
            let (x, y) = (share.x.clamp(0.0, 1.0), share.y.clamp(0.0, 1.0));
            let [size, xs, ys, xx, xy, yy] = sums[id as usize];
            sums[id as usize] = [size + 1.0, xs + x, ys + y, xx + x * x, xy + x * y, yy + y * y];
        }
        let mut blobs = Vec::new();
        for (id, sum) in sums.iter().enumerate().filter(|(_, sum)| sum[0] > 0.0) {
            let [_, x, y, xx, xy, yy] = sum.map(|term| term / sum[0]);
            let (xx, yy) = (xx - x * x + 1e-5, yy - y * y + 1e-5);
            let root = Symmetric { xx, xy: xy - x * y, yy }.root();
            blobs.push(Self { id: id as u32, size: sum[0] as u32, center: point(x, y), root });
        }
        blobs
    }
}
