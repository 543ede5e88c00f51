//! What a reader can set, see and do.

use crate::kit::*;
use strum::{EnumString, IntoStaticStr, VariantNames};

/// What k-means and the fixed mixture are told. Like α it leaves the points alone, and the points
/// are all that the run holds.
pub const K: Setting<usize> = Setting::number("k", Bounds::new(1.0, Theme::SERIES as f64), "3")
    .slider(Slider::Linear(1.0, Theme::SERIES as f64))
    .effect(Effect::View)
    .in_row();
/// Far above its range, nearly every point has a table of its own, which is slow and shows nothing.
pub const ALPHA: Setting<f64> = Setting::number("alpha", Bounds::new(0.01, 10.0), "1")
    .slider(Slider::Log(0.01, 10.0))
    .effect(Effect::View);
pub const DATA: Setting<Data> = Setting::choice("data").effect(Effect::Data).in_row();
pub const SPEED: Setting<Option<f64>> = Setting::speed("", 10.0);

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Data {
    /// From more and more groups.
    Growing,
    Penguins,
    /// From one Gaussian.
    One,
}

/// A way to divide the points. Each has a plane in the picture, and a layer of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Method {
    /// By the groups that they came from.
    Truth,
    KMeans,
    /// A mixture of k Gaussians.
    Fixed,
    /// The Dirichlet process mixture, with the reader's α.
    Dp,
    /// So too, with α learned.
    Learned,
}

impl Data {
    pub fn methods(self) -> &'static [Method] {
        match self {
            Self::One => &[Method::Dp, Method::Learned],
            _ => &[Method::Truth, Method::KMeans, Method::Fixed, Method::Dp],
        }
    }
}

impl Method {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_sampled(self) -> bool {
        !matches!(self, Self::Truth | Self::KMeans)
    }

    pub fn layer(self) -> Layer {
        Layer(self.name())
    }
}

pub mod panel {
    use crate::kit::*;

    pub const POINTS: Panel = Panel::new("points", Slot::Picture);
    /// Of clusters, or for one Gaussian of tables.
    pub const COUNT: Panel = Panel::new("count", Slot::Chart(1.0));
    /// The share of points that are placed right, or for one Gaussian the chance of one table.
    pub const SCORE: Panel = Panel::new("score", Slot::Chart(1.0));
}

/// For one Gaussian. Without it, the tables that make one cluster have one colour.
pub const TABLES: Layer = Layer("tables");

pub const SPEC: Spec = Spec {
    name: "howmany",
    params: &[K.param, SPEED.param, DATA.param, ALPHA.param],
    panels: &[panel::POINTS, panel::COUNT, panel::SCORE],
    layers: &[
        Layer("truth"),
        Layer("kmeans"),
        Layer("fixed"),
        Layer("dp"),
        Layer("learned"),
        TABLES,
    ],
    marks: &[MarkKind::Table],
    files: None,
};
