//! One picture being drawn: the pen, the panels, and how far the current step has played.

use super::{
    Axis, Chart, Color, Cursor, Guessing, Lang, Layer, Mark, Message, Panel, Part, Pen, Point,
    Rect, Spot, Target, Theme, Zone, smooth,
};
use crp_draw::Motion;

/// The moments of a step's animation, as values of `Frame::phase`.
pub mod beat {
    /// The probabilities are shown. "Guess first" holds the step here.
    pub const SHOWN: f64 = 0.18;
    /// The marker has fallen. Nothing may give the outcome away before.
    pub const CHOSEN: f64 = 0.36;
    /// What was chosen has happened.
    pub const DONE: f64 = 0.88;
}

pub struct Frame<'a> {
    pub pen: Pen<'a>,
    pub motion: &'a mut Motion,
    pub theme: &'static Theme,
    pub lang: Lang,
    /// How far the last step's animation has played, from 0 to 1. The state is already past it.
    pub phase: f64,
    /// Steps go by too fast to follow, so marking the current one would only flicker.
    pub is_racing: bool,
    pub highlight: Option<Mark>,
    /// What a lesson's word points at. A picture with pages turns to it.
    pub named: Option<Mark>,
    /// Where the mouse is, or a finger while it is down.
    pub pointer: Option<Point>,
    /// Set this while a finger on the picture should draw rather than scroll.
    pub grabs_touch: bool,
    pub panels: Vec<(Panel, Rect)>,
    /// The layers that are left out.
    pub hidden: Vec<Layer>,
    pub spots: Vec<Spot>,
    pub parts: Vec<Part>,
    /// For the words that name a mark, where the palette's order would give another colour.
    pub mark_colors: Vec<(Mark, Color)>,
    /// How many probability bars are drawn so far, which tells their segments apart as they ease.
    pub bars: usize,
    /// The first bar that shows a choice takes it.
    pub guessing: Guessing,
}

impl Frame<'_> {
    /// Where the panel goes, if it is shown.
    pub fn panel(&self, panel: Panel) -> Option<Rect> {
        self.panels.iter().find(|(known, _)| *known == panel).map(|&(_, rect)| rect)
    }

    pub fn shows(&self, layer: Layer) -> bool {
        !self.hidden.contains(&layer)
    }

    /// How opaque to draw `layer`, as it fades in or out.
    pub fn presence(&mut self, layer: Layer) -> f64 {
        let target = f64::from(u8::from(self.shows(layer)));
        self.motion.ease(layer.0, usize::MAX / 2, target)
    }

    /// The large picture's panel, with its floor painted.
    pub fn floor(&mut self, panel: Panel) -> Option<Rect> {
        let rect = self.panel(panel)?;
        self.pen.rect(rect, 14.0, self.theme.floor);
        Some(rect)
    }

    /// What is left of a panel under its title, if it is shown.
    pub fn titled(&mut self, panel: Panel, title: Message, note: Option<Message>) -> Option<Rect> {
        let note = note.map(|note| self.say(note)).unwrap_or_default();
        Some(self.pen.heading(self.panel(panel)?, &self.say(title), &note))
    }

    pub fn say(&self, message: Message) -> String {
        self.lang.say(&message)
    }

    /// Eased progress, from 0 to 1, through a part of the step's animation.
    pub fn span(&self, from: f64, to: f64) -> f64 {
        smooth((self.phase - from) / (to - from))
    }

    pub fn is_chosen(&self) -> bool {
        self.phase >= beat::CHOSEN
    }

    pub fn is_done(&self) -> bool {
        self.phase >= beat::DONE
    }

    /// How opaque to draw `mark`: faint while another of its kind is lit.
    pub fn opacity(&mut self, mark: Mark) -> f64 {
        let is_dim = self.highlight.is_some_and(|lit| lit.kind == mark.kind && lit != mark);
        self.motion.ease(mark.kind.name(), !mark.index, if is_dim { 0.22 } else { 1.0 })
    }

    /// Pointing at `rect` lights `mark`.
    pub fn spot(&mut self, rect: Rect, mark: Mark) {
        self.spots.push(Spot { rect, target: Target::Mark(mark) });
    }

    /// Lets a lesson's words take `color` and ring `rect`. A square gets a round ring.
    pub fn name_part(&mut self, name: &str, rect: Rect, color: Color) {
        self.parts.push(Part { name: name.into(), rect, color });
    }

    /// Presses on `rect` reach the scene in the coordinates of `chart`.
    pub fn zone(&mut self, (zone, index): (Zone, usize), rect: Rect, chart: Chart, cursor: Cursor) {
        self.spots.push(Spot { rect, target: Target::Zone { zone, index, chart, cursor } });
    }

    pub fn button(&mut self, zone: (Zone, usize), rect: Rect) {
        let unit = Axis::linear(0.0, 1.0);
        self.zone(zone, rect, Chart { area: rect, x: unit, y: unit }, Cursor::Pointer);
    }
}
