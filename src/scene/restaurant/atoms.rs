//! Each table's share of the customers, standing on its dish over H.

use super::shown::Shown;
use crate::scene::kit::*;

/// When a new dish has fallen out of H's curve, and sets off for its table.
const FALLEN: f64 = beat::CHOSEN + 0.2;
/// So many of the tallest carry their table's number, as does the lit one.
const NUMBERED: usize = 6;

/// `table` is where a dish that was just drawn has to travel to.
pub fn draw(frame: &mut Frame, shown: &Shown, table: Option<Point>) {
    let base = shown.scene.base;
    let title = say!("restaurant.dishes", base = dishes::name(base));
    let Some(rect) = frame.titled("dishes", title, None) else { return };
    let share = |table: usize| f64::from(shown.count(table)) / f64::from(shown.seated().max(1));
    let tables = &shown.census.largest;
    let tallest = tables.iter().map(|&table| share(table)).fold(0.0, f64::max);
    let top =
        lines::eased_end(frame, "tallest atom", 1.18 * if tallest > 0.0 { tallest } else { 1.0 });
    let mut chart = Chart::over_ticks(rect, dishes::axis(base), Axis::linear(0.0, top));
    // The heights are the atoms', and would mislead if H stood there alone.
    match shown.seated() {
        0 => chart.area = chart.area.split_left(31.0).1,
        _ => chart = chart.with_y_ticks(&mut frame.pen),
    }
    dishes::draw_density(&mut frame.pen, &chart, base, frame.theme.shade);
    chart.x_ticks(&mut frame.pen, "θ");

    let mut heads = Vec::new();
    for &table in tables.iter().rev().filter(|&&table| shown.count(table) > 0) {
        let (id, mark) = (shown.room.openers()[table] as usize, Mark::table(table));
        let height = frame.motion.ease_from("atom", id, 0.0, share(table)).min(top);
        let [foot, head] = [0.0, height].map(|y| chart.at(dish_within(&chart, shown, table), y));
        let color = frame.theme.legible(shown.color(table)).faded(frame.opacity(mark));
        let (stalk, width) = (
            Rect::new(head.x, head.y, 0.0, foot.y - head.y),
            if tables.len() > 30 { 1.3 } else { 2.3 },
        );
        frame.pen.stem(foot, head, shown.color(table).faded(color.opacity()), width);
        frame.spot(stalk.inset(-7.0), mark);
        frame.pen.reserve(stalk);
        heads.push((table, head, color));
    }
    if let Some(seating) = shown.seating.filter(|seating| seating.opened && shown.is_pending) {
        draw_new_dish(frame, &chart, shown, seating.table, table);
    }
    let lit = heads.iter().find(|head| frame.highlight == Some(Mark::table(head.0)));
    for &(table, head, color) in lit.into_iter().chain(heads.iter().rev().take(NUMBERED)) {
        let name = frame.say(say!("table.short", number = table + 1));
        frame.pen.label(&name, head.shifted(0.0, -13.0), Font::new(12.0, color).bold().centered());
    }
}

fn dish_within(chart: &Chart, shown: &Shown, table: usize) -> f64 {
    shown.dish(table).clamp(chart.x.low(), chart.x.high())
}

/// It falls out of H's curve, then flies to the table's `place` in the room.
fn draw_new_dish(
    frame: &mut Frame,
    chart: &Chart,
    shown: &Shown,
    table: usize,
    place: Option<Point>,
) {
    if !frame.is_chosen() {
        return;
    }
    let (theme, dish) = (frame.theme, dish_within(chart, shown, table));
    let (source, foot) = (dishes::on_curve(chart, shown.scene.base, dish), chart.at(dish, 0.0));
    let mut at = source.toward(foot, frame.span(beat::CHOSEN, FALLEN));
    frame.pen.line(&[source, at], Ink::line(theme.red, 1.5).dashed(2, 4));
    if let Some(place) = place.filter(|_| frame.phase > FALLEN) {
        let bend = point(lerp(foot.x, place.x, 0.6), foot.y.min(place.y) - 40.0);
        at = foot.curve(bend, place, frame.span(FALLEN, beat::DONE));
    }
    frame.pen.circle(at, 7.0, Ink::line(theme.surface, 2.0).filled(shown.color(table)));
    let label = format!("θ = {}", shown.dish_text(table));
    frame.pen.label(&label, at.shifted(0.0, -17.0), Font::new(13.0, theme.ink).bold().centered());
}
