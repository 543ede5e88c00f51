//! The large picture: the stick over the atoms of G and, once customers come, the urn's bar over
//! its own dishes. The stick never changes, and the urn's bar changes with every customer.

use super::{atoms, bars, shown::Shown, words};
use crate::scene::kit::*;

pub fn draw(frame: &mut Frame, shown: &Shown) {
    let Some(floor) = frame.floor("stick") else { return };
    let margin = (floor.w / 40.0).clamp(8.0, 18.0);
    let has_urn = frame.panel("urn").is_some();
    let share = frame.motion.ease("share of the floor", 0, if has_urn { 0.5 } else { 1.0 });
    let rows = floor.split_top(share * floor.h);
    let [upper, lower] =
        [rows.0, rows.1].map(|row| row.trimmed(0.7 * margin, margin, 0.3 * margin, margin));

    let has_customers = shown.scene.urn.seated() > 0;
    let title = say!(if has_customers { "sticks.from_g" } else { "sticks.stick" });
    let (track, plot) =
        draw_heading(frame, upper, title, words::leftover(shown.scene, shown.broken));
    let source = bars::stick(frame, track, shown);
    atoms::draw(frame, plot, shown, &shown.g, source);

    if has_urn && share < 0.52 {
        let wall = [rows.1.at(0.0, 0.0), rows.1.at(1.0, 0.0)];
        frame.pen.line(&wall, Ink::line(frame.theme.paper, 4.0));
        let tables = say!("table.count", count = shown.scene.urn.tables_after(shown.urn.seated));
        let (track, plot) = draw_heading(frame, lower, say!("sticks.from_urn"), tables);
        let source = bars::urn(frame, track, shown);
        atoms::draw(frame, plot, shown, &shown.urn, source);
    }
}

/// Unlike a chart's note, this one is never left out. Returns the bar's place, and the rest.
fn draw_heading(frame: &mut Frame, row: Rect, title: Message, note: Message) -> (Rect, Rect) {
    let (title, note) = (frame.say(title), frame.say(note));
    let font = Font::new(if row.w < 480.0 { 12.0 } else { 14.0 }, frame.theme.ink);
    let note =
        frame.pen.text(&note, point(row.right(), row.y + font.line_height() / 2.0), font.right());
    let height =
        frame.pen.paragraph(&title, row.trimmed(0.0, note.w + 10.0, 0.0, 0.0), font.bold());
    row.split_top(height).1.split_top((row.h * 0.25).clamp(40.0, bar::HEIGHT))
}
