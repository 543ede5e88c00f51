//! The base measure H in a picture: its parameter, its curve, and its dishes as text and colour.

use super::*;
use crate::list::Listed;
use crate::model::{base::Base, random::Fixed};

pub const BASE: Param = Param::choice("base", Base::NAMES);
/// Later tables are too small and many for a repeated colour to matter.
const DISTINCT_TABLES: usize = 80;

pub fn base(settings: &Settings) -> Base {
    Base::ALL[settings.choice(&BASE)]
}

/// A dish follows the customer who ordered it, so it stays as α is dragged.
pub fn ordered_by(opener: u32, base: Base, seed: u32) -> f64 {
    base.draw(&mut Fixed::new(seed, "dish").random(opener.into()))
}

/// "Normal(0, 1)".
pub fn name(base: Base) -> Message {
    Message::new(&format!("option.base.{}", base.name()))
}

/// With enough digits that two dishes seldom look alike: H never repeats itself.
pub fn text(base: Base, dish: f64) -> String {
    if base == Base::Hues { format::fixed(dish, 1) + "°" } else { format::fixed(dish, 3) }
}

/// On the wheel of hues a dish is its own colour. Otherwise it takes `other`.
pub fn color(base: Base, dish: f64, other: Color) -> Color {
    if base == Base::Hues { Color::hue(dish / 360.0) } else { other }
}

/// Each table's place in the theme's series. It follows the table's opener, unless a table opened
/// shortly before has that colour.
pub struct Series<'a> {
    openers: &'a [u32],
    first: Vec<usize>,
}

impl<'a> Series<'a> {
    pub fn new(openers: &'a [u32]) -> Self {
        let mut first: Vec<usize> = Vec::new();
        for (table, &opener) in openers.iter().take(DISTINCT_TABLES).enumerate() {
            let recent = &first[if table < Theme::SERIES { 0 } else { table - 6 }..];
            let mut places =
                (0..Theme::SERIES).map(|shift| (opener as usize + shift) % Theme::SERIES);
            first.push(places.find(|place| !recent.contains(place)).unwrap_or_default());
        }
        Self { openers, first }
    }

    pub fn of(&self, table: usize) -> usize {
        self.first.get(table).copied().unwrap_or(self.openers[table] as usize)
    }
}

/// H's range, with a margin where it ends sharply.
pub fn axis(base: Base) -> Axis {
    let (low, high) = base.range();
    let margin = if base == Base::Normal { 0.0 } else { 0.04 * (high - low) };
    Axis::linear(low - margin, high + margin)
}

/// Where H's curve is drawn over `dish`. It has its own scale, and peaks a little under the top.
pub fn on_curve(chart: &Chart, base: Base, dish: f64) -> Point {
    let peak = if matches!(base, Base::Uniform | Base::Hues) { 0.55 } else { 0.82 };
    let height = peak * base.density(dish) / base.density(0.0);
    point(chart.x_of(dish), chart.area.bottom() - height * chart.area.h)
}

/// H's density as the ground of a chart.
pub fn draw_density(pen: &mut Pen, chart: &Chart, base: Base, shade: Color) {
    let (low, high) = base.range();
    if base == Base::Hues {
        let hues: Vec<_> =
            (0..72).map(|step| Color::hue((f64::from(step) + 0.5) / 72.0).faded(0.3)).listed();
        let corner = on_curve(chart, base, low);
        let (width, height) = (chart.x_of(high) - corner.x, chart.area.bottom() - corner.y);
        return pen.painter.grid(Rect::new(corner.x, corner.y, width, height), 72, &hues, true);
    }
    let curve = (0..=80).map(|step| on_curve(chart, base, lerp(low, high, f64::from(step) / 80.0)));
    let feet = [high, low].map(|end| point(chart.x_of(end), chart.area.bottom()));
    pen.painter.series(&curve.chain(feet).listed(), shade.into());
}
