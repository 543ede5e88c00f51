//! What line charts have in common.

use super::*;

/// The line of what theory expects, behind that of a run.
pub fn expected(theme: &Theme) -> Ink {
    Ink::line(theme.muted, 1.3).dashed(3, 4)
}

/// Names a line to the right of its `tip`, a little higher or lower if another's name is there.
pub fn name(pen: &mut Pen, name: &str, tip: Point, color: Color) {
    let font = Font::new(12.0, pen.theme.legible(color)).bold();
    [0.0, 6.0, -6.0, 12.5, -12.5].iter().any(|&down| pen.label(name, tip.shifted(7.0, down), font));
}

/// An axis's end, eased by ratio, as it may leap by powers of ten.
pub fn eased_end(frame: &mut Frame, name: &str, end: f64) -> f64 {
    libm::exp(frame.motion.ease(name, 0, libm::log(end)))
}
