//! What a reader can set, see and do.

use crate::kit::*;
use crp_model::{features::Pictures, limits};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

/// At 100, the limit on customers comes with about as many dishes as are allowed.
pub const ALPHA: Setting<f64> = Setting::number("alpha", Bounds::new(0.001, 100.0), "3")
    .slider(Slider::Log(0.1, 100.0))
    .in_row();
/// Empty while the scene sets the pace.
pub const SPEED: Setting<Option<f64>> = Setting::speed("", 1e5);
pub const MODE: Setting<Mode> = {
    let mut mode = Setting::choice("mode").effect(Effect::Restart);
    mode.param.default = "generate";
    mode
};
pub const SORTED: Setting<bool> = Setting::flag("sorted").effect(Effect::View);
pub const SHUFFLE: Setting<Action> = Setting::action("shuffle").in_row();

pub const NOISE: Setting<f64> = Setting::number("noise", Bounds::new(0.05, 2.0), "0.5")
    .slider(Slider::Linear(0.1, 1.2))
    .in_row();
pub const PICTURES: Setting<usize> =
    Setting::number("pictures", Bounds::new(1.0, limits::FEATURE_ROWS as f64), "100")
        .slider(Slider::Log(10.0, limits::FEATURE_ROWS as f64))
        .effect(Effect::Restart)
        .in_row();
pub const SIDE: Setting<usize> = Setting::number("side", Pictures::SIDE, "6");
/// Whether inference takes α as it is set, and does not learn it.
pub const FIXED: Setting<bool> = Setting::flag("fixed");
pub const VIEW: Setting<Lens> = Setting::choice("view").effect(Effect::View);
pub const ANSWER: Setting<Action> = Setting::action("answer").in_row();

pub const MODE_SWITCH: Zone = Zone("mode");
pub const VIEW_SWITCH: Zone = Zone("view");
pub const ORDER_SWITCH: Zone = Zone("sorted");

/// What stands under the dishes that were found.
#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Lens {
    Pictures,
    Rebuilt,
    Mixture,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    Shuffle([f64; 0]),
}

pub mod panel {
    use crate::kit::*;

    pub const BUFFET: Panel = Panel::new("buffet", Slot::Picture);
    pub const BAR: Panel = Panel::new("bar", bar::PANEL);
    pub const GROWTH: Panel = Panel::new("growth", Slot::Chart(1.0));
    pub const LAW: Panel = Panel::new("law", Slot::Chart(1.0));
    pub const PLATE: Panel = Panel::new("plate", Slot::Chart(1.0));
    pub const ODDS: Panel = Panel::new("odds", factors::PANEL);
    pub const TRUTH: Panel = Panel::new("truth", Slot::Chart(0.8));
    pub const COUNT: Panel = Panel::new("count", Slot::Chart(1.1));
    pub const NOISE: Panel = Panel::new("noise", Slot::Chart(1.1));

    pub const GENERATING: [Panel; 4] = [BAR, GROWTH, LAW, PLATE];
}

pub mod layer {
    use crate::kit::Layer;

    /// The dishes that inference has found, over the pictures.
    pub const DISHES: Layer = Layer("dishes");
    /// All the pictures. Without them, the one that is choosing is drawn large.
    pub const GALLERY: Layer = Layer("gallery");
    /// The chance of each dish, under its plate.
    pub const CHANCES: Layer = Layer("chances");
    /// The empty plate.
    pub const NEW: Layer = Layer("new");
    /// Who took what.
    pub const MATRIX: Layer = Layer("matrix");
    /// The customer or the cell of the last step.
    pub const CURRENT: Layer = Layer("current");
    /// The exact law behind a run's number of dishes.
    pub const THEORY: Layer = Layer("theory");
}

pub const SPEC: Spec = Spec {
    name: "buffet",
    params: &[
        ALPHA.param,
        NOISE.param,
        PICTURES.param,
        SPEED.param,
        SHUFFLE.param,
        ANSWER.param,
        MODE.param,
        SORTED.param,
        VIEW.param,
        SIDE.param,
        FIXED.param,
    ],
    panels: &[
        panel::BUFFET,
        panel::BAR,
        panel::ODDS,
        panel::GROWTH,
        panel::LAW,
        panel::PLATE,
        panel::TRUTH,
        panel::COUNT,
        panel::NOISE,
    ],
    layers: &[
        layer::DISHES,
        layer::GALLERY,
        layer::CHANCES,
        layer::NEW,
        layer::MATRIX,
        layer::CURRENT,
        layer::THEORY,
    ],
    marks: &[MarkKind::Dish, MarkKind::Row],
    files: None,
};
