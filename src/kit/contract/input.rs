//! What can be pointed at in a picture, and what a scene may do about it.

use super::{Action, Change, Chart, Color, Link, Mark, Param, Rect, Setting};
use serde::Serialize;

/// A kind of place that takes presses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone(pub &'static str);

impl Setting<Action> {
    /// An action's button is a tap on this zone, which the picture may have too.
    pub const fn zone(&self) -> Zone {
        Zone(self.param.name)
    }
}

/// By its name in CSS.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Cursor {
    Default,
    Pointer,
    Grab,
    Crosshair,
    Cell,
    EwResize,
    Move,
}

impl Cursor {
    /// It marks something small, so a finger that comes down there means to drag, not to scroll.
    pub fn is_for_handle(self) -> bool {
        matches!(self, Self::EwResize | Self::Move)
    }
}

/// A part of the picture that answers the pointer. Of those that overlap, the last drawn does.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub rect: Rect,
    pub target: Target,
}

#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// Hovering lights it, and a tap keeps it lit.
    Mark(Mark),
    /// Presses go to `Controls::respond`, in the chart's coordinates.
    Zone { zone: Zone, index: usize, chart: Chart, cursor: Cursor },
    /// A segment of the probability bar, while "Guess first" holds the step.
    Guess(Guess),
}

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub segment: usize,
    pub probability: f64,
    pub is_right: bool,
    /// It was more probable than what came up.
    pub was_likelier: bool,
}

/// Where the reader stands with a guess at this step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guessing {
    Off,
    Open,
    /// With the index of her segment.
    Made(usize),
}

/// A piece of the picture that the words around it can point at.
#[derive(Clone, Debug)]
pub struct Part {
    pub name: String,
    pub rect: Rect,
    pub color: Color,
}

/// A finger that scrolls the page sends `Down` too, so act on `Tap` unless the frame grabs touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Down,
    Drag,
    /// The end of a drag.
    Drop,
    /// Up, close to where it went down.
    Tap,
}

#[derive(Clone, Copy, Debug)]
pub struct Gesture {
    pub press: Press,
    /// The zone that the press began in.
    pub zone: Zone,
    pub index: usize,
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Debug)]
pub enum Response {
    /// Logs a change at this step.
    Edit(Change),
    /// Sets a parameter, as its control would.
    Set(Param, String),
    /// Takes one step, animated. After an `Edit`, this is how a click chooses the next outcome.
    Step,
    Seek(u64),
    /// Opens the reader at a page of `Report::readable`.
    Read(Link),
}

impl Response {
    pub fn set(param: &Param, text: &str) -> Self {
        Self::Set(*param, text.into())
    }

    pub fn choose<T: Into<&'static str>>(setting: &Setting<T>, choice: T) -> Self {
        Self::set(setting, choice.into())
    }
}
