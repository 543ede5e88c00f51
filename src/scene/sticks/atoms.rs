//! Atoms over H: a piece of the stick stands upright on each of G's, and a dot on a stalk shows
//! each dish's share of the customers.

use super::{
    Event,
    bars::Source,
    shown::{Atom, Shown, Side},
    words,
};
use crate::scene::kit::*;

/// Only so many atoms are eased, labelled and can be pointed at.
const PROMINENT: usize = 40;

struct Plot<'a> {
    chart: Chart,
    side: &'a Side,
    /// Of an upright piece.
    width: f64,
}

pub fn draw(frame: &mut Frame, rect: Rect, shown: &Shown, side: &Side, source: Source) {
    let (base, is_g) = (shown.scene.base, side.kind == shown.g.kind);
    let atoms = &side.atoms[..if is_g { shown.broken } else { side.atoms.len() }];
    let height = |atom: &Atom| side.share(atom).max(atom.weight.unwrap_or_default());
    let tallest = atoms.iter().map(height).fold(0.0, f64::max);
    let least = if atoms.is_empty() { 0.3 } else { 1e-4 };
    let top =
        libm::exp(frame.motion.ease("tallest", is_g.into(), libm::log(1.2 * tallest.max(least))));
    let chart = Chart::over_ticks(
        rect.trimmed(4.0, 0.0, 0.0, 0.0),
        dishes::axis(base),
        Axis::linear(0.0, top),
    )
    .with_y_ticks(&mut frame.pen);
    dishes::draw_density(&mut frame.pen, &chart, base, frame.theme.line.faded(0.45));
    chart.x_ticks(&mut frame.pen, "θ");

    let width = (rect.w / 75.0).min(2.0 * rect.w / atoms.len() as f64).max(2.0);
    let plot = Plot { chart, side, width };
    let is_break = matches!(shown.event, Some(Event::Break(_)));
    let falling = side.chosen.filter(|_| is_break && !frame.is_done());
    let mut heads = Vec::new();
    for (index, atom) in atoms.iter().enumerate().rev().filter(|&(index, _)| Some(index) != falling)
    {
        heads.push((index, plot.draw_atom(frame, index, atom)));
    }
    for &(index, head) in heads.iter().rev().take(PROMINENT) {
        if height(&atoms[index]) > top / 14.0 || side.chosen == Some(index) {
            plot.draw_name(frame, index, head);
        }
    }
    draw_key(frame, &chart, shown, is_g);

    let chosen = side.chosen.and_then(|index| atoms.get(index)).filter(|_| frame.is_chosen());
    match source.zip(chosen) {
        Some((source, atom)) if falling.is_some() => {
            plot.draw_falling_piece(frame, source, atom, shown)
        }
        Some((source, atom)) if !is_break => plot.draw_customer(frame, source[0], atom),
        _ => {}
    }
}

fn draw_key(frame: &mut Frame, chart: &Chart, shown: &Shown, is_g: bool) {
    let mut keys = vec![say!("sticks.key.base", base = dishes::name(shown.scene.base))];
    keys.extend((is_g && shown.broken > 0).then(|| say!("sticks.key.pieces")));
    keys.extend(
        (shown.scene.urn.seated() > 0).then(|| say!("sticks.key.shares", count = shown.g.seated)),
    );
    for (row, key) in keys.into_iter().rev().enumerate() {
        let anchor = chart.area.at(1.0, 0.0).shifted(0.0, 6.0 + 16.0 * row as f64);
        frame.pen.label(&frame.say(key), anchor, frame.pen.caption_font().right());
    }
}

impl Plot<'_> {
    fn at(&self, atom: &Atom, height: f64) -> Point {
        let Chart { x, y, .. } = self.chart;
        self.chart.at(atom.dish.clamp(x.low(), x.high()), height.min(y.high()))
    }

    /// Returns its highest point.
    fn draw_atom(&self, frame: &mut Frame, index: usize, atom: &Atom) -> Point {
        let (mark, foot) = (self.side.mark(index), self.at(atom, 0.0));
        let mut heights = [atom.weight.unwrap_or_default(), self.side.share(atom)];
        let mut opacity = if frame.highlight.is_some_and(|lit| lit.kind == mark.kind && lit != mark)
        {
            0.22
        } else {
            1.0
        };
        if index < PROMINENT {
            opacity = frame.opacity(mark);
            heights =
                [0, 1].map(|part| frame.motion.ease("atom", 2 * atom.id + part, heights[part]));
        }
        let [piece, share] = heights.map(|height| self.at(atom, height));
        if atom.weight.is_some() {
            let is_strong =
                self.side.chosen == Some(index) && self.side.seated == 0 && frame.is_done();
            let color = if is_strong {
                atom.color
            } else {
                frame.theme.tint(atom.color).mixed(atom.color, 0.25)
            };
            self.draw_piece(
                &mut frame.pen,
                [foot, point(piece.x, piece.y.min(foot.y - 2.0))],
                self.width,
                color.faded(opacity),
            );
        }
        if atom.customers > 0 {
            let width = (self.width / 5.0).max(0.9);
            frame.pen.stem(foot, share, frame.theme.legible(atom.color).faded(opacity), width);
        }
        let head = point(foot.x, piece.y.min(share.y));
        if index < PROMINENT {
            frame.spot(Rect::new(head.x - 8.0, head.y - 8.0, 16.0, foot.y - head.y + 8.0), mark);
        }
        head
    }

    /// A bar from one end to the other, at any angle.
    fn draw_piece(&self, pen: &mut Pen, [from, to]: [Point; 2], width: f64, color: Color) {
        let across = from.angle_to(to) + std::f64::consts::FRAC_PI_2;
        let corners = [(from, -0.5), (to, -0.5), (to, 0.5), (from, 0.5)];
        pen.polygon(&corners.map(|(end, side)| end.polar(side * width, across)), color);
    }

    fn draw_name(&self, frame: &mut Frame, index: usize, head: Point) {
        let atom = &self.side.atoms[index];
        let name = match atom.weight {
            Some(_) => words::indexed("π", index),
            None if atom.customers == 0 => return,
            None => frame.say(say!("table.short", number = index + 1)),
        };
        let color = frame.theme.legible(atom.color).faded(frame.opacity(self.side.mark(index)));
        let size = if self.chart.area.h > 200.0 { 15.0 } else { 12.0 };
        frame.pen.label(&name, head.shifted(0.0, -12.0), Font::new(size, color).bold().centered());
    }

    /// Its dish falls out of H's curve, while it leaves the stick and turns upright.
    fn draw_falling_piece(
        &self,
        frame: &mut Frame,
        source: [Point; 2],
        atom: &Atom,
        shown: &Shown,
    ) {
        let (base, foot) = (shown.scene.base, self.at(atom, 0.0));
        let on_curve = point(foot.x, dishes::on_curve(&self.chart, base, atom.dish).y);
        let dish = on_curve.toward(foot, frame.span(beat::CHOSEN, beat::CHOSEN + 0.2));
        frame.pen.line(&[on_curve, dish], Ink::line(atom.color, 1.5).dashed(2.0, 4.0));
        frame.pen.circle(dish, 5.0, atom.color);
        let label = format!("θ = {}", dishes::text(base, atom.dish));
        frame.pen.label(
            &label,
            on_curve.shifted(0.0, -10.0),
            Font::new(13.0, frame.theme.ink).bold().centered(),
        );

        let (share, head) = (
            frame.span(beat::CHOSEN + 0.1, beat::DONE),
            self.at(atom, atom.weight.unwrap_or_default()),
        );
        let ends = [source[0].toward(foot, share), source[1].toward(head, share)];
        if share > 0.0 {
            self.draw_piece(&mut frame.pen, ends, lerp(30.0, self.width, share.sqrt()), atom.color);
        }
    }

    /// From the marker down to the foot of their dish.
    fn draw_customer(&self, frame: &mut Frame, marker: Point, atom: &Atom) {
        let (from, foot) = (marker.shifted(0.0, 20.0), self.at(atom, 0.0));
        let along = |share: f64| from.curve(point(from.x, lerp(from.y, foot.y, 0.6)), foot, share);
        let share = frame.span(beat::CHOSEN, beat::DONE);
        let trail = Vec::from_iter((0..=20).map(|step| along(share * f64::from(step) / 20.0)));
        frame.pen.line(&trail, Ink::line(frame.theme.muted.faded(0.6), 1.5).dashed(1.0, 6.0));
        furniture::newcomer(
            &mut frame.pen,
            along(share),
            -std::f64::consts::FRAC_PI_2,
            4.5,
            atom.color,
        );
    }
}
