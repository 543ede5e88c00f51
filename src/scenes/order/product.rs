//! The large picture: the queue with a fraction under each customer, and the same terms sorted.

use super::{
    result,
    shown::Shown,
    spec::{CARD, FOLDED_CARD, SHUFFLE, layer, panel},
    words,
};
use crate::kit::*;

const HEADING: f64 = 20.0;
const SHORT_QUEUE: usize = 6;
const NARROWEST_COLUMN: f64 = 35.0;
const WIDEST_COLUMN: f64 = 120.0;
/// Below this width the row of controls has no room for "Shuffle", so the picture has it.
const NARROW: f64 = 520.0;

/// A column for each customer, folded into two rows where one is too narrow.
#[derive(Clone, Copy)]
struct Grid {
    area: Rect,
    columns: usize,
    rows: usize,
    /// The height of a numerator or a denominator.
    line: f64,
    font: Font,
    /// Of all that the grid holds, as its layer comes or goes.
    presence: f64,
    /// The columns share one stroke, so a sum under it needs brackets.
    is_one_fraction: bool,
}

impl Grid {
    fn new(area: Rect, shown: &Shown, ink: Color) -> Self {
        let (customers, small) = (shown.queue.len(), Font::new(12.0, ink).bold().centered());
        let width = |term| small.width(&shown.term(term)) + 10.0;
        let widest = (shown.factors.iter())
            .fold(0.0, |widest, factor| width(factor.above).max(width(factor.below)).max(widest));
        let rows = 1 + usize::from(area.w / (customers as f64) < widest.max(NARROWEST_COLUMN));
        let columns = customers.div_ceil(rows);
        let pitch = (area.w / columns as f64).min(WIDEST_COLUMN);
        // A short queue has room for larger type.
        let (share, most) = if customers <= SHORT_QUEUE { (13.0, 34.0) } else { (14.0, 27.0) };
        let line = ((area.h - 60.0) / share).clamp(16.0, most);
        let size = (0.66 * line).min(12.0 * pitch / (widest + 6.0));
        let area = Rect::around(area.center(), pitch * columns as f64, area.h);
        let font = small.sized(size);
        Self { area, columns, rows, line, font, presence: 1.0, is_one_fraction: false }
    }

    /// Of rows that are this many `lines` high.
    fn height(&self, lines: f64) -> f64 {
        self.rows as f64 * (lines * self.line + 4.0)
    }

    fn cell(&self, place: usize) -> Rect {
        self.area.cell(place, self.columns, self.rows, 0.0)
    }

    /// The middle of a fraction's stroke, which stands at the foot of its cell.
    fn stroke(&self, place: usize) -> Point {
        self.cell(place).at(0.5, 1.0).shifted(0.0, -self.line - 1.0)
    }
}

/// The place in the queue that a dragged card is over.
pub fn place_under(gesture: &Gesture, customers: usize) -> usize {
    let rows = 1 + usize::from(gesture.zone == FOLDED_CARD);
    let columns = customers.div_ceil(rows);
    let index = |share: f64, count: usize| ((share * count as f64) as usize).min(count - 1);
    (index(1.0 - gesture.y, rows) * columns + index(gesture.x, columns)).min(customers - 1)
}

/// Returns the place for the room, above the product, if there is one.
pub fn draw(frame: &mut Frame, floor: Rect, shown: &Shown) -> Option<Rect> {
    let area = floor.inset((floor.w / 50.0).clamp(6.0, 14.0));
    let grid = Grid::new(area, shown, frame.theme.ink);
    let [queued, factored, sorting, totalled] =
        [layer::QUEUE, layer::FACTORS, layer::SORTED, layer::RESULT].map(|it| frame.presence(it));
    let links = if grid.rows == 1 { 1.1 * grid.line } else { 0.0 };
    let (sorted_height, queue_height) = (grid.height(2.0), grid.height(3.3));
    let result_height = 2.2 * grid.line;
    // Each part takes its share of the height as it fades in.
    let queue_takes = queued * (HEADING + queue_height - (1.0 - factored) * 1.8 * grid.line);
    let sorted_takes = sorting * (links + HEADING + sorted_height);
    let spare = area.h - queue_takes - sorted_takes - totalled * (5.0 + result_height);
    let has_room = frame.panel(panel::ROOM).is_some() && grid.rows == 1 && spare > 44.0;
    let room = Rect { h: if has_room { spare } else { spare / 2.0 }, ..area };
    let rows = |y, h, presence| Grid { area: Rect { y, h, ..grid.area }, presence, ..grid };
    let queue = rows(room.bottom() + HEADING, queue_height, queued);
    let sorted = rows(queue.area.bottom() + links + HEADING, sorted_height, sorting);
    let sorted = Grid { is_one_fraction: true, ..sorted };
    let result =
        Rect { y: room.bottom() + queue_takes + sorted_takes + 5.0, h: result_height, ..area };

    if sorting > 0.0 {
        draw_sorted(frame, area, shown, &queue, &sorted);
    }
    if queued > 0.0 {
        draw_queue(frame, area, shown, &queue, floor.w < NARROW);
    }
    if totalled > 0.0 {
        result::draw(frame, result, shown, grid.line, totalled);
    }
    has_room.then_some(room)
}

fn draw_queue(frame: &mut Frame, mut area: Rect, shown: &Shown, grid: &Grid, is_narrow: bool) {
    let has_hints = frame.shows(layer::HINTS);
    if is_narrow && has_hints {
        area.w -= draw_shuffle(frame, point(area.right(), grid.area.y - HEADING / 2.0 - 2.0));
    }
    draw_heading(frame, area, grid, say!(if has_hints { "order.queue" } else { "order.arrival" }));
    for place in 0..shown.queue.len() {
        draw_card(frame, shown, place, grid);
        draw_terms(frame, shown, place, grid, place, "numerator");
        let half = grid.cell(place).w / 2.0;
        draw_stroke(frame, shown, place, grid, 0.62 * half, &[0.0]);
    }
}

/// The same terms as one long fraction.
fn draw_sorted(frame: &mut Frame, area: Rect, shown: &Shown, queue: &Grid, grid: &Grid) {
    for place in (0..shown.queue.len()).filter(|_| grid.rows == 1) {
        draw_link(frame, shown, place, queue, grid);
    }
    draw_heading(frame, area, grid, say!("order.sorted"));
    for place in 0..shown.queue.len() {
        draw_terms(frame, shown, place, grid, shown.sorted_place(place), "sorted numerator");
        draw_stroke(frame, shown, place, grid, grid.cell(place).w / 2.0, &[-0.55, 0.55]);
    }
}

fn draw_heading(frame: &mut Frame, area: Rect, grid: &Grid, heading: Message) {
    let (text, font) = (
        frame.say(heading),
        Font::new((0.5 * grid.line).min(14.0), frame.theme.muted.faded(grid.presence)),
    );
    let anchor = point(grid.area.x + 4.0, grid.area.y - HEADING / 2.0);
    labels::on_patch(
        &mut frame.pen,
        &text,
        anchor,
        font,
        area,
        frame.theme.floor.faded(0.85 * grid.presence),
    );
}

/// Returns the width that it takes.
fn draw_shuffle(frame: &mut Frame, right: Point) -> f64 {
    let label = frame.say(say!("order.param.shuffle"));
    let font = Font::new(12.0, frame.theme.paper).bold().centered();
    let width = font.width(&label) + 14.0;
    let button = Rect::around(right.shifted(-width / 2.0, 0.0), width, HEADING);
    frame.pen.rect(button, 7.0, frame.theme.ink);
    frame.pen.text(&label, button.center(), font);
    frame.button((SHUFFLE.zone(), 0), button.trimmed(-22.0, -6.0, -2.0, -6.0));
    width + 6.0
}

/// A customer and their table, to be dragged along the queue.
fn draw_card(frame: &mut Frame, shown: &Shown, place: usize, grid: &Grid) {
    let (customer, table, cell) =
        (shown.queue[place], shown.factors[place].table, grid.cell(place));
    let center =
        frame.motion.ease_point("card", customer, cell.at(0.5, 0.0).shifted(0.0, 0.6 * grid.line));
    let card = Rect::around(center, cell.w * 0.94 - 1.0, 1.1 * grid.line);
    let (theme, opacity) = (frame.theme, grid.presence * shown.opacity(frame, place));
    let is_focus = shown.focus == Some(place);
    let color = theme.series(table).faded(opacity);
    let fill = if is_focus { color } else { theme.surface.faded(opacity) };
    frame.pen.rect(card, card.h / 2.0, Ink::line(color, 2.0).filled(fill));

    let font = Font::new(0.48 * grid.line, theme.on(fill).faded(opacity)).bold().centered();
    let (letter, number) = (words::letter(customer), notation::numbered(frame, table));
    let name = frame.say(say!("table.name", number = table + 1));
    let wordings = [
        format!("{letter} · {name}"),
        format!("{letter} → {number}"),
        format!("{letter} {number}"),
        letter.into(),
    ];
    let wordings = &wordings[usize::from(card.w < 84.0)..];
    labels::first_fitting(&mut frame.pen, wordings, card.w - 3.0, center, font);
    frame.name_part(letter, card, theme.series(table));
    if frame.shows(layer::HINTS) {
        let unit = Axis::linear(0.0, 1.0);
        let zone = ([CARD, FOLDED_CARD][grid.rows - 1], customer);
        frame.zone(zone, cell, Chart { area: grid.area, x: unit, y: unit }, Cursor::Grab);
    }
}

/// The denominator in `place`, and its numerator as a chip that slides to the column `column`.
/// Denominators never fall from one customer to the next, so they are sorted as they stand.
fn draw_terms(
    frame: &mut Frame,
    shown: &Shown,
    place: usize,
    grid: &Grid,
    column: usize,
    name: &str,
) {
    let (theme, factor) = (frame.theme, shown.factors[place]);
    let opacity = grid.presence * shown.factor_opacity(frame, place);
    let font = grid.font.bold_if(shown.focus == Some(place));
    let is_hidden = shown.is_walking && font.bold && !frame.is_chosen();
    let below = match shown.term(factor.below) {
        _ if is_hidden && shown.is_asking => "?".into(),
        sum if grid.is_one_fraction && sum.contains('+') => format!("({sum})"),
        term => term,
    };
    let foot = grid.stroke(place).shifted(0.0, 0.55 * grid.line);
    frame.pen.text(&below, foot, font.colored(theme.ink.faded(opacity)));

    let at = grid.stroke(column).shifted(0.0, -0.55 * grid.line);
    let at = frame.motion.ease_point(name, shown.sorted_place(place), at);
    let text = if is_hidden { "?".into() } else { shown.term(factor.above) };
    let color = numerator_color(theme, shown, place);
    let fill = if font.bold { color } else { theme.tint(color) };
    let chip =
        Rect::around(at, (grid.font.width(&text) + 7.0).max(1.3 * grid.line), grid.line - 3.0);
    frame.pen.rect(chip, 5.0, fill.faded(opacity));
    frame.pen.text(&text, at, grid.font.colored(theme.on(fill).faded(opacity)));
    if factor.company == 0 {
        frame.name_part("new", chip, theme.red);
    }
    frame.name_part("denominators", Rect::around(foot, chip.w, chip.h), theme.ink);
}

fn numerator_color(theme: &Theme, shown: &Shown, place: usize) -> Color {
    let factor = shown.factors[place];
    if factor.company == 0 { theme.red } else { theme.series(factor.table) }
}

/// A stroke that reaches `half` either way, with a × before it at each of `signs` lines down.
fn draw_stroke(
    frame: &mut Frame,
    shown: &Shown,
    place: usize,
    grid: &Grid,
    half: f64,
    signs: &[f64],
) {
    let opacity = grid.presence * frame.presence(layer::FACTORS);
    if opacity == 0.0 || (shown.is_to_come(place) && !frame.shows(layer::LATER)) {
        return;
    }
    let (center, theme) = (grid.stroke(place), frame.theme);
    result::draw_stroke(&mut frame.pen, center, half, theme.ink.faded(opacity), 1.3);
    // The factors become a product once there is a result, or they are sorted.
    let multiplied = frame.presence(layer::RESULT).max(frame.presence(layer::SORTED));
    let color = theme.muted.faded(opacity * multiplied);
    for lines in signs.iter().filter(|_| !place.is_multiple_of(grid.columns)) {
        let at = center.shifted(-grid.cell(place).w / 2.0, lines * grid.line);
        frame.pen.label("×", at, Font::new(0.5 * grid.line, color).centered());
    }
}

/// From a factor towards where its numerator stands once sorted, stopping short of the heading.
fn draw_link(frame: &mut Frame, shown: &Shown, place: usize, queue: &Grid, sorted: &Grid) {
    let column = shown.sorted_place(place);
    let from = frame.motion.ease_point("link", column, queue.cell(place).at(0.5, 1.0));
    let to = sorted.cell(column).at(0.5, 0.0).shifted(0.0, -HEADING);
    let path = |share: f64| point(lerp(from.x, to.x, smooth(share)), lerp(from.y, to.y, share));
    let strength = if shown.focus == Some(place) { 1.0 } else { 0.4 };
    let opacity = strength * sorted.presence * shown.factor_opacity(frame, place);
    let color = numerator_color(frame.theme, shown, place).faded(opacity);
    frame.pen.line(&lines::trace(&path), Ink::line(color, 1.0 + strength));
}
