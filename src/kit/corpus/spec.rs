//! What a reader can set and see, in both scenes.

use crate::kit::*;
use crp_data::sets;
use crp_model::{limits, topics};
use strum::{EnumString, IntoStaticStr, VariantNames};

pub use reading::spec::{
    CLEAN, COLUMNS, ENCODING, HEADER, ID, OMIT, SEPARATOR, SHEET, STOP_LIST, STOP_WORDS,
};

pub const THEME_COUNT: usize = sets::STORY_TOPICS.len();

pub const MODE: Setting<Mode> = Setting::choice("mode").effect(Effect::Restart).in_row();
pub const DATA: Setting<Data> = Setting::choice("data").effect(Effect::Data).in_row();
// A prior that is left empty is learned from a real text. Otherwise an empty number takes the
// value that suits the text.
pub const ALPHA: Setting<Option<f64>> =
    Setting::alpha("").slider(Slider::Log(0.01, 20.0)).effect(Effect::Edit);
pub const BETA: Setting<Option<f64>> =
    Setting::number("beta", topics::BETA, "").slider(Slider::Log(0.005, 5.0)).effect(Effect::Edit);
pub const GAMMA: Setting<Option<f64>> = Setting::number("gamma", limits::ALPHA, "")
    .slider(Slider::Log(0.05, 20.0))
    .effect(Effect::Edit);
pub const TOPICS: Setting<Option<usize>> =
    Setting::number("topics", Bounds::new(1.0, limits::TOPICS as f64), "")
        .slider(Slider::Log(2.0, 100.0));
pub const THEMES: Setting<usize> =
    Setting::number("themes", Bounds::new(2.0, THEME_COUNT as f64), "3");
pub const DOCUMENTS: Setting<Option<usize>> =
    Setting::number("documents", Bounds::new(1.0, 2_400.0), "");
pub const SPEED: Setting<Option<f64>> = Setting::speed("1", 5e7);
pub const SKIP: Setting<Action> = Setting::action("skip");
pub const LEARN: Setting<Action> = Setting::action("learn");
pub const READ: Setting<Action> = Setting::action("read");
pub const RANK: Setting<Rank> = Setting::choice("rank").effect(Effect::View);
/// What the reader calls the topics: see `names.rs`.
pub const NAMES: Setting<String> = Setting::column("names").effect(Effect::View).hidden();
/// Words of her own texts that the reader has left out, with spaces between them.
pub const WITHOUT: Setting<String> = Setting::column("without").hidden();
/// With `fixed`, as in the first release, no prior is learned and the franchise starts at random.
pub const PRIORS: Setting<String> = Setting::column("priors").effect(Effect::Run).hidden();

/// Runs the sampler until its topics have settled under the present priors.
pub const FIND: Setting<Action> = Setting::action("find");
pub const SWEEPS_TO_FIND: u64 = 200;

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Data {
    Story,
    Bars,
    Speeches,
}

/// The order of a topic's words.
#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Rank {
    Likeliest,
    Particular,
    Exclusive,
}

impl Rank {
    /// LDAvis's λ.
    pub fn relevance(self) -> f64 {
        match self {
            Self::Likeliest => 1.0,
            Self::Particular => topics::RELEVANCE,
            Self::Exclusive => 0.2,
        }
    }
}

pub mod panel {
    use crate::kit::*;

    pub const GROWTH: Panel = Panel::new("growth", Slot::Chart(1.0));
    pub const DISHES: Panel = Panel::new("dishes", Slot::Chart(1.0));
    pub const MEASURES: Panel = Panel::new("measures", Slot::Chart(1.6)).on_request();
    pub const TEXT: Panel = Panel::new("text", Slot::Picture);
    pub const BAR: Panel = Panel::new("bar", factors::PANEL);
    pub const ROLLS: Panel = Panel::new("rolls", bar::PANEL);
    pub const LIKELIHOOD: Panel = Panel::new("likelihood", Slot::Chart(1.0));
    pub const MIXES: Panel = Panel::new("mixes", Slot::Chart(1.0));
    pub const DICE: Panel = Panel::new("dice", Slot::Chart(1.0));
}

/// The franchise's. LDA has no menu, and so does without the first three.
pub const PANELS: &[Panel] = &[
    panel::GROWTH,
    panel::DISHES,
    panel::MEASURES,
    panel::TEXT,
    panel::BAR,
    panel::ROLLS,
    panel::LIKELIHOOD,
    panel::MIXES,
    panel::DICE,
];
pub const LDA_PANELS: &[Panel] = PANELS.split_at(3).1;

pub const fn spec(
    name: &'static str,
    params: &'static [Param],
    panels: &'static [Panel],
    layers: &'static [Layer],
) -> Spec {
    let marks = &[MarkKind::Topic, MarkKind::Word, MarkKind::Document];
    Spec { name, params, panels, layers, marks, files: Some(Files::Texts) }
}

/// The place of `param` in `Setup::priors`.
pub fn prior(param: &Param) -> Option<usize> {
    [ALPHA, BETA, GAMMA].iter().position(|prior| prior.is(param))
}
