//! A chart's axis. Every range passes this one guard before plotters sees it: plotters hangs on
//! an infinite or empty range and on a log axis from 0, and panics on NaN.

use crate::{format, lerp};
use libm::{exp, floor, log, log10, pow};
use plotters::coord::{
    combinators::{IntoLogRange, LogCoord},
    ranged1d::Ranged,
    types::RangedCoordf64,
};

const LARGEST: f64 = 1e300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    low: f64,
    high: f64,
    scale: Scale,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Scale {
    Linear,
    Whole,
    Log,
}

impl Axis {
    pub fn linear(low: f64, high: f64) -> Self {
        let finite = |end: f64| if end.is_nan() { 0.0 } else { end.clamp(-LARGEST, LARGEST) };
        let (low, high) = (finite(low), finite(high));
        let magnitude = low.abs().max(high.abs());
        if high - low > (magnitude * 1e-12).max(1.0 / LARGEST) {
            return Self { low, high, scale: Scale::Linear };
        }
        let margin = (magnitude * 0.01).max(0.5);
        Self { low: low - margin, high: low + margin, scale: Scale::Linear }
    }

    /// Linear, with ticks on whole numbers only.
    pub fn whole(low: f64, high: f64) -> Self {
        Self { scale: Scale::Whole, ..Self::linear(low, high) }
    }

    pub fn log(low: f64, high: f64) -> Self {
        let low = if low > 0.0 { low.clamp(1e-30, 1e30) } else { 1e-30 };
        Self { low, high: high.max(low * 2.0).min(1e31), scale: Scale::Log }
    }

    pub fn low(self) -> f64 {
        self.low
    }

    pub fn high(self) -> f64 {
        self.high
    }

    /// Where `value` lies: 0 at the low end, 1 at the high end, and never far outside or NaN.
    pub fn share(self, value: f64) -> f64 {
        let share = match self.scale {
            Scale::Log => log(value / self.low) / log(self.high / self.low),
            _ => (value - self.low) / (self.high - self.low),
        };
        if share.is_nan() { 0.0 } else { share.clamp(-100.0, 100.0) }
    }

    pub fn value(self, share: f64) -> f64 {
        match self.scale {
            Scale::Log => exp(lerp(log(self.low), log(self.high), share)),
            _ => lerp(self.low, self.high, share),
        }
    }

    /// At most about `most` round values, with their labels.
    pub fn ticks(self, most: usize) -> Vec<(f64, String)> {
        let span = self.high - self.low;
        let mut values = if self.scale == Scale::Log {
            LogCoord::from((self.low..self.high).log_scale()).key_points(most.max(2))
        } else {
            // plotters compares spans with an absolute epsilon, so it is given one near 1.
            let unit = pow(10.0, floor(log10(span)));
            let most =
                if self.scale == Scale::Whole { most.min((span + 1.0) as usize) } else { most };
            let ticks = RangedCoordf64::from(self.low / unit..self.high / unit);
            ticks.key_points(most.max(2)).into_iter().map(|tick| tick * unit).collect()
        };
        values.retain(|&value| {
            (-1e-9..=1.0 + 1e-9).contains(&self.share(value))
                && (self.scale != Scale::Whole || (value - value.round()).abs() < 1e-6)
        });
        // Far from zero, ticks differ only in their later digits.
        let digits = log10(self.low.abs().max(self.high.abs()) / span) as i32 + 3;
        let label = |value: f64| match value {
            _ if self.scale != Scale::Log && value.abs() < span * 1e-9 => "0".into(),
            // "5,000" and "10k" do not belong on one even scale.
            _ if digits > 3 || (self.scale != Scale::Log && self.high < 1e5) => {
                format::significant(value, digits)
            }
            _ => format::compact(value),
        };
        values.into_iter().map(|value| (value, label(value))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_range_hangs_an_axis() {
        let ends = [
            f64::NAN,
            f64::INFINITY,
            f64::MIN,
            -1.0,
            0.0,
            5e-324,
            1e-200,
            1.0,
            1e15,
            1e15 + 1.0,
            1.1e15,
            f64::MAX,
        ];
        for (low, high) in ends.iter().flat_map(|&low| ends.map(|high| (low, high))) {
            for axis in [Axis::linear(low, high), Axis::whole(low, high), Axis::log(low, high)] {
                assert!(axis.low() < axis.high(), "{axis:?}");
                assert!(axis.ticks(6).len() <= 40, "{axis:?}");
                assert!(ends.iter().all(|&value| axis.share(value).is_finite()), "{axis:?}");
            }
        }
    }

    #[test]
    fn ticks_are_round_and_distinct() {
        let labels = |axis: Axis| axis.ticks(5).into_iter().map(|tick| tick.1).collect::<Vec<_>>();
        assert_eq!(labels(Axis::whole(0.5, 3.5)), ["1", "2", "3"]);
        assert_eq!(labels(Axis::log(1.0, 1e4)), ["1", "10", "100", "1,000", "10k"]);
        assert_eq!(
            labels(Axis::linear(1e6 - 0.5, 1e6 + 2.2)),
            ["1,000,000", "1,000,001", "1,000,002"]
        );
    }
}
