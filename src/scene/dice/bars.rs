//! More than three faces: a bar for each one's parameter, the prior's part under its rolls.

use super::{
    faces,
    shown::{self, Shown},
};
use crate::scene::kit::*;

/// The least width of a face that is drawn under its bar.
const PITCH: f64 = 27.0;
const WIDEST_BAR: f64 = 64.0;

pub fn draw(frame: &mut Frame, floor: Rect, shown: &Shown) {
    let (faces, floor) = (shown.counts.len(), floor.inset(14.0));
    let seen = shown::faces_seen(&shown.counts);
    let (title, note) = (say!("dice.bars"), say!("dice.seen", seen, faces));
    let rest = frame.pen.heading(floor, &frame.say(title), &frame.say(note));
    let key = match shown.prior.shapes.chunk_by(f64::eq).count() {
        1 => say!("dice.key_even", share = notation::weight(shown.prior.shapes[0])),
        _ => say!("dice.key_uneven"),
    };
    let (key, font) = (frame.say(key), frame.pen.caption_font());
    let used = frame.pen.paragraph(&key, rest.trimmed(-4.0, 0.0, 0.0, 0.0), font);

    let pitch = (rest.w - 32.0) / faces as f64;
    let size = if pitch >= PITCH { (pitch - 8.0).min(38.0) } else { 0.0 };
    // Room for the first few rolls, unless that would flatten a tiny prior to nothing.
    let tallest = shown.posterior.shapes.iter().copied().fold(0.0, f64::max);
    let top = frame.motion.ease("tallest", 0, tallest.max((4.0 * tallest).min(3.0)));
    let y = if top < 3.0 { Axis::linear(0.0, top) } else { Axis::whole(0.0, top) };
    let plot = rest.trimmed(used + 18.0, 0.0, (size - 12.0).max(0.0), 0.0);
    let chart = Chart::over_ticks(plot, Axis::whole(0.5, faces as f64 + 0.5), y)
        .with_y_ticks(&mut frame.pen);
    frame.zone(("bars", 0), chart.area.trimmed(0.0, 0.0, -20.0 - size, 0.0), chart, "pointer");
    if size == 0.0 {
        let caption = frame.say(say!("dice.axis"));
        chart.x_ticks(&mut frame.pen, &caption);
    }

    draw_prior(frame, &chart, shown);
    for face in 0..faces {
        if shown.counts[face] > 0 {
            draw_rolls(frame, &chart, shown, face);
        }
        if size > 0.0 {
            let center = chart.at(face as f64 + 1.0, 0.0).shifted(0.0, 8.0 + size / 2.0);
            faces::button(frame, center, size, face, shown);
        }
    }
    let latest = shown.roll.map(|roll| roll.face).filter(|&face| shown.is_latest(face, frame));
    for face in latest.into_iter().chain(shown::commonest(&shown.counts, 14)) {
        let (shape, is_latest) = (shown.posterior.shapes[face], Some(face) == latest);
        let text = match shown.counts[face] {
            _ if size > 0.0 => notation::weight(shape),
            0 => continue,
            _ => frame.say(say!("table.short", number = face + 1)),
        };
        let font = if is_latest { font.bold().colored(frame.theme.ink) } else { font };
        let top = chart.at(face as f64 + 1.0, shape.min(y.high()));
        frame.pen.label(&text, top.shifted(0.0, -11.0), font.centered());
    }
}

fn slimmed(bar: Rect) -> Rect {
    Rect::around(bar.center(), bar.w.clamp(3.0, WIDEST_BAR), bar.h)
}

/// Bars too thin to tell apart are drawn as one.
fn draw_prior(frame: &mut Frame, chart: &Chart, shown: &Shown) {
    let is_crowded = chart.area.w < 5.0 * shown.counts.len() as f64;
    let mut left = 0.5;
    for run in shown.prior.shapes.chunk_by(|left, right| is_crowded && left == right) {
        let bar = chart.bar(left, left + run.len() as f64, run[0]);
        let bar = if is_crowded { bar } else { slimmed(bar) };
        let bar = bar.trimmed((bar.h - 1.5).min(0.0), 0.0, 0.0, 0.0);
        frame.pen.rect(bar, 0.0, frame.theme.red.faded(if bar.h > 4.0 { 0.6 } else { 1.0 }));
        left += run.len() as f64;
    }
}

fn draw_rolls(frame: &mut Frame, chart: &Chart, shown: &Shown, face: usize) {
    let (x, prior) = (face as f64 + 1.0, shown.prior.shapes[face]);
    let count = frame.motion.ease_from("rolls", face, 0.0, shown.counts[face].into());
    let bar = slimmed(chart.bar(x - 0.5, x + 0.5, prior + count));
    let bar = bar.split_top(chart.y_of(prior) - bar.y - 1.0).0;
    let is_wide = bar.w > 12.0 && !shown.is_latest(face, frame);
    let color = shown.lit_color(face, frame).faded(if is_wide { 0.6 } else { 1.0 });
    frame.pen.rect(bar, 2.5, color);
    frame.pen.reserve(bar);
    if shown.is_latest(face, frame) {
        let newest = bar.split_top(bar.h.min(chart.area.h / chart.y.high())).0;
        frame.pen.rect(newest, 2.5, Ink::line(frame.theme.ink, 2.0));
    }
}
