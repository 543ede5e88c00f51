//! What a reader can set, see and do.

use crate::kit::*;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

pub const ALPHA: Setting<f64> = Setting::alpha("1");
pub const DISCOUNT: Setting<f64> = Setting::discount();
pub const SEATING: Setting<String> =
    Setting::text("seating", "1,1,2,1,3,2,1,2").effect(Effect::Data).in_row();
pub const RULE: Setting<RuleName> = Setting::choice("rule").in_row();
pub const SHUFFLE: Setting<Action> = Setting::action("shuffle").in_row();
const SPEED: Setting<Option<f64>> = Setting::speed("0.6", 4.0).place(Place::More);

/// A customer's card, in a queue of one row or of two.
pub const CARD: Zone = Zone("card");
pub const FOLDED_CARD: Zone = Zone("folded card");

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum RuleName {
    Restaurant,
    Uniform,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    Shuffle([f64; 0]),
    /// A customer and a place, from 0.
    Move([f64; 2]),
    /// Ends a drag, whose moves count as one.
    Release([f64; 0]),
}

pub mod panel {
    use crate::kit::*;

    pub const PRODUCT: Panel = Panel::new("product", Slot::Picture);
    pub const ROOM: Panel = Panel::new("room", Slot::Part);
    pub const BAR: Panel = Panel::new("bar", bar::PANEL);
    pub const PATHS: Panel = Panel::new("paths", Slot::Chart(1.0));
    pub const TIES: Panel = Panel::new("ties", Slot::Chart(1.3));
}

pub mod layer {
    use crate::kit::*;

    pub const QUEUE: Layer = Layer("queue");
    pub const FACTORS: Layer = Layer("factors");
    /// The factors of those who have yet to arrive, and their figures in the room.
    pub const LATER: Layer = Layer("later");
    pub const SORTED: Layer = Layer("sorted");
    pub const RESULT: Layer = Layer("result");
    /// Without them, terms are worked out: 3 for α+2.
    pub const SYMBOLS: Layer = Layer("symbols");
    /// The invitations to drag and to shuffle. Without them, the cards stay put.
    pub const HINTS: Layer = Layer("hints");

    pub const ALL: &[Layer] = &[QUEUE, FACTORS, LATER, SORTED, RESULT, SYMBOLS, HINTS];
}

pub const SPEC: Spec = Spec {
    name: "order",
    params: &[ALPHA.param, SPEED.param, SHUFFLE.param, RULE.param, SEATING.param, DISCOUNT.param],
    panels: &[panel::PRODUCT, panel::ROOM, panel::BAR, panel::PATHS, panel::TIES],
    layers: layer::ALL,
    marks: &[MarkKind::Table],
    files: None,
};
