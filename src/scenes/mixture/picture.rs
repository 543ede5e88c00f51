//! The large picture: the points, their tables, and the one point that is moving.

use super::{
    badges, border, charts,
    dataset::Origin,
    density, dots,
    plot::Plot,
    pointed::{self, RowCard},
    room::Room,
    run::Move,
    shown::{Shown, mark},
    space::{Blob, held},
    spec::{BRUSH, Brush, Lens, SHEET, layer, panel},
};
use crate::kit::*;
use crp_model::mixture::{Regroup, Triangle};

/// A table with less than this share of its group is drawn faintly.
const MAIN_SHARE: f64 = 0.2;

/// Returns the point that the reader is pointing at, or has lit.
pub fn draw(frame: &mut Frame, shown: &Shown) -> Option<usize> {
    let floor = frame.floor(panel::POINTS)?;
    let (area, scene) = (border::draw(frame, floor, shown), shown.scene);
    let (brush, can_paint) = (shown.settings.get(&BRUSH), scene.can_paint(shown.settings));
    if scene.chain().is_some() {
        let cursor = match brush {
            _ if !can_paint => Cursor::Default,
            Brush::Erase => Cursor::Cell,
            _ => Cursor::Crosshair,
        };
        let unit = Axis::linear(0.0, 1.0);
        frame.zone((SHEET, 0), area, Chart { area, x: unit, y: unit }, cursor);
        frame.grabs_touch =
            can_paint && (brush != Brush::Click || scene.data.origin == Origin::Blank);
    }
    let plot = match scene.data.space.is_line() {
        true => density::draw(frame, shown, area),
        false => Plot { area, rug: None, unit_height: 0.0 },
    };

    if shown.ids.is_empty() {
        draw_invitation(frame, plot.area, shown);
    }
    let (side, foot) = if shown.plane.pair.is_some() { (-4f64, 0.0) } else { (-16.0, -6.0) };
    frame.pen.painter.clip(Shape::Rect(area.trimmed(-4.0, side.min(-8.0), foot, side), 0.0));
    let has_ghosts = frame.shows(layer::EARLIER)
        && (shown.lens == Lens::Draw || (shown.lens == Lens::Estimate && plot.rug.is_none()));
    for ghost in shown.findings.filter(|_| has_ghosts).map_or(&[][..], |found| &found.ghosts) {
        plot.outline(&mut frame.pen, ghost, Ink::line(frame.theme.muted.faded(0.17), 1.0));
    }
    let has_menu = frame.panel(panel::MENU).is_some();
    let offered = frame.motion.ease("menu", 0, has_menu.into());
    if offered > 0.0 {
        charts::base_draws(frame, &plot, shown, offered);
        frame.name_part("menu", area, frame.theme.red);
    }
    let room = Room::new(frame, &plot, shown);
    let outlined = draw_outlines(frame, &plot, shown, &room);
    frame.pen.painter.unclip();

    let places = shown.drawn.iter().zip(&shown.shares);
    let mut places: Vec<_> = places.map(|(&point, &it)| plot.place(held(it), point)).collect();
    room.draw(frame, &plot, shown, &mut places);
    let pointed = pointed::find(frame, shown, area, &places);
    let card = pointed.map(|point| RowCard::new(frame, &plot, shown, point, floor));
    dots::draw(frame, &plot, shown, floor, &places);
    let mover = shown.moving.and_then(|moving| draw_pulls(frame, &plot, shown, moving));
    badges::draw_regroupings(frame, &plot, shown, &outlined);
    if frame.shows(layer::NAMES) {
        badges::draw_numbers(frame, &plot, shown, &outlined);
        badges::draw_strays(frame, &plot, shown);
        badges::draw_bearings(frame, area, shown, &places);
    }
    if let Some((moving, at)) = shown.moving.zip(mover) {
        let seated = shown.outline_color(moving.step.table, frame.theme);
        let halo = frame.theme.ink.mixed(seated, frame.span(beat::CHOSEN, beat::DONE));
        frame.pen.circle(at, 13.0, halo.faded(0.3));
        frame.pen.circle(at, 6.0, Ink::line(frame.theme.surface, 2.0).filled(frame.theme.ink));
        frame.name_part("point", Rect::around(at, 26.0, 26.0), frame.theme.ink);
    }
    card.into_iter().for_each(|card| card.draw(frame));
    pointed
}

fn draw_invitation(frame: &mut Frame, area: Rect, shown: &Shown) {
    if shown.scene.chain().is_some() {
        let font = Font::new(15.0, frame.theme.muted).centered();
        frame.pen.text(&frame.say(say!("mixture.paint_here")), area.center(), font);
    } else {
        let labels = [frame.say(say!("table.new")), "α".into()];
        furniture::new_table(&mut frame.pen, area.center(), (area.h / 3.0).min(52.0), &labels);
    }
}

/// Returns the blobs that have an outline, where they are this frame. A table that splits off
/// slides out of its parent, and one that merges slides into its host and fades.
fn draw_outlines(frame: &mut Frame, plot: &Plot, shown: &Shown, room: &Room) -> Vec<Blob> {
    // An oval over a category's answers would mean nothing.
    let mut axes = shown.plane.pair.into_iter().flatten().flatten();
    let are_numbers = axes.all(|column| column < shown.scene.data.space.dims());
    let strength =
        frame.presence(layer::OUTLINES) * frame.motion.ease("ovals", 0, are_numbers.into());
    let mut blobs = Blob::largest(shown.outlined());
    let count = blobs.len();
    for change in shown.regroupings.iter().filter(|change| change.kind == Regroup::Merge) {
        if let (Some(&host), None) = (shown.table(change.tables[0]), shown.table(change.tables[1]))
        {
            blobs.push(Blob { id: change.tables[1], ..host });
        }
    }
    for (rank, blob) in blobs.iter_mut().enumerate() {
        let split = shown.regroupings.iter().find(|change| change.tables[1] == blob.id);
        let speck = Blob { root: Triangle { xx: 1e-3, yx: 0.0, yy: 1e-3 }, ..*blob };
        let parent = split.and_then(|change| shown.table(change.tables[0]));
        *blob = room.shape(&eased(frame, parent.unwrap_or(&speck), blob));
        let presence = f64::from(rank < count);
        let presence = frame.motion.ease_from("presence", blob.id as usize, 0.0, presence);
        let owner = shown.owner(blob.id);
        let color = shown.color(owner, frame.theme);
        frame.mark_colors.push((mark(owner), color));
        let color = color.faded(strength * presence * frame.opacity(mark(owner)));
        // A generated table's shape is known, however few sit there.
        let is_guessed = blob.is_small() && shown.scene.chain().is_some();
        let whole = Blob::find(&shown.blobs, owner).map_or(f64::INFINITY, |it| it.size.into());
        let is_minor = shown.lens == Lens::Estimate && f64::from(blob.size) < MAIN_SHARE * whole;
        let ink = match plot.rug {
            // The fit to a few points of many columns is a needle that says nothing.
            _ if is_minor && blob.is_small() && !shown.scene.data.space.is_flat() => continue,
            _ if is_minor => Ink::line(color.faded(0.45), 1.0),
            Some(_) if shown.lens == Lens::Estimate => Ink::line(color, 1.5),
            Some(_) => color.faded(0.33).into(),
            None if is_guessed => Ink::line(color.faded(0.7), 1.0),
            None => Ink::line(color, 2.0).filled(color.faded(0.09)),
        };
        room.shade(&mut frame.pen, plot, blob, color);
        plot.outline(&mut frame.pen, blob, ink);
    }
    blobs.truncate(count);
    blobs
}

fn eased(frame: &mut Frame, start: &Blob, blob: &Blob) -> Blob {
    let parts = |Blob { center, root, .. }: &Blob| [center.x, center.y, root.xx, root.yx, root.yy];
    let (from, mut to) = (parts(start), parts(blob));
    for (part, value) in to.iter_mut().enumerate() {
        *value = frame.motion.ease_from("blob", 5 * blob.id as usize + part, from[part], *value);
    }
    let [x, y, xx, yx, yy] = to;
    Blob { center: point(x, y), root: Triangle { xx, yx, yy }, ..*blob }
}

/// Lines from the moving point to the tables that pull on it, as thick as they are likely once
/// the bar or the choice has told that. Returns where the point is, if it has appeared.
fn draw_pulls(frame: &mut Frame, plot: &Plot, shown: &Shown, moving: &Move) -> Option<Point> {
    let step = &moving.step;
    let at = plot.place(held(shown.share_of(step.point)), step.point);
    let is_generated = shown.scene.chain().is_none();
    if !is_generated || frame.is_chosen() {
        frame.pen.reserve(Rect::around(at, 12.0, 12.0));
    }
    if is_generated {
        // A generated point falls out of its table's Gaussian.
        let source = plot.middle(shown.table(step.table).filter(|_| frame.is_chosen())?);
        return Some(source.toward(at, frame.span(beat::CHOSEN + 0.15, beat::DONE)));
    }
    let (reach, settled) = (frame.span(0.0, beat::SHOWN), frame.span(beat::CHOSEN, beat::DONE));
    let tells_odds = frame.panel(panel::BAR).is_some() || frame.is_chosen();
    for (index, offer) in step.offers.iter().enumerate() {
        let is_chosen = index == step.chosen && frame.is_chosen();
        if offer.probability < 0.005 && !is_chosen {
            continue;
        }
        let opacity = if is_chosen { 1.0 } else { 1.0 - 0.5 * settled };
        let width = if tells_odds { 0.8 + 4.5 * offer.probability } else { 2.0 };
        match offer.table.map(|id| shown.table(id)) {
            Some(Some(table)) => {
                let end = at.toward(plot.middle(table), reach);
                let line =
                    Ink::line(shown.outline_color(table.id, frame.theme).faded(opacity), width);
                // An edge keeps it from vanishing among the points of its own colour.
                let edge = width + 3.0;
                lines::stroke(&mut frame.pen, at, end, frame.theme.surface.faded(opacity), edge);
                frame.pen.line(&[at, end], line);
            }
            None if frame.shows(layer::NEW) => {
                let ring = Ink::line(frame.theme.red.faded(opacity), 1.0 + offer.probability);
                frame.pen.circle(at, 19.0 * reach, ring.dashed(3, 5));
                frame.name_part("new", Rect::around(at, 38.0, 38.0), frame.theme.red);
            }
            _ => {}
        }
    }
    Some(at)
}
