//! Atoms over H's density. A dot shows a dish's share of the customers. A piece of the stick
//! stands upright on each of G's atoms, and a table's dot has a stalk instead.

use super::{contract::*, dishes, lines, notation};
use crp_model::base::Base;

/// H's own axis, for a scene that offers to leave it out.
pub const DENSITY: Layer = Layer("density");
/// The room on the right for that axis.
const DENSITY_GUTTER: f64 = 36.0;

#[derive(Clone, Copy)]
pub struct Atom {
    /// What it is known by while α moves.
    pub id: usize,
    pub mark: Mark,
    pub dish: f64,
    pub color: Color,
    /// Of the customers.
    pub share: f64,
    /// Of its piece of the stick. A table has none.
    pub weight: Option<f64>,
    /// The current step made it, or brought it a customer.
    pub is_chosen: bool,
}

impl Atom {
    pub fn height(&self) -> f64 {
        self.share.max(self.weight.unwrap_or_default())
    }

    /// `π₃` or `#3`.
    pub fn name(&self, frame: &Frame) -> String {
        match self.weight {
            Some(_) => notation::indexed("π", self.mark.index),
            None => notation::numbered(frame, self.mark.index),
        }
    }
}

pub struct Plot {
    pub chart: Chart,
    base: Base,
    /// Of an upright piece.
    pub width: f64,
}

impl Plot {
    /// Draws the axes and H for `atoms`, of which the tallest comes first. `name` tells a picture's
    /// plots apart.
    pub fn new(frame: &mut Frame, name: &str, rect: Rect, base: Base, atoms: &[Atom]) -> Self {
        let tallest = atoms.first().map_or(0.0, Atom::height);
        let top = if tallest > 0.0 { (1.2 * tallest).clamp(1e-9, 1.15) } else { 1.15 };
        let y = Axis::linear(0.0, lines::eased_end(frame, name, top));
        let mut chart = Chart::over_ticks(rect, dishes::axis(base), y);
        chart.area = chart.area.trimmed(0.0, DENSITY_GUTTER * frame.presence(DENSITY), 0.0, 0.0);
        // The heights are the atoms', and would mislead if H stood there alone.
        if tallest > 0.0 {
            chart = chart.with_y_ticks(&mut frame.pen);
        } else {
            chart.area = chart.area.split_left(31.0).1;
        }
        let width = (rect.w / 90.0).min(2.0 * rect.w / atoms.len() as f64).max(2.5);
        let plot = Self { chart, base, width };
        plot.draw_base(&mut frame.pen);
        if frame.shows(DENSITY) {
            plot.draw_density_axis(frame);
        }
        chart.x_ticks(&mut frame.pen, "θ");
        plot
    }

    /// Where H's curve is over `dish`. It has its own scale, and peaks a little under the top.
    pub fn on_curve(&self, dish: f64) -> Point {
        let peak = if matches!(self.base, Base::Uniform | Base::Hues) { 0.55 } else { 0.82 };
        let height = peak * self.base.density(dish) / self.base.density(0.0);
        lines::within(&self.chart, dish, height * self.chart.y.high())
    }

    fn draw_base(&self, pen: &mut Pen) {
        let (low, high) = self.base.range();
        let (corner, end) = (self.on_curve(low), self.chart.at(high, 0.0));
        if self.base == Base::Hues {
            let hue = |step: u32| Color::hue((f64::from(step) + 0.5) / 72.0).faded(0.3);
            let wheel = Rect::new(corner.x, corner.y, end.x - corner.x, end.y - corner.y);
            return pen.painter.grid(wheel, 72, &(0..72).map(hue).collect::<Vec<_>>(), true);
        }
        let mut outline = lines::trace(&|share| self.on_curve(lerp(low, high, share)));
        outline.push(end);
        outline.push(point(corner.x, end.y));
        pen.polygon(&outline, pen.theme.line.faded(0.45));
    }

    /// A bracket on the right, as high as H's peak and marked with the density there.
    fn draw_density_axis(&self, frame: &mut Frame) {
        let (area, muted, peak) = (self.chart.area, frame.theme.muted, self.on_curve(0.0));
        let (foot, top) = (area.at(1.0, 1.0), point(area.right(), peak.y));
        lines::guide(&mut frame.pen, peak, top, frame.theme.line);
        let bracket = [top.shifted(4.0, 0.0), top, foot, foot.shifted(4.0, 0.0)];
        frame.pen.line(&bracket, Ink::line(muted, 1.0));
        let (font, density) = (frame.pen.caption_font(), self.base.density(0.0));
        let density = match self.base {
            Base::Hues => format!("1/{}", format::significant(1.0 / density, 3)),
            _ => format::significant(density, 2),
        };
        let edge = area.right() + DENSITY_GUTTER;
        let tick = point((top.x + 7.0).min(edge - font.width(&density)), top.y);
        frame.pen.text(&density, tick, font);
        let name = frame.say(say!("chart.density_of_base"));
        frame.pen.label(&name, point(edge, top.y - 13.0), font.right());
    }

    pub fn at(&self, atom: &Atom, height: f64) -> Point {
        lines::within(&self.chart, atom.dish, height)
    }

    /// The tops of its piece and of its stalk, on their way.
    fn heads(&self, frame: &mut Frame, atom: &Atom) -> (Point, Point) {
        let weight = frame.motion.ease("weight", atom.id, atom.weight.unwrap_or_default());
        let share = frame.motion.ease_from("share", atom.id, 0.0, atom.share);
        (self.at(atom, weight), self.at(atom, share))
    }

    pub fn draw(&self, frame: &mut Frame, atoms: &[Atom]) {
        for atom in atoms {
            let (opacity, foot) = (frame.opacity(atom.mark), self.at(atom, 0.0));
            let ((piece, knob), color) = (self.heads(frame, atom), atom.color);
            let width = if atoms.len() > 30 { 1.3 } else { 2.1 };
            if atom.weight.is_some() {
                let is_strong = atom.is_chosen && atom.share == 0.0 && frame.is_done();
                let fill = frame.theme.tint(color).mixed(color, if is_strong { 1.0 } else { 0.5 });
                let height = (foot.y - piece.y).max(2.0);
                let bar = Rect::around(foot.shifted(0.0, -height / 2.0), self.width, height);
                frame.pen.rect(bar, 0.0, fill.faded(opacity));
                if atom.share > 0.0 {
                    let color = frame.theme.legible(color).faded(opacity);
                    if knob.y < piece.y {
                        frame.pen.line(&[piece, knob], Ink::line(color, 1.0).dashed(1, 4));
                    }
                    let rim = Ink::line(frame.theme.surface.faded(opacity), 1.2);
                    frame.pen.circle(knob, 2.2 * width, rim.filled(color));
                }
            } else if atom.share > 0.0 {
                frame.pen.stem(foot, knob, color.faded(opacity), width);
            }
            let top = piece.y.min(knob.y);
            let stalk = Rect::new(foot.x, top, 0.0, foot.y - top);
            frame.spot(stalk.inset(-7.0), atom.mark);
            frame.pen.reserve(stalk);
        }
    }

    /// Names the lit atom first, and then the chosen and the tall ones where there is room.
    pub fn name(&self, frame: &mut Frame, atoms: &[Atom]) {
        let lit = frame.highlight;
        if let Some(atom) = atoms.iter().find(|atom| lit == Some(atom.mark)) {
            self.name_one(frame, atom);
        }
        for atom in atoms.iter().take((self.chart.area.w / 30.0) as usize) {
            if atom.height() > self.chart.y.high() / 20.0 || (atom.is_chosen && frame.is_done()) {
                self.name_one(frame, atom);
            }
        }
    }

    fn name_one(&self, frame: &mut Frame, atom: &Atom) {
        let (name, (piece, knob)) = (atom.name(frame), self.heads(frame, atom));
        let color = frame.theme.legible(atom.color).faded(frame.opacity(atom.mark));
        let font = Font::new(if self.chart.area.h > 200.0 { 15.0 } else { 12.0 }, color);
        let (font, top) = (font.bold(), if atom.weight.is_some() { piece } else { knob });
        // A name stays at the top of its piece, and steps aside for a higher dot or a neighbour.
        let is_clear = knob.y > top.y - 4.0;
        if is_clear && frame.pen.label(&name, top.shifted(0.0, -13.0), font.centered()) {
            return;
        }
        if !frame.pen.label(&name, top.shifted(7.0, 0.0), font) {
            frame.pen.label(&name, top.shifted(-7.0, 0.0), font.right());
        }
    }

    /// A new dish falls out of H's curve, and then flies to its `table` if it has one.
    pub fn drop_dish(&self, frame: &mut Frame, atom: &Atom, table: Option<Point>) {
        const FALLEN: f64 = beat::CHOSEN + 0.2;
        let (theme, source, foot) = (frame.theme, self.on_curve(atom.dish), self.at(atom, 0.0));
        let mut at = source.toward(foot, frame.span(beat::CHOSEN, FALLEN));
        lines::guide(&mut frame.pen, source, at, theme.red);
        if let Some(table) = table.filter(|_| frame.phase > FALLEN) {
            let bend = point(lerp(foot.x, table.x, 0.6), foot.y.min(table.y) - 40.0);
            at = foot.curve(bend, table, frame.span(FALLEN, beat::DONE));
        }
        frame.pen.circle(at, 7.0, Ink::line(theme.surface, 2.0).filled(atom.color));
        let label = notation::equation("θ", &dishes::text(self.base, atom.dish));
        let font = Font::new(13.0, theme.ink).bold().centered();
        frame.pen.label(&label, at.shifted(0.0, -17.0), font);
    }
}
