//! What a scene declares once. Controls, attributes, links and the reference page come from it.

use super::{MarkKind, Param, Slot};
use serde::Serialize;

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    /// Must include a `Setting::speed`.
    pub params: &'static [Param],
    pub panels: &'static [Panel],
    pub layers: &'static [Layer],
    /// The kinds of thing that can be lit. `highlight="3"` names the third of the first kind.
    pub marks: &'static [MarkKind],
    pub files: Option<Files>,
}

/// A place in the figure, by the name that the `panels` attribute gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel {
    pub name: &'static str,
    pub slot: Slot,
    /// It is shown only if `panels` names it.
    pub is_on_request: bool,
}

impl Panel {
    pub const fn new(name: &'static str, slot: Slot) -> Self {
        Self { name, slot, is_on_request: false }
    }

    pub const fn on_request(self) -> Self {
        Self { is_on_request: true, ..self }
    }
}

/// Marks within a panel, by the name under which the `hide` attribute leaves them out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer(pub &'static str);

/// Which of the user's own files a scene reads.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Files {
    Table,
    Texts,
    /// Counts, labels or a text, whichever the file holds.
    Kinds,
}
