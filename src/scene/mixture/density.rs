//! In one dimension: the histogram, the predictive density over it, and its 90% band.

use super::{findings::places, plot::Plot, shown::Shown, window::is_inside};
use crate::scene::kit::*;

/// Draws all but the tables' own bells, and returns the plot that those go on.
pub fn draw(frame: &mut Frame, shown: &Shown, area: Rect) -> Plot {
    let (scene, window) = (shown.scene, &shown.scene.data.window);
    let (area, rug) = area.split_bottom((area.h * 0.16).min(44.0));
    let heights = histogram(shown);
    let mut density = Vec::new();
    if let Some(chain) = scene.chain().filter(|chain| chain.mixture.cluster_count() > 0) {
        density = chain.mixture.draw().density(&places(window, chain.mixture.cluster_count()));
    }

    // Heights are densities on a window of width 1.
    let tallest = heights.iter().copied().fold(3.0, f64::max);
    let top = frame.motion.ease("density", 0, tallest * 1.2);
    let chart = Chart { area, x: Axis::linear(0.0, 1.0), y: Axis::linear(0.0, top) };
    let curve = |values: &[f64]| -> Vec<(f64, f64)> {
        let across = |index| index as f64 / (values.len() - 1) as f64;
        let place = |(index, value): (usize, &f64)| (across(index), value * window.span(0));
        values.iter().enumerate().map(place).collect()
    };

    let (pen, theme, bins) = (&mut frame.pen, frame.theme, heights.len() as f64);
    for (bin, &height) in heights.iter().enumerate() {
        let bar = chart.bar(bin as f64 / bins, (bin + 1) as f64 / bins, height);
        pen.rect(bar, 1.5, Ink::line(theme.line, 1.0).filled(theme.paper));
    }
    let band = shown.findings.map_or(&[][..], |found| &found.band);
    let edge = |side: usize| curve(&band.iter().map(|edges| edges[side]).collect::<Vec<_>>());
    chart.band(pen, &edge(0), &edge(1), theme.ink.faded(0.14));
    chart.line(pen, &curve(&density), Ink::line(theme.ink, 2.6));
    pen.line(&[area.at(0.0, 1.0), area.at(1.0, 1.0)], Ink::line(theme.line, 1.5));

    let seated: u32 = shown.blobs.iter().map(|blob| blob.size).sum();
    let unit_height = area.h / top / f64::from(seated.max(1));
    Plot { area, rug: Some(rug.trimmed(9.0, 0.0, 7.0, 0.0)), unit_height }
}

fn histogram(shown: &Shown) -> Vec<f64> {
    let (points, window) = (shown.scene.points(), &shown.scene.data.window);
    // Doubling now and then, so that the bars do not shift with each new point.
    let bins = if points.len() > 2_000 { 96 } else { 48 };
    let (mut heights, each) = (vec![0.0; bins], bins as f64 / points.len().max(30) as f64);
    for &datum in points {
        let share = window.share(datum);
        if is_inside(share) {
            heights[((share.x * bins as f64) as usize).min(bins - 1)] += each;
        }
    }
    heights
}
