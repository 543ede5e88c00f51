//! The triangle of all three-way odds, and a Dirichlet over it as a heat map.

use super::*;
use crate::model::dice::Dirichlet;
use libm::{atan2, exp};
use std::cell::RefCell;

/// Twice as many columns as rows, so that a slanted edge cuts every row alike.
const COLUMNS: usize = 104;
const ROWS: usize = COLUMNS / 2;
const LEVELS: u8 = 48;
/// The width of the strip, as a share of the height, that shows mass piled against an edge.
const BLUR: f64 = 0.02;
/// The height of an equilateral triangle of side 1.
pub const HEIGHT: f64 = 0.866;

/// The colour of what is believed, apart from the three that the corners take.
pub fn color(theme: &Theme) -> Color {
    theme.series(3)
}

/// "Dir(2, 0.5, 12)".
pub fn name(law: &Dirichlet) -> String {
    // Without the commas of thousands, which would read as the list's.
    let short =
        |&shape: &f64| format::significant(shape, if shape < 1.0 { 2 } else { 3 }).replace(',', "");
    let shapes: Vec<_> = law.shapes.iter().map(short).listed();
    format!("{}({})", if shapes.len() == 2 { "Beta" } else { "Dir" }, shapes.join(", "))
}

/// Its corners are the left, the top and the right.
#[derive(Clone, Copy)]
pub struct Triangle(pub Rect);

impl Triangle {
    pub fn within(rect: Rect) -> Self {
        let side = rect.w.min(rect.h / HEIGHT);
        Self(Rect::around(rect.center(), side, side * HEIGHT))
    }

    pub fn at(self, odds: &[f64]) -> Point {
        self.0.at(odds[2] + odds[1] / 2.0, 1.0 - odds[1])
    }

    pub fn corners(self) -> [Point; 3] {
        [self.0.at(0.0, 1.0), self.0.at(0.5, 0.0), self.0.at(1.0, 1.0)]
    }

    /// The middle of a corner's label, which needs 24 px above and below the triangle.
    pub fn label_at(self, corner: usize) -> Point {
        let (across, down) = [(7.0, 15.0), (0.0, -15.0), (-7.0, 15.0)][corner];
        self.corners()[corner].shifted(across, down)
    }
}

/// Keeps its map until the law changes.
#[derive(Default)]
pub struct Heat(RefCell<Map>);

#[derive(Default)]
struct Map {
    shapes: Vec<f64>,
    /// The part of the triangle's unit square that has mass: a tiny peak gets all the cells.
    window: Rect,
    levels: Vec<u8>,
}

impl Heat {
    /// A `strength` below 1 leaves it pale, for marks to stand on.
    pub fn draw(&self, pen: &mut Pen, triangle: Triangle, law: &Dirichlet, strength: f64) {
        let mut map = self.0.borrow_mut();
        if map.shapes != law.shapes {
            *map = Map::new(law);
        }
        let (theme, corners) = (pen.theme, triangle.corners());
        let shade = |level: u8| {
            let heat = strength * f64::from(level) / f64::from(LEVELS);
            let color = color(theme).mixed(theme.ink, 0.55 * heat * heat * heat);
            theme.surface.mixed(color, (1.15 * heat).min(1.0))
        };
        let shades: Vec<Color> = (0..=LEVELS).map(shade).listed();
        let cells: Vec<Color> = map.levels.iter().map(|&level| shades[level as usize]).listed();
        let (Rect { x, y, w, h }, window) = (triangle.0, map.window);
        let rect = Rect::new(x + window.x * w, y + window.y * h, window.w * w, window.h * h);

        pen.polygon(&corners, Ink::line(theme.line, 2.5));
        pen.polygon(&corners, theme.surface);
        pen.painter.clip(Shape::Polygon(&corners));
        pen.painter.grid(rect, COLUMNS, &cells, true);
        pen.painter.unclip();
        draw_corner_piles(pen, triangle, law, shades[LEVELS as usize]);
        draw_thin_peak(pen, triangle, law, shades[LEVELS as usize]);
    }
}

/// The tip of a corner is too small to show the mass that it may hold, so a disc does.
fn draw_corner_piles(pen: &mut Pen, triangle: Triangle, law: &Dirichlet, color: Color) {
    for (corner, at) in triangle.corners().into_iter().enumerate() {
        let mass = 1.0 - law.marginal(corner).cdf(1.0 - BLUR);
        if mass > 0.02 {
            pen.circle(at, 7.0 * mass.sqrt(), color);
        }
    }
}

/// A peak thinner than a pixel is drawn as the ellipse of its covariance, and a tiny one is ringed.
fn draw_thin_peak(pen: &mut Pen, triangle: Triangle, law: &Dirichlet, color: Color) {
    let (mean, mut xx, mut xy, mut yy) = (triangle.at(&law.mean()), 0.0, 0.0, 0.0);
    for (corner, share) in triangle.corners().into_iter().zip(law.mean()) {
        let (x, y, weight) = (corner.x - mean.x, corner.y - mean.y, share / (law.total() + 1.0));
        (xx, xy, yy) = (xx + weight * x * x, xy + weight * x * y, yy + weight * y * y);
    }
    let split = ((xx - yy) * (xx - yy) + 4.0 * xy * xy).sqrt();
    let [long, short] = [split, -split].map(|split| ((xx + yy + split) / 2.0).max(0.0).sqrt());
    // With a shape below 1 the map shows the strip along an edge, and the law is no bell.
    if short < 0.8 && law.shapes.iter().all(|&shape| shape >= 1.0) {
        pen.ellipse(mean, [1.5 * long + 1.2, 1.8], atan2(2.0 * xy, xx - yy) / 2.0, color);
    }
    if long < 2.5 {
        pen.circle(mean, 10.0, Ink::line(color.faded(0.6), 1.5));
    }
}

impl Map {
    fn new(law: &Dirichlet) -> Self {
        let window = window(law);
        let (mut logs, mut inside) = (Vec::new(), Vec::new());
        for index in 0..COLUMNS * ROWS {
            let at = window.cell(index, COLUMNS, ROWS, 0.0).center();
            let odds = [(1.0 + at.y) / 2.0 - at.x, 1.0 - at.y, at.x - (1.0 - at.y) / 2.0];
            // Cells just outside continue those within, as smoothing blends them in.
            let outside = -odds[0].min(odds[2]);
            let odds = odds.map(|odds| odds.max(1e-9) / (1.0 + outside.max(0.0)));
            let is_near = outside < 2.5 * window.h / ROWS as f64 + window.w / COLUMNS as f64;
            logs.push(if is_near { law.ln_kernel(&odds, BLUR) } else { f64::MIN });
            if outside <= 0.0 {
                inside.push(logs[index]);
            }
        }
        // Full colour is e times the density at a typical draw. That is the peak of a bell, is pale
        // for a flat law, and stays finite where the density does not.
        let top = inside.iter().copied().fold(f64::MIN, f64::max);
        let (mut mass, mut moment) = (1e-300, 0.0);
        for log in inside {
            let weight = exp(log - top);
            (mass, moment) = (mass + weight, moment + weight * (log - top));
        }
        let full = top + moment / mass + 1.0;
        // A power below 1 keeps low ground from looking empty.
        let level =
            |&log: &f64| (exp(0.7 * (log - full)).min(1.0) * f64::from(LEVELS)).round() as u8;
        Self { shapes: law.shapes.clone(), window, levels: logs.iter().map(level).listed() }
    }
}

fn window(law: &Dirichlet) -> Rect {
    let [(top_least, top_most), (right_least, right_most)] = [1, 2].map(|corner| {
        let odds = law.marginal(corner);
        let reach =
            5.0 * odds.deviation() + if law.shapes[corner] < 1.0 { 4.0 * BLUR } else { 0.0 };
        ((odds.mean() - reach).max(0.0), (odds.mean() + reach).min(1.0))
    });
    let (left, right) = (right_least + top_least / 2.0, (right_most + top_most / 2.0).min(1.0));
    Rect::new(left, 1.0 - top_most, right - left, top_most - top_least)
}
