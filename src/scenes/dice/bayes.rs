//! Prior × likelihood ∝ posterior: three triangles for three faces, three curves for two.

use super::{
    faces, headings, one_die,
    run::DiceScene,
    shown::Shown,
    spec::{FACE_BUTTON, MANY, SIMPLEX, layer, marked_die},
};
use crate::kit::{triangle::Triangle, *};
use crp_model::{dice::Dirichlet, random::Fixed};

const MANY_DICE: u64 = 300;
const FACTORS: [Layer; 3] = [layer::PRIOR, layer::LIKELIHOOD, layer::POSTERIOR];
const LIKELIHOOD: usize = 1;
const POSTERIOR: usize = 2;

/// Where one of the three goes.
struct Column {
    factor: usize,
    head: Rect,
    body: Rect,
    plot: Rect,
}

pub fn draw(frame: &mut Frame, floor: Rect, shown: &Shown, now: &Now<DiceScene>) {
    let (is_narrow, is_coin) = (floor.w < 480.0, shown.counts.len() == 2);
    let tray_height = faces::TRAY * frame.presence(layer::TRAY);
    let (stage, tray) = floor.inset(if is_narrow { 6.0 } else { 12.0 }).split_bottom(tray_height);
    if tray.h > 0.95 * faces::TRAY {
        faces::tray(frame, tray, shown);
    }
    let stage = draw_key(frame, stage, is_coin);

    let flat = Dirichlet { shapes: vec![1.0; shown.counts.len()] };
    let laws = [shown.prior, &flat.given(&shown.counts), &shown.posterior];
    let font = Font::new(if is_narrow { 13.0 } else { 16.0 }, frame.theme.ink);
    let columns = lay_out(frame, stage, shown, font);
    let pointed = columns.iter().find_map(|column| Triangle::within(column.plot).pointed(frame));
    let marked = marked_die(now.settings);
    for (place, &Column { factor, head, body, plot }) in columns.iter().enumerate() {
        headings::draw(frame, head, factor, shown, font);
        if place > 0 && columns.len() == FACTORS.len() {
            let sign = if factor == LIKELIHOOD { "×" } else { "∝" };
            frame.pen.text(
                sign,
                body.at(0.0, 0.42),
                font.sized(if is_narrow { 17.0 } else { 28.0 }).centered(),
            );
        }
        let (name, color) = (FACTORS[factor].0, simplex::color(frame.theme));
        frame.name_part(name, plot, color);
        let law = simplex::eased(frame, name, laws[factor]);
        // A likelihood is no distribution over dice, so none are drawn from it.
        let count = if now.settings.get(&MANY) && factor != LIKELIHOOD { MANY_DICE } else { 0 };
        let dice = law.draws(shown.scene.seed, count);
        let mean = if is_coin {
            curve(frame, plot, &law, &dice)
        } else {
            let triangle = Triangle::within(plot);
            if one_die::draw_as_bars(frame, triangle, marked, shown) {
                continue;
            }
            let strength = frame.presence(layer::SHADING) * if count > 0 { 0.55 } else { 1.0 };
            now.view.heat[factor].draw(&mut frame.pen, triangle, &law, strength);
            draw_within(frame, triangle, shown, &dice, pointed, marked);
            triangle.at(&law.mean())
        };
        if factor == POSTERIOR {
            draw_mean(frame, mean, plot);
        }
    }
}

/// The factors that are shown share the stage, and make room for one that comes.
fn lay_out(frame: &mut Frame, stage: Rect, shown: &Shown, font: Font) -> Vec<Column> {
    let shares = FACTORS.map(|factor| frame.presence(factor));
    let count = shares.iter().sum::<f64>().max(1.0);
    let (width, gap) = (stage.w / count, if stage.w < 468.0 { 20.0 } else { 26.0 });
    let heading = headings::height(frame, width, shown, font);
    let heading = frame.motion.ease("headings", 0, heading);
    // Above and below a plot, for the faces at its corners.
    let room = stage.trimmed(heading + 25.0, 0.0, 25.0, stage.w - width + gap);
    let margin = Triangle::within(room).label_size() + 9.0;
    let side = room.w.min((stage.h - heading - 2.0 * margin).max(20.0) / triangle::HEIGHT);
    let stage =
        Rect::around(stage.center(), stage.w, heading + 2.0 * margin + side * triangle::HEIGHT);

    let (mut left, mut columns) = (stage.x, Vec::new());
    for (factor, share) in shares.into_iter().enumerate() {
        let cell = Rect { x: left - (1.0 - share) * width / 2.0, w: width, ..stage };
        let (head, body) = cell.split_top(heading);
        if share > 0.9 {
            let plot = Rect::around(body.center(), side, body.h - 2.0 * margin);
            columns.push(Column { factor, head, body, plot });
        }
        left += share * width;
    }
    columns
}

/// Says how to read the plots, if there is room. Returns what is left of `stage`.
fn draw_key(frame: &mut Frame, stage: Rect, is_coin: bool) -> Rect {
    let key = frame.say(say!(if is_coin { "dice.key_curves" } else { "dice.key_triangles" }));
    let font = frame.pen.caption_font().centered();
    let (rest, foot) = stage.split_bottom(font.wrapped(&key, stage.w).len() as f64 * 16.5 + 8.0);
    if frame.shows(layer::KEY) && rest.h > 185.0 {
        frame.pen.paragraph(&key, foot.trimmed(2.0, 0.0, 0.0, 0.0), font);
        return rest;
    }
    stage
}

/// The dice that were drawn, the one die that is pointed at or marked, and the corners' faces.
fn draw_within(
    frame: &mut Frame,
    triangle: Triangle,
    shown: &Shown,
    dice: &[Vec<f64>],
    pointed: Option<[f64; 3]>,
    marked: Option<[f64; 3]>,
) {
    for odds in dice {
        draw_dot(frame, triangle.at(odds), triangle.0);
    }
    frame.zone((SIMPLEX, 0), triangle.0.inset(-6.0), triangle.chart(), Cursor::Crosshair);
    if let Some(die) = marked {
        let handle = Rect::around(triangle.at(&die), 44.0, 44.0);
        frame.zone((SIMPLEX, 0), handle, triangle.chart(), Cursor::Move);
    }
    // A roll that changes nothing in sight would only seem broken.
    let rolls = frame.shows(layer::LIKELIHOOD) || frame.shows(layer::POSTERIOR);
    for face in 0..3 {
        let (center, size) = (triangle.label_at(face), triangle.label_size());
        faces::glyph(frame, center, size, face, shown);
        if rolls {
            frame.button((FACE_BUTTON, face), Rect::around(center, size + 14.0, size + 14.0));
        }
    }
    if let Some(die) = pointed.or(marked) {
        let die = [0, 1, 2].map(|face| frame.motion.ease("die", face, die[face]));
        triangle.draw_die(frame, &die);
    }
}

/// The density of face 1's odds. Returns where the law's mean is.
fn curve(frame: &mut Frame, plot: Rect, law: &Dirichlet, dice: &[Vec<f64>]) -> Point {
    let (area, beta) = (plot.trimmed(-14.0, 0.0, 0.0, 0.0), law.marginal(0));
    frame.pen.rect(area, 0.0, frame.theme.surface);
    let (chart, density) = simplex::curve(&mut frame.pen, area, beta, simplex::color(frame.theme));
    let font = frame.pen.caption_font().centered();
    for (tick, label) in ["0", "π₁", "1"].iter().enumerate() {
        frame.pen.text(label, area.at(tick as f64 / 2.0, 1.0).shifted(0.0, 13.0), font);
    }
    for (index, odds) in dice.iter().enumerate() {
        let height = density[(odds[0] * (density.len() - 1) as f64 + 0.5) as usize].1;
        let share = Fixed::new(0, "spread").uniform(index as u64);
        draw_dot(frame, chart.at(odds[0], share * height), plot);
    }
    chart.at(beta.mean(), 0.0)
}

fn draw_dot(frame: &mut Frame, at: Point, plot: Rect) {
    frame.pen.circle(at, (plot.w / 130.0).clamp(1.1, 2.6), frame.theme.ink.faded(0.6));
}

fn draw_mean(frame: &mut Frame, at: Point, plot: Rect) {
    let (radius, opacity) = ((plot.w / 50.0).clamp(4.5, 8.0), frame.presence(layer::MEAN));
    frame.pen.circle(at, radius, Ink::line(frame.theme.paper.faded(opacity), 3.5));
    frame.pen.circle(at, radius, Ink::line(frame.theme.ink.faded(opacity), 1.5));
    frame.name_part(layer::MEAN.0, Rect::around(at, 24.0, 24.0), frame.theme.ink);
}
