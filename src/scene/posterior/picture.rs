//! The large picture: draws of G as CDFs around H, the observations, and the two cuts.

use super::{fan::Fan, simplex};
use crate::{
    model::posterior::{Posterior, Truth},
    scene::kit::*,
};

/// The height of the strip under the chart that shows the three parts.
const STRIP: f64 = 24.0;
/// More observations than this add nothing to the rug.
const RUG: usize = 300;

pub fn part_name(part: usize) -> String {
    format!("A{}", format::subscript(part as u64 + 1))
}

pub fn truth_ink(theme: &Theme) -> Ink {
    Ink::line(theme.series(8), 2.5).dashed(0.1, 5.0)
}

/// Returns the chart that the CDFs stand in.
pub fn draw(
    frame: &mut Frame,
    floor: Rect,
    fan: &Fan,
    posterior: Posterior,
    truth: Option<Truth>,
) -> Chart {
    let (theme, base, is_narrow) = (frame.theme, posterior.base, floor.w < 480.0);
    let title = say!(
        if posterior.observations.is_empty() { "posterior.prior" } else { "posterior.given" },
        count = posterior.observations.len()
    );
    let floor = floor.trimmed(10.0, 10.0, 4.0, if is_narrow { 8.0 } else { 14.0 });
    let rest = frame.pen.heading(floor, &frame.say(title), &frame.say(say!("posterior.hint")));
    let (plot, gutter) = rest.split_left(rest.w - if is_narrow { 46.0 } else { 64.0 });
    let chart = Chart::over_ticks(
        plot.trimmed(0.0, 0.0, STRIP, 0.0),
        dishes::axis(base),
        Axis::linear(0.0, 1.0),
    )
    .with_y_ticks(&mut frame.pen);
    Chart { area: chart.area.trimmed(0.0, 0.0, -STRIP, 0.0), ..chart }.x_ticks(&mut frame.pen, "");
    frame.zone(("axis", 0), chart.area, chart, "crosshair");

    let color = simplex::color(theme);
    let [lower, upper] = [0, 1].map(|edge| fan.outline(&chart, &fan.band[edge], false));
    let band: Vec<Point> = upper.iter().chain(lower.iter().rev()).copied().collect();
    frame.pen.polygon(&band, color.faded(0.15));
    let ghost = color.faded((1.9 / (fan.draws.len() as f64).sqrt()).min(0.5));
    for draw in &fan.draws {
        frame.pen.line(&fan.outline(&chart, draw, true), Ink::line(ghost, 1.0));
    }

    let smooth = |cdf: &dyn Fn(f64) -> f64| -> Vec<Point> {
        chart.sample(cdf).into_iter().map(|(x, below)| chart.at(x, below)).collect()
    };
    let bold = fan.bold(frame);
    let mut curves = vec![
        (
            "posterior.one",
            Ink::line(theme.legible(color), 2.5),
            fan.outline(&chart, &fan.draws[bold], true),
        ),
        ("posterior.base", Ink::line(theme.ink, 1.5).dashed(6.0, 5.0), smooth(&|x| base.cdf(x))),
    ];
    if !posterior.observations.is_empty() {
        curves.push((
            "posterior.mean",
            Ink::line(theme.ink, 1.5),
            fan.outline(&chart, &fan.mean, false),
        ));
    }
    if let Some(truth) = truth {
        curves.push(("posterior.truth", truth_ink(theme), smooth(&|x| truth.cdf(x))));
    }
    masses(frame, &chart, gutter, fan, bold);
    for (_, ink, points) in &curves {
        frame.pen.line(points, *ink);
    }
    for (index, (name, ink, points)) in curves.iter().enumerate() {
        let level = [0.55, 0.12, 0.8, 0.25][index];
        tag(frame, &chart, name, ink.stroke.color, points, (level, 1.0));
    }
    tag(frame, &chart, "posterior.band", color, &upper, (0.85, -1.0));
    chart
}

/// Names a curve near the height `level`, with a leader to the right or, if `side` is −1, the left.
fn tag(
    frame: &mut Frame,
    chart: &Chart,
    name: &str,
    color: Color,
    curve: &[Point],
    (level, side): (f64, f64),
) {
    let (text, font) =
        (frame.say(say!(name)), Font::new(12.0, frame.theme.legible(color)).bold().centered());
    for shift in [0.0, 0.08, -0.08, 0.16] {
        let y = chart.y_of(level + shift);
        let Some(pair) = curve.windows(2).find(|pair| pair[0].y > y && pair[1].y <= y) else {
            continue;
        };
        let on = pair[0].toward(pair[1], (pair[0].y - y) / (pair[0].y - pair[1].y));
        let width = font.width(&text) + 12.0;
        let pill = Rect::around(on.shifted(side * (width / 2.0 + 14.0), 0.0), width, 18.0)
            .kept_in(chart.area);
        if frame.pen.is_free(pill) {
            frame.pen.line(&[on, pill.center()], Ink::line(font.color, 1.0));
            frame.pen.rect(pill, 9.0, frame.theme.paper);
            frame.pen.text(&text, pill.center(), font);
            return frame.pen.reserve(pill);
        }
    }
}

/// How far the bold draw climbs over each part, stacked in the gutter.
fn masses(frame: &mut Frame, chart: &Chart, gutter: Rect, fan: &Fan, bold: usize) {
    let mut below = 0.0;
    for (part, mass) in fan.masses(bold).into_iter().enumerate() {
        let (color, top) = (frame.theme.series(part), chart.y_of(below + mass));
        let bar = Rect::new(gutter.x + 4.0, top, 8.0, mass * chart.area.h);
        frame.pen.rect(bar, 2.0, color);
        below += mass;
        if let Some(&cut) = fan.cuts.get(part) {
            let ink = Ink::line(frame.theme.muted, 1.0).dashed(2.0, 4.0);
            frame.pen.line(&[chart.at(cut, below), bar.at(0.0, 0.0)], ink);
        }
        let (at, font) = (bar.at(1.5, 0.5), Font::new(12.0, frame.theme.legible(color)).bold());
        let is_named = gutter.w > 50.0 && bar.h > 34.0;
        if is_named {
            frame.pen.label(&format!("G({})", part_name(part)), at.shifted(0.0, -8.0), font);
        }
        let at = at.shifted(0.0, if is_named { 8.0 } else { 0.0 });
        frame.pen.label(&format::fixed(mass, 2), at, font);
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

/// The three parts, and a handle on each cut. `handles` are the cuts in their parameters' order.
pub fn cuts(frame: &mut Frame, chart: &Chart, handles: [f64; 2], cuts: [f64; 2]) {
    let (theme, area) = (frame.theme, chart.area);
    let edges = [area.x, chart.x_of(cuts[0]), chart.x_of(cuts[1]), area.right()];
    for part in 0..3 {
        let strip =
            Rect::new(edges[part], area.bottom() + 3.0, edges[part + 1] - edges[part], STRIP - 3.0);
        let color = theme.tint(theme.series(part));
        frame.pen.rect(strip, 3.0, color);
        if strip.w > 34.0 {
            let font = Font::new(13.0, theme.on(color)).bold().centered();
            frame.pen.text(&part_name(part), strip.center(), font);
        }
    }
    for (index, x) in handles.map(|cut| chart.x_of(cut)).into_iter().enumerate() {
        let grip = point(x, area.bottom() + STRIP / 2.0 + 1.0);
        frame.pen.line(&[point(x, area.y), grip], Ink::line(theme.muted, 1.0));
        frame.pen.circle(grip, 11.0, Ink::line(theme.ink, 1.5).filled(theme.surface));
        for side in [-1.0, 1.0] {
            let arrow =
                [(2.0, -4.0), (7.0, 0.0), (2.0, 4.0)].map(|(x, y)| grip.shifted(side * x, y));
            frame.pen.polygon(&arrow, theme.ink);
        }
        for zone in [Rect::new(x - 7.0, area.y, 14.0, area.h), Rect::around(grip, 44.0, 44.0)] {
            frame.zone(("cut", index), zone, *chart, "ew-resize");
        }
    }
}
