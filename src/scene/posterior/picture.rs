//! The large picture: draws of G as CDFs around H, and the observations.

use super::{fan::Fan, parts::STRIP};
use crate::{
    model::posterior::{Posterior, Truth},
    scene::kit::*,
};

/// More observations than this add nothing to the rug.
const RUG: usize = 300;

pub fn truth_ink(theme: &Theme) -> Ink {
    Ink::line(theme.series(8), 2.5).dashed(0, 5)
}

/// A curve with a name, which is written near the height `level`, on the right if `side` is 1 and
/// on the left if it is −1.
struct Curve {
    name: &'static str,
    ink: Ink,
    points: Vec<Point>,
    level: f64,
    side: f64,
}

/// Writes the title and the axes, and returns the chart that the CDFs stand in.
pub fn chart(frame: &mut Frame, floor: Rect, posterior: Posterior) -> Chart {
    let (count, is_narrow) = (posterior.observations.len(), floor.w < 480.0);
    let title = say!(if count == 0 { "posterior.prior" } else { "posterior.given" }, count);
    let floor = floor.trimmed(10.0, 10.0, 4.0, if is_narrow { 8.0 } else { 14.0 });
    let rest = frame.pen.heading(floor, &frame.say(title), &frame.say(say!("posterior.hint")));
    let plot = rest.trimmed(0.0, if is_narrow { 46.0 } else { 64.0 }, STRIP, 0.0);
    let chart = Chart::over_ticks(plot, dishes::axis(posterior.base), Axis::linear(0.0, 1.0))
        .with_y_ticks(&mut frame.pen);
    Chart { area: chart.area.trimmed(0.0, 0.0, -STRIP, 0.0), ..chart }.x_ticks(&mut frame.pen, "");
    frame.zone(("axis", 0), chart.area, chart, "crosshair");
    chart
}

/// The band and the faint draws, and over them the curves that have names.
pub fn curves(
    frame: &mut Frame,
    chart: &Chart,
    fan: &Fan,
    posterior: Posterior,
    truth: Option<Truth>,
) {
    let (theme, color) = (frame.theme, simplex::color(frame.theme));
    let [lower, upper] = [0, 1].map(|edge| fan.outline(chart, &fan.band[edge], false));
    let band: Vec<Point> = upper.iter().chain(lower.iter().rev()).copied().listed();
    frame.pen.polygon(&band, color.faded(0.15));
    let ghost = color.faded((1.9 / (fan.draws.len() as f64).sqrt()).min(0.5));
    for draw in &fan.draws {
        frame.pen.line(&fan.outline(chart, draw, true), Ink::line(ghost, 1.0));
    }

    let smooth = |cdf: &dyn Fn(f64) -> f64| -> Vec<Point> {
        chart.sample(cdf).into_iter().map(|(x, below)| chart.at(x, below)).listed()
    };
    let mut curves = Vec::new();
    let mut add =
        |name, ink, points, level, side| curves.push(Curve { name, ink, points, level, side });
    let (bold, thin) = (Ink::line(theme.legible(color), 2.5), Ink::line(theme.ink, 1.5));
    add("posterior.one", bold, fan.outline(chart, &fan.draws[fan.bold(frame)], true), 0.52, 1.0);
    add("posterior.base", thin.dashed(6, 5), smooth(&|x| posterior.base.cdf(x)), 0.86, -1.0);
    if !posterior.observations.is_empty() {
        add("posterior.mean", thin, fan.outline(chart, &fan.mean, false), 0.74, 1.0);
    }
    if let Some(truth) = truth {
        add("posterior.truth", truth_ink(theme), smooth(&|x| truth.cdf(x)), 0.17, -1.0);
    }
    add("posterior.band", Ink::line(color, 0.0), upper, 0.62, -1.0);
    for curve in &curves {
        frame.pen.line(&curve.points, curve.ink);
    }
    for curve in &curves {
        tag(frame, chart, curve);
    }
}

/// A curve's name, on a leader that ends in a dot.
fn tag(frame: &mut Frame, chart: &Chart, curve: &Curve) {
    let font = Font::new(12.0, frame.theme.legible(curve.ink.stroke.color)).bold().centered();
    let text = frame.say(say!(curve.name));
    let width = font.width(&text) + 12.0;
    for shift in [0.0, 0.08, -0.08, 0.16] {
        let y = chart.y_of(curve.level + shift);
        let crossing = curve.points.windows(2).find(|pair| pair[0].y > y && pair[1].y <= y);
        let Some(&[below, above]) = crossing else { continue };
        let on = below.toward(above, (below.y - y) / (below.y - above.y));
        let reach = width / 2.0 + 16.0;
        let has_room = chart.area.contains(on.shifted(curve.side * (reach + width / 2.0), 0.0));
        let side = if has_room { curve.side } else { -curve.side };
        let pill = Rect::around(on.shifted(side * reach, side * 7.0), width, 18.0);
        if frame.pen.is_free(pill) {
            frame.pen.stem(pill.center(), on, font.color, 1.3);
            frame.pen.rect(pill, 9.0, frame.theme.paper);
            frame.pen.text(&text, pill.center(), font);
            return frame.pen.reserve(pill);
        }
    }
}

/// A rug along the axis. The last observation falls onto it, if it `is_new`.
pub fn observations(frame: &mut Frame, chart: &Chart, observations: &[f64], is_new: bool) {
    let Some((&last, earlier)) = observations.split_last() else { return };
    let ink = frame.theme.ink;
    let foot = |x: f64| chart.at(x.clamp(chart.x.low(), chart.x.high()), 0.0);
    let faint = Ink::line(ink.faded(if earlier.len() > 60 { 0.25 } else { 0.7 }), 1.5);
    for &x in earlier.iter().rev().take(RUG) {
        frame.pen.line(&[foot(x), foot(x).shifted(0.0, -9.0)], faint);
    }
    let fall = if is_new { frame.span(beat::SHOWN, beat::CHOSEN) } else { 1.0 };
    if fall > 0.0 && !frame.is_racing {
        let at = foot(last).shifted(0.0, -6.0 - (1.0 - fall) * (chart.area.h - 12.0));
        frame.pen.circle(at, 12.0, ink.faded(0.11 * fall));
        frame.pen.circle(at, 5.0, Ink::line(frame.theme.paper, 1.5).filled(ink.faded(fall)));
    }
}
