//! The dishes found so far, after the picture that is choosing among them.

use super::{chain::Card, shown::Shown, tiles};
use crate::{
    kit::*,
    scenes::buffet::{dishes, spec::layer},
};

const SMALLEST_TILE: f64 = 30.0;
const GAP: f64 = 12.0;
const LINE: f64 = 18.0;
/// The places taken by the picture with its sign, and by the count of the dishes not shown.
const PICTURE: f64 = 1.4;
const REST: f64 = 0.5;

/// Along the top of `floor`. Returns the rest.
pub fn draw(frame: &mut Frame, floor: Rect, shown: &Shown) -> Rect {
    let largest = (floor.h * 0.22).clamp(SMALLEST_TILE, 88.0);
    let height = frame.presence(layer::DISHES) * (largest + 2.0 * LINE + 4.0);
    let (band, rest) = floor.split_top(height);
    if !frame.shows(layer::DISHES) {
        return rest;
    }
    let row = chooser(frame, shown);
    let lead = if row.is_some() { PICTURE } else { 0.0 };
    let others = lead + 1.0 + REST;
    let menu = shown.menu(((band.w / (SMALLEST_TILE + GAP) - others) as usize).max(1));
    let pitch = (band.w / (menu.len() as f64 + others)).min(largest + GAP);
    let pitch = frame.motion.ease("menu pitch", 0, pitch);
    let lead = frame.motion.ease("menu lead", 0, lead);
    let tile = |place: f64| {
        let center =
            point(band.x + (place + 0.5) * pitch - GAP / 2.0 + 3.0, band.y + LINE + largest / 2.0);
        Rect::around(center, pitch - GAP, pitch - GAP)
    };
    if let Some(row) = row {
        let picture = tile(0.0);
        draw_picture(frame, picture, shown, row);
        let sign = picture.at(1.0, 0.5).shifted(0.2 * picture.w + 0.7 * GAP, 0.0);
        let font = Font::new((0.3 * picture.w).max(14.0), frame.theme.ink);
        frame.pen.label("≈", sign, font.bold().centered());
    }
    for (place, card) in menu.iter().enumerate() {
        let place = frame.motion.ease("menu place", card.id, place as f64);
        draw_card(frame, tile(lead + place), shown, card, row);
    }
    let spare = tile(lead + frame.motion.ease("menu end", 0, menu.len() as f64));
    if frame.shows(layer::NEW) {
        draw_spare(frame, spare, shown);
    }
    let count = shown.cards.len() - menu.len();
    if count > 0 && frame.shows(layer::NEW) {
        let wordings = [frame.say(say!("buffet.more", count)), format!("+{count}")];
        let (at, font) = (spare.at(1.0, 0.5).shifted(9.0, 0.0), frame.pen.caption_font());
        labels::first_fitting(&mut frame.pen, &wordings, band.right() + 8.0 - at.x, at, font);
    }
    frame.name_part("menu", Rect { w: spare.right() - band.x, ..band }, frame.theme.ink);
    rest
}

/// The picture that is choosing, over the dishes that there are.
pub fn draw_close_up(frame: &mut Frame, floor: Rect, shown: &Shown) {
    let (row, menu) =
        (chooser(frame, shown), shown.menu((floor.w / (2.0 * SMALLEST_TILE)) as usize));
    let side = (floor.w / menu.len().max(4) as f64 - GAP).min(0.27 * floor.h);
    let (stage, band) = floor.split_bottom(side + 2.0 * LINE + 4.0);
    if let Some(row) = row {
        let stage = stage.trimmed(LINE + 2.0, 0.0, 6.0, 0.0);
        let side = stage.h.min(stage.w / 2.0);
        draw_picture(frame, Rect::around(stage.center(), side, side), shown, row);
    }
    let band = Rect::around(band.center(), band.w.min(menu.len() as f64 * 1.6 * side), side);
    for (place, card) in menu.iter().enumerate() {
        let tile = Rect::around(band.cell(place, menu.len(), 1, 0.0).center(), side, side);
        draw_card(frame, tile, shown, card, row);
    }
    frame.name_part("menu", band, frame.theme.ink);
}

/// The lit picture, or else the last step's.
fn chooser(frame: &Frame, shown: &Shown) -> Option<usize> {
    let lit = frame.highlight.filter(|mark| mark.kind == MarkKind::Row).map(|mark| mark.index);
    lit.or(shown.step.map(|step| step.row))
}

fn above(tile: Rect) -> Point {
    tile.at(0.5, 0.0).shifted(0.0, -11.0)
}

fn below(tile: Rect) -> Point {
    tile.at(0.5, 1.0).shifted(0.0, 12.0)
}

fn draw_picture(frame: &mut Frame, tile: Rect, shown: &Shown, row: usize) {
    let theme = frame.theme;
    let pixels = tiles::grey(theme, shown.chain.pictures.picture(row));
    tiles::draw(&mut frame.pen, tile, shown.side(), &pixels, 1.0);
    frame.pen.rect(tile.inset(-1.0), 2.0, Ink::line(theme.ink, 1.5));
    frame.name_part("picture", tile.trimmed(0.0, 0.0, -0.1, 0.0), theme.ink);
    let font = Font::new(12.0, theme.ink).bold().centered();
    let names =
        [frame.say(say!("buffet.picture", number = row + 1)), format::count(row as u64 + 1)];
    labels::first_fitting(&mut frame.pen, &names, tile.w + GAP, above(tile), font);
}

/// It is faint unless the picture `row` has it.
fn draw_card(frame: &mut Frame, tile: Rect, shown: &Shown, card: &Card, row: Option<usize>) {
    let (theme, color) = (frame.theme, frame.theme.series(card.id));
    let is_asked = shown.asked() == Some(card.id);
    // The picture that is asked has given the dish up, until it answers.
    let asking = shown.step.filter(|_| is_asked && !shown.moment.is_revealed).map(|step| step.row);
    let is_had = row.map(|row| card.takers.has(row) && asking != Some(row));
    let strength = if is_had == Some(false) && !is_asked { 0.35 } else { 1.0 };
    let opacity = frame.motion.ease_from("card", card.id, 0.0, strength);
    let opacity = opacity * frame.opacity(dishes::mark(card.id));
    let pixels = tiles::colored(theme, card.mean.len(), &[(&card.mean, color)]);
    tiles::draw(&mut frame.pen, tile, shown.side(), &pixels, opacity);
    let edge = Ink::line(color.faded(opacity), 2.0);
    frame.pen.rect(
        tile.inset(-1.0),
        2.0,
        if is_had == Some(false) { edge.dashed(2, 5) } else { edge },
    );
    if is_asked {
        frame.pen.rect(tile.inset(-4.5), 5.0, Ink::line(theme.ink, 2.0));
    }
    frame.spot(tile, dishes::mark(card.id));

    let (font, room) = (frame.pen.caption_font().centered(), tile.w + GAP - 4.0);
    let names =
        [frame.say(say!("buffet.dish", number = card.id + 1)), notation::numbered(frame, card.id)];
    let named = font.colored(theme.legible(color)).bold();
    frame.pen.label(named.first_fitting(&names, room).unwrap_or_default(), above(tile), named);
    let count = card.takers.count() - usize::from(asking.is_some_and(|row| card.takers.has(row)));
    let counts = [frame.say(say!("buffet.in_pictures", count)), format::count(count as u64)];
    let form = usize::from(
        font.width(&frame.say(say!("buffet.in_pictures", count = shown.rows()))) > room,
    );
    frame.pen.label(&counts[form], below(tile), font);
}

fn draw_spare(frame: &mut Frame, tile: Rect, shown: &Shown) {
    let red = frame.theme.red;
    frame.pen.rect(tile, 3.0, Ink::line(red, 1.6).dashed(4, 5));
    if shown.step.is_some() && shown.asked().is_none() {
        frame.pen.rect(tile.inset(-4.5), 5.0, Ink::line(frame.theme.ink, 2.0));
    }
    let font = Font::new(12.0, red).centered();
    frame.pen.label(&frame.say(say!("buffet.new")), above(tile), font);
    let alpha = format::significant(shown.chain.features.alpha(), 2);
    // A learned α changes with every sweep.
    let labels = [notation::equation("α", &alpha), "α".into()];
    let labels = &labels[usize::from(frame.is_racing)..];
    labels::first_fitting(&mut frame.pen, labels, tile.w - 4.0, tile.center(), font.bold());
    frame.name_part("new", tile.trimmed(0.0, 0.0, -0.1, 0.0), red);
}
