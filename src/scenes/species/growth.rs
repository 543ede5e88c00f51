//! The number of kinds as things came, over the fitted restaurant's band, and on into the forecast.

use super::{
    run::SpeciesScene,
    spec::*,
    stage::{Fitted, Stage},
    words::kinds,
};
use crate::kit::{lines::eased_end, *};
use crp_model::species::{Interval, kinds_among};
use itertools::Itertools;

/// The fitted band has so many straight pieces.
const PIECES: u32 = 32;
/// A forecast that is this many times as long as the sample gets a log axis.
const FAR: f64 = 30.0;

/// Numbers of things, each with the number of kinds among them.
type Band = Vec<(f64, Interval)>;

pub fn draw(frame: &mut Frame, scene: &SpeciesScene, stage: &Stage) {
    let (has_fit, has_forecast) = (frame.shows(layer::FIT), frame.shows(layer::FORECAST));
    let key = if has_fit && has_forecast { "species.bands" } else { "species.band" };
    let note = (has_fit || has_forecast).then(|| say!(key));
    let Some(rect) = frame.titled(panel::GROWTH, say!("species.growth"), note) else { return };
    let (theme, fitted, things) = (frame.theme, &stage.fitted, f64::from(stage.tally.things()));
    let start = f64::from(fitted.tally.things());
    let past = if has_fit { past(fitted) } else { Band::new() };
    let future = if has_forecast { fitted.curve() } else { &[] };
    let future = future.iter().map(|&(more, kinds)| (start + f64::from(more), kinds)).collect_vec();

    let reach = future.last().map_or(things.max(10.0), |last| last.0);
    let end = eased_end(frame, "things", reach).max(things);
    let is_far = scene.cut.is_none() && reach > FAR * start.max(10.0);
    let x = if is_far { Axis::log(1.0, end) } else { Axis::whole(0.0, end) };
    let seen = stage.tally.kinds() as f64;
    let top = past.iter().chain(&future).fold(seen.max(4.0), |top, at| top.max(at.1.high));
    let y = Axis::whole(0.0, eased_end(frame, "kinds", top * 1.08).max(seen));
    let rect = rect.trimmed(0.0, if frame.shows(layer::CHAO) { 70.0 } else { 46.0 }, 0.0, 0.0);
    let chart = lines::chart(frame, rect, x, y, &scene.sample.unit());

    let fading = [layer::FIT, layer::FORECAST].map(|layer| frame.presence(layer));
    shade(&mut frame.pen, &chart, &past, theme.shade.faded(fading[0]), theme.muted);
    shade(&mut frame.pen, &chart, &future, theme.red.faded(0.16 * fading[1]), theme.red);
    let kinds_after = |things: f64| scene.arrivals.kinds_after(things.round() as u32) as f64;
    let mut observed = chart.sample(kinds_after);
    observed.retain(|at| at.0 < things);
    observed.push((things, seen));
    chart.steps(&mut frame.pen, &observed, Ink::line(theme.ink, 2.0));
    let tip = lines::tip(&mut frame.pen, &chart, &observed, theme.ink);
    frame.name_part("count", Rect::around(tip, 18.0, 18.0), theme.ink);
    if things >= reach {
        lines::name(&mut frame.pen, &kinds(seen), tip, theme.ink);
    }
    if let Some(&(_, last)) = past.last() {
        let corners = [(0.0, last.high), (start, 0.0)].map(|(x, y)| lines::within(&chart, x, y));
        frame.name_part("fit", spanning(corners), theme.muted);
    }
    if let Some(&(_, last)) = future.last() {
        let corners = [(start, last.high), (reach, future[0].1.low)];
        frame.name_part(
            "forecast",
            spanning(corners.map(|(x, y)| lines::within(&chart, x, y))),
            theme.red,
        );
        lines::name(
            &mut frame.pen,
            &kinds(last.mean),
            lines::within(&chart, reach, last.mean),
            theme.red,
        );
        draw_chao(frame, &chart, fitted);
    }
    if scene.cut == Some(fitted.tally.things()) {
        let foot = lines::within(&chart, start, 0.0);
        lines::guide(&mut frame.pen, foot, point(foot.x, chart.area.y), theme.muted);
        let (words, font) = (frame.say(say!("species.held_back")), frame.pen.caption_font());
        frame.pen.label(&words, foot.shifted(6.0, -10.0), font);
    }
}

/// What the best restaurant does from empty, in shorter pieces at the start, where it bends most.
fn past(fitted: &Fitted) -> Band {
    let Some(process) = fitted.best() else { return Band::new() };
    let things = |piece: u32| {
        let share = f64::from(piece) / f64::from(PIECES);
        (f64::from(fitted.tally.things()) * share * share * share).ceil() as u32
    };
    (0..=PIECES).map(things).dedup().map(|it| (it.into(), kinds_among(it, process))).collect()
}

fn shade(pen: &mut Pen, chart: &Chart, band: &Band, fill: Color, line: Color) {
    let along = |of: fn(Interval) -> f64| {
        band.iter().map(|&(things, kinds)| (things.max(chart.x.low()), of(kinds))).collect_vec()
    };
    if !band.is_empty() {
        chart.band(pen, &along(|it| it.low), &along(|it| it.high), fill);
        chart.line(pen, &along(|it| it.mean), Ink::line(line, 1.3).dashed(3, 4));
    }
}

fn draw_chao(frame: &mut Frame, chart: &Chart, fitted: &Fitted) {
    if !frame.shows(layer::CHAO) || fitted.best().is_none() {
        return;
    }
    let (start, color) = (f64::from(fitted.tally.things()), frame.theme.muted);
    let at = |&(more, _): &(u32, Interval)| (start + f64::from(more), fitted.chao(more));
    let line = fitted.curve().iter().map(at).collect_vec();
    chart.line(&mut frame.pen, &line, Ink::line(color, 1.8).dashed(0, 4));
    let end = lines::within(chart, start + f64::from(fitted.ahead), fitted.chao(fitted.ahead));
    let name =
        format!("{} {}", frame.say(say!("species.chao_name")), kinds(fitted.chao(fitted.ahead)));
    lines::name(&mut frame.pen, &name, end.shifted(0.0, 3.0), color);
    frame.name_part("chao", Rect::around(end, 18.0, 18.0), color);
}

fn spanning([from, to]: [Point; 2]) -> Rect {
    Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
}
