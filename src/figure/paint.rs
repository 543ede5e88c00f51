//! One picture of the figure, on any painter.

use super::{
    Figure,
    names::{FORMULA, SENTENCE, all_panels},
};
use crate::kit::*;
use crp_draw::{Painter, Shape, SvgPainter, layout::Layout};

impl Figure {
    /// With the panel in each of its rectangles.
    pub fn layout(&self) -> (Layout, Vec<Panel>) {
        let scene = self.presentation();
        let listed = self.settings.list(&common::PANELS);
        let is_shown = |&panel @ Panel { name, slot, is_on_request }: &Panel| match slot {
            Slot::Formula if self.look.viewport.presenting => true,
            _ if is_on_request => listed.contains(&name),
            // `none` hides all that stands around the large picture.
            Slot::Picture if listed == ["none"] => scene.shows(panel),
            _ if listed.is_empty() => scene.shows(panel),
            Slot::Chart(_) => listed.contains(&name),
            _ => listed.contains(&name) && scene.shows(panel),
        };
        let mut panels: Vec<_> = all_panels(self.spec()).filter(is_shown).collect();
        // A page that cannot grow sheds the charts that nobody asked for by name, from the last.
        let sheds = self.look.viewport.fills && listed.is_empty();
        loop {
            let slots: Vec<_> = panels.iter().map(|panel| panel.slot).collect();
            let layout = Layout::new(self.look.viewport, &slots);
            match slots.iter().rposition(|slot| matches!(slot, Slot::Chart(_))) {
                Some(last) if sheds && !layout.has_room_for_charts(&slots) => panels.remove(last),
                _ => return (layout, panels),
            };
        }
    }

    /// An export `is_opaque`, with a margin. Otherwise the host's own paper shows through.
    pub fn paint(&mut self, painter: &mut dyn Painter, is_opaque: bool) {
        let seconds = std::mem::take(&mut self.seconds_unpainted);
        let mut motion = std::mem::take(&mut self.motion);
        motion.begin(if self.look.reduces_motion { f64::INFINITY } else { seconds });
        if !self.timeline.has_arrived() {
            self.refine_view(&mut Budget::of_work(0));
        }

        let (theme, layout, panels) = (self.look.theme, self.layout().0, self.places(&mut motion));
        let (scene, hidden) = (self.presentation(), self.settings.list(&common::HIDE));
        let sheet = layout.page_with_margin();
        let mut frame = Frame {
            pen: Pen::new(painter, theme, layout.page),
            motion: &mut motion,
            theme,
            lang: self.look.lang,
            phase: self.phase(),
            is_racing: self.playback.is_racing(self.pace()),
            highlight: self.lit_mark(),
            named: self.named_mark(),
            pointer: self.pointing.at,
            grabs_touch: false,
            panels,
            hidden: self
                .spec()
                .layers
                .iter()
                .filter(|layer| hidden.contains(&layer.0))
                .copied()
                .collect(),
            spots: Vec::new(),
            parts: Vec::new(),
            mark_colors: Vec::new(),
            bars: 0,
            guessing: self.guessing(),
        };
        if is_opaque {
            frame.pen.rect(sheet.inset(-1.0), 0.0, theme.paper);
            frame.pen.painter.clip(Shape::Rect(layout.page, 0.0));
        }
        if let Some(rect) = frame.panel(FORMULA) {
            let formula = frame.say(scene.formula());
            frame.pen.paragraph(
                &formula,
                rect.trimmed(4.0, 0.0, 0.0, 0.0),
                Font::new(21.0, theme.ink).bold(),
            );
        }
        if let Some(rect) = frame.panel(SENTENCE) {
            let size = if rect.w < 480.0 { 14.0 } else { 17.0 };
            frame.pen.paragraph(
                &self.sentence,
                rect.trimmed(size - 14.0, 0.0, 0.0, 0.0),
                Font::new(size, theme.ink),
            );
        }
        scene.draw(&mut frame);
        drop(scene);
        self.ring_lit_parts(&mut frame, layout.page);
        if is_opaque {
            frame.pen.painter.unclip();
        }
        (self.pointing.parts, self.pointing.mark_colors) = (frame.parts, frame.mark_colors);
        (self.pointing.spots, self.pointing.grabs_touch) = (frame.spots, frame.grabs_touch);
        (self.motion, self.painted_revision) = (motion, Some(self.revision));
    }

    pub fn svg(&mut self) -> String {
        let layout = self.layout().0;
        let mut painter = SvgPainter::new(layout.page_with_margin(), layout.zoom, &self.sentence);
        self.paint(&mut painter, true);
        painter.finish()
    }
}
