//! The large picture: draws of G as CDFs around H, and the observations.

use super::{
    fan::Fan,
    parts::STRIP,
    spec::{AXIS, layer},
};
use crate::kit::*;
use crp_model::posterior::{Posterior, Truth};

/// More observations than this add nothing to the rug.
const RUG: usize = 300;
/// The sides of a curve, as directions along x.
const LEFT: f64 = -1.0;
const RIGHT: f64 = 1.0;

pub fn truth_ink(theme: &Theme) -> Ink {
    Ink::line(theme.series(8), 2.5)
}

/// Writes the title and the axes, and returns the chart that the draws stand in, up to `top`.
/// Without `has_heights` it is only a place for something else, over the x axis.
pub fn chart(
    frame: &mut Frame,
    floor: Rect,
    posterior: Posterior,
    top: f64,
    has_heights: bool,
) -> Chart {
    let (count, is_narrow) = (posterior.observations.len(), floor.w < 480.0);
    let title = match (has_heights, count) {
        (false, _) => say!("posterior.masses"),
        (_, 0) => say!("posterior.prior"),
        _ => say!("posterior.given", count),
    };
    let floor = floor.trimmed(10.0, 10.0, 4.0, if is_narrow { 8.0 } else { 14.0 });
    let invites = has_heights && frame.shows(layer::HINT);
    let hint = if invites { frame.say(say!("posterior.hint")) } else { String::new() };
    let rest = match frame.shows(layer::TITLES) {
        true => frame.pen.heading(floor, &frame.say(title), &hint),
        false => floor.trimmed(4.0, 0.0, 0.0, 0.0),
    };
    let parted = frame.presence(layer::CUTS);
    let (beside, strip) = (lerp(10.0, if is_narrow { 46.0 } else { 64.0 }, parted), STRIP * parted);
    let mut chart = Chart::over_ticks(
        rest.trimmed(0.0, beside, strip, 0.0),
        dishes::axis(posterior.base),
        Axis::linear(0.0, top),
    );
    if has_heights {
        chart = chart.with_y_ticks(&mut frame.pen);
    } else {
        chart.area = chart.area.split_left(31.0).1;
    }
    if invites {
        frame.zone((AXIS, 0), chart.area, chart, Cursor::Crosshair);
    }
    Chart { area: chart.area.trimmed(0.0, 0.0, -strip, 0.0), ..chart }.x_ticks(&mut frame.pen, "");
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
    let [one_ink, band_ink, ghost, base_ink, mean_ink] = [
        (layer::ONE, theme.legible(color)),
        (layer::BAND, color.faded(0.15)),
        (layer::OTHERS, color.faded((1.9 / (fan.draws.len() as f64).sqrt()).min(0.5))),
        (layer::BASE, theme.ink),
        (layer::MEAN, theme.ink),
    ]
    .map(|(layer, color)| color.faded(frame.presence(layer)));
    let (lower, upper) =
        (fan.outline(chart, &fan.lower, false), fan.outline(chart, &fan.upper, false));
    let band: Vec<_> = upper.iter().chain(lower.iter().rev()).copied().collect();
    frame.pen.polygon(&band, band_ink);
    for draw in fan.draws.iter().filter(|_| ghost.alpha > 0) {
        frame.pen.line(&fan.outline(chart, draw, true), Ink::line(ghost, 1.0));
    }

    let smooth = |cdf: &dyn Fn(f64) -> f64| {
        lines::trace(&|share| chart.area.at(share, 1.0 - cdf(chart.x.value(share))))
    };
    let one = fan.outline(chart, &fan.draws[fan.bold(frame)], true);
    let base = smooth(&|x| posterior.base.cdf(x));
    let has_data = !posterior.observations.is_empty();
    let mean = if has_data { fan.outline(chart, &fan.mean, false) } else { Vec::new() };
    let truth = truth.map_or(Vec::new(), |truth| smooth(&|x| truth.cdf(x)));
    // The draws close in on the truth, so it needs a clear lane through them.
    frame.pen.line(&truth, Ink::line(theme.floor, 5.5));
    frame.pen.line(&truth, truth_ink(theme));
    frame.pen.line(&one, Ink::line(one_ink, 2.5));
    frame.pen.line(&base, Ink::line(base_ink, 1.5).dashed(6, 5));
    frame.pen.line(&mean, Ink::line(mean_ink, 1.5));

    if frame.shows(layer::ONE) {
        tag(frame, chart, "one", &one, theme.legible(color), 0.52, RIGHT);
    }
    if frame.shows(layer::BASE) {
        tag(frame, chart, "base", &base, theme.ink, 0.62, LEFT);
    }
    if frame.shows(layer::MEAN) {
        tag(frame, chart, "mean", &mean, theme.ink, 0.74, RIGHT);
    }
    tag(frame, chart, "truth", &truth, truth_ink(theme).stroke.color, 0.17, LEFT);
    if frame.shows(layer::BAND) {
        tag(frame, chart, "band", &upper, color, 0.86, LEFT);
    }
}

/// A curve's name, on a leader that ends in a dot, near the height `level` and if it can on `side`.
fn tag(
    frame: &mut Frame,
    chart: &Chart,
    name: &str,
    curve: &[Point],
    color: Color,
    level: f64,
    side: f64,
) {
    let font = Font::new(12.0, frame.theme.legible(color)).bold().centered();
    let text = frame.say(say!(&format!("posterior.{name}")));
    let width = font.width(&text) + 12.0;
    for shift in [0.0, 0.08, -0.08, 0.16] {
        let y = chart.y_of(level + shift);
        let Some(past @ 1..) = curve.iter().position(|at| at.y <= y) else { continue };
        let (below, above) = (curve[past - 1], curve[past]);
        let on = below.toward(above, (below.y - y) / (below.y - above.y));
        let reach = width / 2.0 + 16.0;
        let has_room = chart.area.contains(on.shifted(side * (reach + width / 2.0), 0.0));
        let side = if has_room { side } else { -side };
        let pill = Rect::around(on.shifted(side * reach, side * 7.0), width, 18.0);
        if frame.pen.is_free(pill) {
            frame.pen.stem(pill.center(), on, font.color, 1.3);
            frame.pen.rect(pill, 9.0, frame.theme.paper);
            frame.pen.text(&text, pill.center(), font);
            frame.name_part(name, pill, color);
            return frame.pen.reserve(pill);
        }
    }
}

/// Where the last observation is, and how much of its fall is done.
fn falling(
    frame: &Frame,
    chart: &Chart,
    observations: &[f64],
    is_new: bool,
) -> Option<(Point, f64)> {
    let fall = if is_new { frame.span(beat::SHOWN, beat::CHOSEN) } else { 1.0 };
    let foot = lines::within(chart, *observations.last()?, 0.0);
    let at = foot.shifted(0.0, -6.0 - (1.0 - fall) * (chart.area.h - 12.0));
    (fall > 0.0 && !frame.is_racing).then_some((at, fall))
}

/// The line that the last observation falls along. It goes under the curves' names.
pub fn trail(frame: &mut Frame, chart: &Chart, observations: &[f64], is_new: bool) {
    if let Some((at, fall)) = falling(frame, chart, observations, is_new) {
        let ink = frame.theme.ink.faded(0.45 * fall);
        lines::guide(&mut frame.pen, point(at.x, chart.area.y), at, ink);
    }
}

/// A rug along the axis. The last observation falls onto it, if it `is_new`.
pub fn observations(frame: &mut Frame, chart: &Chart, observations: &[f64], is_new: bool) {
    let Some((_, earlier)) = observations.split_last() else { return };
    let ink = frame.theme.ink;
    let faint = ink.faded(if earlier.len() > 60 { 0.25 } else { 0.7 });
    for &x in &earlier[earlier.len().saturating_sub(RUG)..] {
        let foot = lines::within(chart, x, 0.0);
        lines::stroke(&mut frame.pen, foot, foot.shifted(0.0, -9.0), faint, 1.5);
    }
    if let Some((at, fall)) = falling(frame, chart, observations, is_new) {
        frame.name_part("latest", Rect::around(at, 18.0, 18.0), ink);
        frame.pen.circle(at, 12.0, ink.faded(0.11 * fall));
        frame.pen.circle(at, 5.0, Ink::line(frame.theme.paper, 1.5).filled(ink.faded(fall)));
    }
}
