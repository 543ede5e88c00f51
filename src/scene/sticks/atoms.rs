//! Atoms over H: a piece of the stick stands upright on each of G's, and a dot on a stalk shows
//! each dish's share of the customers.

use super::{
    Event,
    bars::Source,
    shown::{Atom, Shown, Side},
};
use crate::{model::sticks::MOST_PIECES, scene::kit::*, sort};

/// Only the tallest atoms are drawn, and fewer still are named.
const MOST_DRAWN: usize = 300;
const PROMINENT: usize = 40;

struct Plot<'a> {
    chart: Chart,
    side: &'a Side,
    /// Of an upright piece.
    width: f64,
}

pub fn draw(frame: &mut Frame, rect: Rect, shown: &Shown, side: &Side, source: Source) {
    let is_g = side.kind == shown.g.kind;
    let atoms = &side.atoms[..if is_g { shown.broken } else { side.atoms.len() }];
    let height = |atom: &Atom| side.share(atom).max(atom.weight.unwrap_or_default());
    let mut by_height = sort::largest(atoms.iter().map(height), MOST_DRAWN);
    let tallest = by_height.first().map(|&index| height(&atoms[index])).filter(|&top| top > 0.0);
    let top = libm::exp(frame.motion.ease(
        "tallest",
        is_g.into(),
        libm::log((1.2 * tallest.unwrap_or(1.0)).clamp(1e-9, 1.15)),
    ));
    let chart = draw_ground(frame, rect, shown, top, tallest.is_some());
    let width = (rect.w / 90.0).min(2.0 * rect.w / by_height.len() as f64).max(2.5);
    let plot = Plot { chart, side, width };

    let is_break = matches!(shown.event, Some(Event::Break(_)));
    let falling = side.chosen.filter(|_| is_break && !frame.is_done());
    by_height.retain(|&index| Some(index) != falling);
    // The tallest first, so that none hides a neighbour.
    let heads = by_height.iter().map(|&index| plot.draw_atom(frame, index, &atoms[index])).listed();
    draw_key(frame, &chart, shown, is_g);
    for (&index, head) in by_height.iter().zip(heads).take(PROMINENT) {
        if height(&atoms[index]) > top / 14.0 || side.chosen == Some(index) {
            plot.draw_name(frame, index, head);
        }
    }

    let chosen = side.chosen.and_then(|index| atoms.get(index)).filter(|_| frame.is_chosen());
    match source.zip(chosen) {
        Some((source, atom)) if falling.is_some() => {
            plot.draw_falling_piece(frame, source, atom, shown)
        }
        Some((source, atom)) if !is_break => plot.draw_customer(frame, source[0], atom),
        _ => {}
    }
}

/// The axes and H. The heights are the atoms', and would mislead if H stood there alone.
fn draw_ground(frame: &mut Frame, rect: Rect, shown: &Shown, top: f64, has_atoms: bool) -> Chart {
    let (base, area) = (shown.scene.base, rect.trimmed(4.0, 0.0, 0.0, 0.0));
    let mut chart = Chart::over_ticks(area, dishes::axis(base), Axis::linear(0.0, top));
    if has_atoms {
        chart = chart.with_y_ticks(&mut frame.pen);
    }
    chart.area.x = frame.motion.ease("ticks", rect.y as usize, chart.area.x);
    chart.area.w = area.right() - chart.area.x;
    dishes::draw_density(&mut frame.pen, &chart, base, frame.theme.line.faded(0.45));
    chart.x_ticks(&mut frame.pen, "θ");
    chart
}

fn draw_key(frame: &mut Frame, chart: &Chart, shown: &Shown, is_g: bool) {
    let (base, count, font) =
        (shown.scene.base, shown.scene.customers.in_leftover(), frame.pen.caption_font());
    let keys = [
        (is_g && count > 0, say!("sticks.key.bound", count, limit = MOST_PIECES)),
        (shown.g.seated > 0 && is_g, say!("sticks.key.pieces")),
        (shown.g.seated > 0, say!("sticks.key.shares")),
    ];
    let mut anchor = chart.area.at(1.0, 0.0).shifted(0.0, 4.0);
    for (_, key) in keys.into_iter().filter(|key| key.0) {
        frame.pen.label(&frame.say(key), anchor, font.right());
        anchor.y += 15.0;
    }
    let shoulder = dishes::on_curve(chart, base, chart.x.value(0.7)).shifted(5.0, -8.0);
    let names = [frame.say(say!("sticks.key.base", base = dishes::name(base))), "H".into()];
    frame.pen.label(
        font.first_fitting(&names, chart.area.right() - shoulder.x).unwrap_or_default(),
        shoulder,
        font,
    );
}

impl Plot<'_> {
    fn at(&self, atom: &Atom, height: f64) -> Point {
        let Chart { x, y, .. } = self.chart;
        self.chart.at(atom.dish.clamp(x.low(), x.high()), height.min(y.high()))
    }

    /// Returns its highest point.
    fn draw_atom(&self, frame: &mut Frame, index: usize, atom: &Atom) -> Point {
        let (mark, foot) = (self.side.mark(index), self.at(atom, 0.0));
        let opacity = frame.opacity(mark);
        let heights = [(0, atom.weight.unwrap_or_default()), (1, self.side.share(atom))]
            .map(|(part, height)| frame.motion.ease("atom", 2 * atom.id + part, height));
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
        let stalk = Rect::new(head.x, head.y, 0.0, foot.y - head.y);
        frame.spot(stalk.inset(-7.0), mark);
        frame.pen.reserve(stalk);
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
        if atom.weight.is_none() && atom.customers == 0 {
            return;
        }
        let name = self.side.name(frame, index);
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
        frame.pen.line(&[on_curve, dish], Ink::line(atom.color, 1.5).dashed(2, 4));
        frame.pen.circle(dish, 5.0, atom.color);

        let (share, head) = (
            frame.span(beat::CHOSEN + 0.1, beat::DONE),
            self.at(atom, atom.weight.unwrap_or_default()),
        );
        let ends = [source[0].toward(foot, share), source[1].toward(head, share)];
        if share > 0.0 {
            self.draw_piece(&mut frame.pen, ends, lerp(30.0, self.width, share.sqrt()), atom.color);
        }
        let label = format!("θ = {}", dishes::text(base, atom.dish));
        frame.pen.label(&label, dish.shifted(10.0, -9.0), Font::new(13.0, frame.theme.ink).bold());
    }

    /// From the marker down to the foot of their dish.
    fn draw_customer(&self, frame: &mut Frame, marker: Point, atom: &Atom) {
        let (from, foot) = (marker.shifted(0.0, 20.0), self.at(atom, 0.0));
        let along = |share: f64| from.curve(point(from.x, lerp(from.y, foot.y, 0.6)), foot, share);
        let share = frame.span(beat::CHOSEN, beat::DONE);
        let trail = (0..=20).map(|step| along(share * f64::from(step) / 20.0)).listed();
        frame.pen.line(&trail, Ink::line(frame.theme.muted.faded(0.6), 1.5).dashed(1, 6));
        furniture::newcomer(
            &mut frame.pen,
            along(share),
            -std::f64::consts::FRAC_PI_2,
            4.5,
            atom.color,
        );
    }
}
