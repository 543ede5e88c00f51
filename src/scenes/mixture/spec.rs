//! What a reader can set, see and do.

use crate::kit::{reading::spec as file, *};
use crp_model::{limits, mixture::Start};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

pub use file::{COLUMNS, LABEL, X, Y};

/// Empty while it is learned, as are the three numbers of H. A learned α often falls under 0.01.
pub const ALPHA: Setting<Option<f64>> =
    Setting::alpha("").slider(Slider::Log(0.001, 100.0)).effect(Effect::Edit);
/// Empty while the scene sets the pace.
pub const SPEED: Setting<Option<f64>> = Setting::speed("", 5e6);
pub const MODE: Setting<Mode> = Setting::choice("mode").effect(Effect::Restart);
pub const DATA: Setting<DataSet> = Setting::choice("data").effect(Effect::Data).in_row();
pub const DIMS: Setting<Dims> = Setting::choice("dims").effect(Effect::Restart);
pub const POINTS: Setting<usize> =
    Setting::number("points", Bounds::new(1.0, limits::POINTS as f64), "300");
pub const DISCOUNT: Setting<f64> = Setting::discount();
/// Empty for as many tables as the data asks for.
pub const COMPONENTS: Setting<Option<usize>> =
    Setting::number("components", Bounds::new(1.0, limits::CLUSTERS as f64), "");
pub const SAMPLER: Setting<Sampler> = Setting::choice("sampler");
pub const START: Setting<Start> = Setting::choice("start");
pub const VIEW: Setting<Lens> = Setting::choice("view").effect(Effect::View);
/// The pair of columns that is shown, where the model has more. `none` asks for the best plane.
pub const ACROSS: Setting<String> = Setting::column("across").effect(Effect::View);
pub const UP: Setting<String> = Setting::column("up").effect(Effect::View);
/// Of the profile, where it has more lines than fit.
pub const PAGE: Setting<usize> =
    Setting::number("page", Bounds::new(1.0, 1_000.0), "1").effect(Effect::View).hidden();
pub const BRUSH: Setting<Brush> = Setting::choice("brush").effect(Effect::View);
pub const CHART: Setting<ExtraChart> = Setting::choice("chart").effect(Effect::View);
/// A table's typical standard deviation, as a share of the picture.
pub const WIDTH: Setting<Option<f64>> = of_base("width", Bounds::new(1e-4, 10.0), 0.005, 0.5);
pub const KAPPA: Setting<Option<f64>> = of_base("kappa", Bounds::new(1e-8, 1e4), 1e-4, 10.0);
pub const DOF: Setting<Option<f64>> = of_base("dof", Bounds::new(2.0, 1e4), 2.0, 100.0);
pub const BASE: [Setting<Option<f64>>; 3] = [WIDTH, KAPPA, DOF];

pub const ANSWER: Setting<Action> = Setting::action("answer");
pub const SKIP: Setting<Action> = Setting::action("skip");
pub const INFER: Setting<Action> = Setting::action("infer").in_row();
pub const LEARN: Setting<Action> = Setting::action("learn");

/// Where the brush is used, or a row is tapped.
pub const SHEET: Zone = Zone("sheet");
pub const MODE_SWITCH: Zone = Zone("mode");
pub const VIEW_SWITCH: Zone = Zone("view");
pub const BRUSH_SWITCH: Zone = Zone("brush");
pub const PLANE_SWITCH: Zone = Zone("plane");
pub const CHART_SWITCH: Zone = Zone("chart");
/// A line of the profile, with the index of its column.
pub const PROFILE_LINE: Zone = Zone("line");
/// With the number of the page that it turns to.
pub const NEXT_PAGE: Zone = Zone("page");

const fn of_base(name: &'static str, bounds: Bounds, low: f64, high: f64) -> Setting<Option<f64>> {
    Setting::number(name, bounds, "").slider(Slider::Log(low, high)).effect(Effect::Edit)
}

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum DataSet {
    Faithful,
    Galaxies,
    Penguins,
    Wine,
    Generated,
    Blank,
}

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
pub enum Dims {
    #[strum(serialize = "2")]
    Two = 2,
    #[strum(serialize = "1")]
    One = 1,
}

/// What the points are coloured by.
#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Lens {
    /// The draw, and after warm-up the estimate.
    Auto,
    Draw,
    Estimate,
    Labels,
}

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Sampler {
    SplitMerge,
    Gibbs,
}

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Brush {
    Click,
    Paint,
    Erase,
}

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum ExtraChart {
    Auto,
    Profile,
    Pairs,
    Alpha,
    Base,
}

impl ExtraChart {
    pub fn panel(self) -> Panel {
        match self {
            Self::Auto | Self::Profile => panel::PROFILE,
            Self::Pairs => panel::PAIRS,
            Self::Alpha => panel::ALPHA,
            Self::Base => panel::BASE,
        }
    }
}

/// Each at a place in the data's units.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    Add([f64; 2]),
    /// A few points around the place.
    Paint([f64; 2]),
    /// So too, but scattered by the seed, as links of earlier releases have it.
    Spray([f64; 2]),
    Erase([f64; 2]),
}

pub mod panel {
    use crate::kit::*;

    pub const POINTS: Panel = Panel::new("points", Slot::Picture);
    /// Draws from H in the large picture.
    pub const MENU: Panel = Panel::new("menu", Slot::Part).on_request();
    pub const BAR: Panel = Panel::new("bar", factors::PANEL);
    pub const PROFILE: Panel = Panel::new("profile", Slot::Chart(2.1));
    pub const ALPHA: Panel = Panel::new("alpha", Slot::Chart(1.3));
    pub const BASE: Panel = Panel::new("base", Slot::Chart(1.3));
    pub const CHAINS: Panel = Panel::new("chains", Slot::Chart(1.0));
    pub const COUNT: Panel = Panel::new("count", Slot::Chart(0.9));
    pub const PAIRS: Panel = Panel::new("pairs", Slot::Chart(1.3));
}

pub mod layer {
    use crate::kit::Layer;

    /// Without it, the tables stand in a restaurant.
    pub const PLANE: Layer = Layer("plane");
    /// Without it, the customers stay seated around their tables.
    pub const SCATTER: Layer = Layer("scatter");
    pub const OUTLINES: Layer = Layer("outlines");
    /// Of the tables, groups or labels.
    pub const NAMES: Layer = Layer("names");
    /// The faint outlines of earlier draws.
    pub const EARLIER: Layer = Layer("earlier");
    /// The point that is moving, and the last splits and merges.
    pub const MOVES: Layer = Layer("moves");
    /// The ring that stands for a new table's pull on that point.
    pub const NEW: Layer = Layer("new");
    /// The paleness of a point whose group is in doubt.
    pub const DOUBT: Layer = Layer("doubt");
    /// The answer, and the remarks on the data and under the charts, and which count is the present draw's.
    pub const NOTES: Layer = Layer("notes");

    pub const ALL: &[Layer] = &[PLANE, SCATTER, OUTLINES, NAMES, EARLIER, MOVES, NEW, DOUBT, NOTES];
}

pub const SPEC: Spec = Spec {
    name: "mixture",
    params: &[
        ALPHA.param,
        SPEED.param,
        DATA.param,
        ANSWER.param,
        SKIP.param,
        INFER.param,
        LEARN.param,
        MODE.param,
        X.param,
        Y.param,
        ACROSS.param,
        UP.param,
        LABEL.param,
        DIMS.param,
        POINTS.param,
        VIEW.param,
        BRUSH.param,
        START.param,
        SAMPLER.param,
        DISCOUNT.param,
        COMPONENTS.param,
        WIDTH.param,
        KAPPA.param,
        DOF.param,
        CHART.param,
        PAGE.param,
        COLUMNS.param,
        file::CATEGORIES.param,
        file::ID.param,
        file::SHEET.param,
        file::ENCODING.param,
        file::SEPARATOR.param,
        file::HEADER.param,
        file::OMIT.param,
        file::DECIMAL.param,
        file::MISSING.param,
    ],
    // The extra chart is the first, so that it stays in view while "More" is open.
    panels: &[
        panel::POINTS,
        panel::MENU,
        panel::BAR,
        panel::PROFILE,
        panel::PAIRS,
        panel::ALPHA,
        panel::BASE,
        panel::COUNT,
        panel::CHAINS,
    ],
    layers: layer::ALL,
    marks: &[MarkKind::Table, MarkKind::Row],
    files: Some(Files::Table),
};
