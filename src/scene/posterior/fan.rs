//! The draws of G, their band and their mean, kept until something moves them.

use crate::{
    model::{
        posterior::{Partition, Posterior},
        random::Fixed,
    },
    scene::kit::*,
};

/// Every curve is a CDF at the end of each of the partition's pieces.
#[derive(Default)]
pub struct Fan {
    /// What it was made from, of all that can change while a view lasts.
    key: (usize, f64, u64),
    pub cuts: [f64; 2],
    pub partition: Partition,
    pub draws: Vec<Vec<f64>>,
    pub mean: Vec<f64>,
    /// The 5% and 95% points.
    pub band: [Vec<f64>; 2],
}

impl Fan {
    pub fn update(&mut self, posterior: Posterior, cuts: [f64; 2], draws: u64, seed: u32) {
        let key = (posterior.observations.len(), posterior.last_weight, draws);
        if (key, cuts) == (self.key, self.cuts) {
            return;
        }
        let (partition, fixed) = (posterior.partition(&cuts), Fixed::new(seed, "draws of G"));
        let laws = partition.laws();
        let draws = (0..draws).map(|index| partition.draw(fixed.branch(index))).listed();
        let mean = laws.iter().map(|law| law.mean()).listed();
        let band = [0.05, 0.95].map(|level| laws.iter().map(|law| law.quantile(level)).listed());
        *self = Self { key, cuts, partition, draws, mean, band };
    }

    /// The draw that stands out: the lit one, or else the first.
    pub fn bold(&self, frame: &Frame) -> usize {
        frame.highlight.map(|mark| mark.index).filter(|&lit| lit < self.draws.len()).unwrap_or(0)
    }

    /// What a draw gives each of the three parts.
    pub fn masses(&self, draw: usize) -> [f64; 3] {
        let [left, right] = self.cuts.map(|cut| self.draws[draw][self.partition.find(cut)]);
        [left, right - left, 1.0 - right]
    }

    /// A curve's outline on the page. It slopes where a piece's mass is spread and jumps at an
    /// observation. A draw, which `is_discrete`, jumps too where one atom would hold most of a piece.
    pub fn outline(&self, chart: &Chart, cdf: &[f64], is_discrete: bool) -> Vec<Point> {
        let mut points = vec![chart.at(chart.x.low(), 0.0)];
        let mut from = chart.area.x;
        for (piece, &below) in self.partition.pieces.iter().zip(cdf) {
            let (last, to) = (points[points.len() - 1], chart.at(piece.end, below));
            if to.x > chart.area.right() + 0.5 {
                break;
            }
            // Most pieces rise too little to see, and strokes are the cost of this picture.
            if last.y - to.y > 0.75 {
                let spread = (piece.shape - piece.atom).max(0.0);
                let lump = piece.atom.max(if is_discrete { 1.0 / spread } else { 1e-300 });
                let foot = point(to.x, lerp(last.y, to.y, spread / (spread + lump)));
                points.extend(
                    (last.x < from && last.y - foot.y > 0.5).then_some(point(from, last.y)),
                );
                points.push(foot);
                points.extend((foot.y - to.y > 0.01).then_some(to));
            }
            from = to.x;
        }
        points.push(point(chart.area.right(), points[points.len() - 1].y));
        points
    }
}
