//! Ties the words around a figure to its picture: a name lights a mark, a part or a panel.

use super::Figure;
use crate::kit::*;

/// The room between a part and its ring.
const CLEARANCE: f64 = 4.0;

impl Figure {
    /// Lights what has that name for as long as the reader points at its word.
    pub fn light(&mut self, name: Option<&str>) {
        self.pointing.named = name.map(str::to_owned);
    }

    /// In the picture that was last painted. `None` if nothing there has that name.
    pub fn color_of(&self, name: &str) -> Option<Color> {
        let (pointing, theme) = (&self.pointing, self.look.theme);
        if let Some(part) = pointing.parts.iter().find(|part| part.name == name) {
            return Some(part.color);
        }
        let Some(mark) = Mark::read(name, self.spec().marks) else {
            return self.layout().1.iter().any(|panel| panel.name == name).then_some(theme.ink);
        };
        let offered = pointing.mark_colors.iter().find(|(known, _)| *known == mark);
        let usual =
            if mark.kind == MarkKind::Document { theme.ink } else { theme.series(mark.index) };
        Some(offered.map_or(usual, |&(_, color)| color))
    }

    pub(super) fn named_mark(&self) -> Option<Mark> {
        let mark = Mark::read(self.pointing.named.as_deref()?, self.spec().marks);
        mark.filter(|&mark| self.has_mark(mark))
    }

    pub(super) fn lit_mark(&self) -> Option<Mark> {
        let (named, kept) = (self.named_mark(), self.settings.highlight());
        [self.pointing.hovered, named, kept].into_iter().flatten().find(|&mark| self.has_mark(mark))
    }

    /// On the way to a step, nobody knows yet.
    pub(super) fn has_mark(&self, mark: Mark) -> bool {
        !self.timeline.has_arrived() || self.presentation().has_mark(mark)
    }

    pub(super) fn put_out_lost_highlight(&mut self) {
        if std::mem::take(&mut self.checks_highlight)
            && self.settings.highlight().is_some_and(|mark| !self.has_mark(mark))
        {
            let mut work = self.current();
            work.settings.clear(|param| param.is(&common::HIGHLIGHT));
            let _ = self.adopt(work);
        }
    }

    /// Rings the parts that have the lit name or, if none has, the panel.
    pub(super) fn ring_lit_parts(&self, frame: &mut Frame, page: Rect) {
        let Some(name) = self.pointing.named.as_deref() else { return };
        let parts = frame.parts.iter().filter(|part| part.name == name);
        let mut rings: Vec<_> = parts.map(|part| (part.rect, part.color)).collect();
        if rings.is_empty() {
            let panels = frame.panels.iter().filter(|(panel, _)| panel.name == name);
            rings.extend(panels.map(|&(_, rect)| (rect, frame.theme.ink)));
        }
        let opacity = frame.motion.ease_from(name, usize::MAX / 4, 0.0, 1.0);
        for (rect, color) in rings {
            let (wide, edge) = (rect.inset(-CLEARANCE), page.inset(1.0));
            let ring = wide.trimmed(
                (edge.y - wide.y).max(0.0),
                (wide.right() - edge.right()).max(0.0),
                (wide.bottom() - edge.bottom()).max(0.0),
                (edge.x - wide.x).max(0.0),
            );
            let corner = if rect.w == rect.h { ring.w } else { 9.0 };
            let ink = Ink::line(color.faded(opacity), 2.0).filled(color.faded(0.1 * opacity));
            frame.pen.rect(ring, corner, ink);
        }
    }
}
