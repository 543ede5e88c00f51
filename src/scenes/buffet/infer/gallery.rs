//! The pictures, as they are or rebuilt from their dishes, or else the tables of a mixture. Under
//! each stands its row of the matrix.

use super::{chain::Card, shown::Shown, tiles};
use crate::{
    kit::*,
    scenes::buffet::{
        dishes,
        spec::{Lens, layer},
    },
};
use itertools::Itertools;

const CAPTION: f64 = 24.0;
/// Under a picture, for its row of the matrix.
const CELLS: f64 = 16.0;
/// Under those, for a table's size.
const SIZE: f64 = 14.0;
const MOST_CELLS: usize = 6;

/// Squares in rows, each with `under` below it.
struct Shelves {
    area: Rect,
    size: f64,
    pitch: [f64; 2],
    columns: usize,
    capacity: usize,
}

impl Shelves {
    /// The largest squares of which `count` fit, but no smaller than `least`.
    fn new(area: Rect, side: usize, count: usize, least: f64, under: f64) -> Self {
        let widening = 1.0 + tiles::gap(side) as f64 / side as f64;
        let of_columns = |columns: usize| {
            let size = area.w / (columns as f64 * widening - widening + 1.0);
            let rows = ((area.h + 3.0) / (size + under)) as usize;
            Self {
                area,
                size,
                pitch: [size * widening, size + under],
                columns,
                capacity: columns * rows,
            }
        };
        let most = (area.w / (least * widening)).max(1.0) as usize;
        let fits = |it: &Self| it.capacity >= count && it.size <= 84.0;
        (most.min(8)..most).map(of_columns).find(fits).unwrap_or_else(|| of_columns(most))
    }

    fn square(&self, place: usize) -> Rect {
        let (column, row) = ((place % self.columns) as f64, (place / self.columns) as f64);
        let corner = self.area.at(0.0, 0.0).shifted(column * self.pitch[0], row * self.pitch[1]);
        Rect::new(corner.x, corner.y, self.size, self.size)
    }

    fn fill(&self, pen: &mut Pen, side: usize, pictures: &[Vec<Color>]) {
        for (row, pictures) in pictures.chunks(self.columns).enumerate() {
            tiles::draw_row(pen, self.square(row * self.columns), side, pictures);
        }
        for place in 0..pictures.len() {
            pen.rect(self.square(place), 0.0, Ink::line(pen.theme.line, 1.0));
        }
    }
}

pub fn draw(frame: &mut Frame, rect: Rect, shown: &Shown) {
    let (head, area) = rect.split_top(CAPTION);
    frame.name_part("gallery", area, frame.theme.ink);
    let caption = match shown.lens {
        Lens::Mixture => draw_tables(frame, area, shown),
        _ => draw_pictures(frame, area, shown),
    };
    let font = frame.pen.caption_font();
    frame.pen.label(&font.shortened(&frame.say(caption), head.w), head.at(0.0, 0.45), font);
}

/// The page that has the current picture. Returns its caption.
fn draw_pictures(frame: &mut Frame, area: Rect, shown: &Shown) -> Message {
    let (theme, side, count) = (frame.theme, shown.side(), shown.rows());
    let least = if area.w < 400.0 { 32.0 } else { 40.0 };
    let shelves = Shelves::new(area, side, count, least, CELLS);
    let current = shown.step.map(|step| step.row);
    let first = current.map_or(0, |row| row - row % shelves.capacity.max(1));
    let rows = first..count.min(first + shelves.capacity);
    let lit = frame.highlight.filter(|mark| mark.kind == MarkKind::Dish);
    let lit = lit.and_then(|mark| shown.cards.iter().find(|card| card.id == mark.index));

    let pixels = |row: usize| {
        let pixels = if shown.lens == Lens::Rebuilt {
            let cards = shown.cards.iter().filter(|card| card.takers.has(row));
            let features = cards.map(|card| (&card.mean[..], theme.series(card.id))).collect_vec();
            tiles::colored(theme, side * side, &features)
        } else {
            tiles::grey(theme, shown.chain.pictures.picture(row))
        };
        let opacity = if lit.is_some_and(|card| !card.takers.has(row)) { 0.22 } else { 1.0 };
        pixels.into_iter().map(|pixel| pixel.faded(opacity)).collect()
    };
    shelves.fill(&mut frame.pen, side, &rows.clone().map(pixels).collect_vec());
    let menu = shown.menu(MOST_CELLS);
    for row in rows.clone() {
        let (square, mark) =
            (shelves.square(row - first), Mark { kind: MarkKind::Row, index: row });
        draw_cells(frame, square, &menu, |card| card.takers.has(row));
        frame.spot(square, mark);
        if current == Some(row) || frame.highlight == Some(mark) {
            frame.pen.rect(square.inset(-1.5), 2.0, Ink::line(theme.ink, 2.0));
        }
    }
    if count == 1 {
        return say!("buffet.picture", number = count);
    }
    let key = if shown.lens == Lens::Rebuilt { "buffet.rebuilt" } else { "buffet.pictures" };
    say!(key, first = first + 1, last = rows.end.max(first + 1), count)
}

/// A dish keeps its place in every row, so colour is not the only cue.
fn draw_cells(frame: &mut Frame, square: Rect, menu: &[&Card], has: impl Fn(&Card) -> bool) {
    if !frame.shows(layer::MATRIX) {
        return;
    }
    let strip = Rect::new(square.x, square.bottom() + 2.5, square.w, 5.0);
    for (place, card) in menu.iter().enumerate().filter(|(_, card)| has(card)) {
        let color = dishes::color(frame, card.id);
        frame.pen.rect(strip.cell(place, menu.len().max(4), 1, 1.0), 0.0, color);
    }
}

/// Each table's mean, over the dishes that most of its pictures have. Returns the caption.
fn draw_tables(frame: &mut Frame, area: Rect, shown: &Shown) -> Message {
    let (side, count, menu) = (shown.side(), shown.rival.tables.len(), shown.menu(MOST_CELLS));
    if count == 0 {
        return say!("buffet.mixing");
    }
    let under = if area.h < 150.0 { CELLS } else { CELLS + SIZE };
    let shelves = Shelves::new(area, side, count, 22.0, under);
    // By how much is in them, so that they read from no shapes to all four.
    let tables = shown.rival.tables.iter();
    let tables = tables.sorted_by(|a, b| f64::total_cmp(&a.1.iter().sum(), &b.1.iter().sum()));
    let tables = tables.take(shelves.capacity).collect_vec();
    let pixels = tables.iter().map(|(_, mean)| tiles::grey(frame.theme, mean)).collect_vec();
    shelves.fill(&mut frame.pen, side, &pixels);
    for (place, (rows, _)) in tables.into_iter().enumerate() {
        let square = shelves.square(place);
        let takers = |card: &Card| rows.iter().filter(|&&row| card.takers.has(row)).count();
        draw_cells(frame, square, &menu, |card| 2 * takers(card) > rows.len());
        if under > CELLS {
            let (at, font) =
                (square.at(0.5, 1.0).shifted(0.0, CELLS + 1.0), frame.pen.caption_font());
            frame.pen.label(&format::count(rows.len() as u64), at, font.centered());
        }
    }
    say!(if under > CELLS { "buffet.tables_sized" } else { "buffet.tables" }, count)
}
