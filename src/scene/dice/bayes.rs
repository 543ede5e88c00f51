//! Prior × likelihood ∝ posterior: three triangles for three faces, three curves for two.

use super::{DiceScene, MANY, faces, shown::Shown};
use crate::{
    model::{dice::Dirichlet, random::Fixed},
    scene::kit::{
        simplex::{Heat, Triangle},
        *,
    },
};

const HEADING: f64 = 44.0;
/// Above and below a plot, for the faces at its corners.
const MARGIN: f64 = 25.0;
const MANY_DICE: u64 = 300;
const BINS: usize = 120;

pub fn draw(frame: &mut Frame, floor: Rect, shown: &Shown, now: &Now<DiceScene>) {
    let is_narrow = floor.w < 480.0;
    let (stage, tray) = floor.inset(if is_narrow { 6.0 } else { 12.0 }).split_bottom(faces::TRAY);
    faces::tray(frame, tray, shown);
    let is_coin = shown.counts.len() == 2;
    let stage = draw_key(frame, stage, is_coin);
    let side = stage.w / 3.0 - if is_narrow { 20.0 } else { 26.0 };
    let height = stage.h.min(HEADING + 2.0 * MARGIN + side * simplex::HEIGHT);
    let stage = Rect::around(stage.center(), stage.w, height);

    let flat = Dirichlet { shapes: vec![1.0; shown.counts.len()] };
    let panels = [
        ("dice.prior", shown.prior),
        ("dice.likelihood", &flat.given(&shown.counts)),
        ("dice.posterior", &shown.posterior),
    ];
    for (index, (title, law)) in panels.into_iter().enumerate() {
        let (head, body) = stage.cell(index, 3, 1, 0.0).split_top(HEADING);
        let font = Font::new(if is_narrow { 13.0 } else { 16.0 }, frame.theme.ink);
        frame.pen.text(&frame.say(say!(title)), head.at(0.5, 0.2), font.bold().centered());
        let line = head.trimmed(18.0, 2.0, 2.0, 2.0);
        match index {
            1 => write_powers(frame, line, &shown.counts, font),
            0 => write_name(frame, line, law, "Dir(a)", font),
            _ => write_name(frame, line, law, "Dir(a + m)", font),
        }
        let plot = Rect::around(body.center(), side, body.h - 2.0 * MARGIN);
        if let Some(sign) = ["×", "∝"].get(index) {
            let font = Font::new(if is_narrow { 17.0 } else { 28.0 }, frame.theme.ink).centered();
            frame.pen.text(sign, body.at(1.0, 0.42), font);
        }
        let ease = |(face, &shape)| frame.motion.ease(title, face, shape);
        let law = Dirichlet { shapes: law.shapes.iter().enumerate().map(ease).listed() };
        // A likelihood is no distribution over dice, so none are drawn from it.
        let count = if now.settings.flag(&MANY) && index != 1 { MANY_DICE } else { 0 };
        let dice = law.draws(shown.scene.seed, count);
        let mean = match is_coin {
            true => curve(frame, plot, &law, &dice),
            false => {
                for face in 0..3 {
                    faces::glyph(frame, Triangle::within(plot).label_at(face), 16.0, face, shown);
                }
                triangle(frame, plot, &law, &dice, &now.view.heat[index])
            }
        };
        if index == 2 {
            frame.pen.circle(mean, 4.5, Ink::line(frame.theme.paper, 3.5));
            frame.pen.circle(mean, 4.5, Ink::line(frame.theme.ink, 1.5));
        }
    }
}

/// Says how to read the plots, if there is room. Returns what is left of `stage`.
fn draw_key(frame: &mut Frame, stage: Rect, is_coin: bool) -> Rect {
    let key = frame.say(say!(if is_coin { "dice.key_curves" } else { "dice.key_triangles" }));
    let font = frame.pen.caption_font().centered();
    let (rest, foot) = stage.split_bottom(font.wrapped(&key, stage.w).len() as f64 * 16.5 + 8.0);
    if rest.h > 185.0 {
        frame.pen.paragraph(&key, foot.trimmed(2.0, 0.0, 0.0, 0.0), font);
        return rest;
    }
    stage
}

/// With its numbers, or in `symbols` if those do not fit.
fn write_name(frame: &mut Frame, line: Rect, law: &Dirichlet, symbols: &str, font: Font) {
    let name = simplex::name(law);
    let font = font.fitted(&name, line.w);
    let wordings = [name.clone(), name.replace(' ', ""), symbols.into()];
    let name = font.first_fitting(&wordings, line.w + 0.1).unwrap_or_default();
    frame.pen.text(name, line.center(), font.centered());
}

/// π₁³ π₂⁰ π₃⁵, with the counts large enough to read.
fn write_powers(frame: &mut Frame, line: Rect, counts: &[u32], font: Font) {
    let raised = Font::new(0.8 * font.size(), font.color).bold();
    let powers: Vec<String> = counts.iter().map(u32::to_string).listed();
    let width = raised.width(&powers.concat()) + counts.len() as f64 * font.width("π₁ ");
    if width > line.w {
        return;
    }
    let mut at = line.center().shifted(-width / 2.0, 0.0);
    for (face, power) in powers.iter().enumerate() {
        let odds = notation::indexed("π", face);
        at.x = frame.pen.text(&odds, at, font).right();
        let raised = raised.colored(frame.theme.legible(frame.theme.series(face)));
        at.x = frame.pen.text(power, at.shifted(0.0, -5.0), raised).right() + font.width(" ");
    }
}

/// Returns where the law's mean is.
fn triangle(
    frame: &mut Frame,
    plot: Rect,
    law: &Dirichlet,
    dice: &[Vec<f64>],
    heat: &Heat,
) -> Point {
    let triangle = Triangle::within(plot);
    heat.draw(&mut frame.pen, triangle, law, if dice.is_empty() { 1.0 } else { 0.55 });
    for odds in dice {
        draw_die(frame, triangle.at(odds), plot);
    }
    triangle.at(&law.mean())
}

/// The density of face 1's odds, from exact masses: these stay true where it is unbounded or
/// narrower than a pixel. Returns where the law's mean is.
fn curve(frame: &mut Frame, plot: Rect, law: &Dirichlet, dice: &[Vec<f64>]) -> Point {
    let beta = law.marginal(0);
    let below: Vec<f64> = (0..=BINS).map(|edge| beta.cdf(edge as f64 / BINS as f64)).listed();
    let density = |bin: usize| (below[bin + 1] - below[bin]) * BINS as f64;
    let mut values = vec![(0.0, density(0))];
    values.extend((0..BINS).map(|bin| ((bin as f64 + 0.5) / BINS as f64, density(bin))));
    values.push((1.0, density(BINS - 1)));
    let top = (0..BINS).map(density).fold(2.5, f64::max);
    let area = plot.trimmed(-14.0, 0.0, 0.0, 0.0);
    let chart = Chart { area, x: Axis::linear(0.0, 1.0), y: Axis::linear(0.0, 1.05 * top) };

    let color = simplex::color(frame.theme);
    frame.pen.rect(area, 0.0, frame.theme.surface);
    chart.under(&mut frame.pen, &values, color.faded(0.35));
    chart.line(&mut frame.pen, &values, Ink::line(color, 2.0));
    let font = frame.pen.caption_font().centered();
    for (x, label) in [(0.0, "0"), (0.5, "π₁"), (1.0, "1")] {
        frame.pen.text(label, chart.at(x, 0.0).shifted(0.0, 13.0), font);
    }
    for (odds, index) in dice.iter().zip(0..) {
        let height = density(((odds[0] * BINS as f64) as usize).min(BINS - 1));
        draw_die(frame, chart.at(odds[0], height * Fixed::new(0, "spread").uniform(index)), plot);
    }
    chart.at(beta.mean(), 0.0)
}

fn draw_die(frame: &mut Frame, at: Point, plot: Rect) {
    frame.pen.circle(at, (plot.w / 130.0).max(1.1), frame.theme.ink.faded(0.6));
}
