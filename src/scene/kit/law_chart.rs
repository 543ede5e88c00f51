//! The exact law of a count as bars, with simulated runs piled on it.

use super::*;

/// More bars than this are pooled.
const MOST_BARS: usize = 60;

/// How often each count came up, as shares of all runs, indexed by the count.
pub struct Pile<'a> {
    pub shares: &'a [f64],
    pub color: Color,
}

/// `law` is indexed by the count. The bar of `current`, this run's count, is dark. The first pile
/// is drawn as dots and any other as rings, so that they differ by more than colour.
pub fn draw(
    pen: &mut Pen,
    panel: Rect,
    law: &[f64],
    current: Option<usize>,
    piles: &[Pile],
) -> Chart {
    let (first, last) = visible_counts(law, current);
    let pool = (last - first) / MOST_BARS + 1;
    let pooled = |shares: &[f64], from: usize| shares.iter().skip(from).take(pool).sum::<f64>();

    let x = Axis::whole(first as f64 - 0.5, (last + pool) as f64 - 0.5);
    let tallest = (first..=last).step_by(pool).map(|from| pooled(law, from)).fold(0.0, f64::max);
    let chart = Chart::over_ticks(panel, x, Axis::linear(0.0, tallest.max(1e-9) * 1.12));
    chart.x_ticks(pen, "");
    for from in (first..=last).step_by(pool) {
        let (left, right) = (from as f64 - 0.5, (from + pool) as f64 - 0.5);
        let is_current = current.is_some_and(|count| (from..from + pool).contains(&count));
        let strong = if piles.is_empty() { pen.theme.ink } else { pen.theme.muted };
        let bar = chart.bar(left, right, pooled(law, from));
        let bar = if is_current { bar.trimmed((bar.h - 2.0).min(0.0), 0.0, 0.0, 0.0) } else { bar };
        pen.rect(bar, 2.5, if is_current { strong } else { pen.theme.line });
        for (index, pile) in piles.iter().enumerate() {
            let share = pooled(pile.shares, from);
            if share == 0.0 {
                continue;
            }
            let top = chart.bar(left, right, share).at(0.5, 0.0);
            let radius = (bar.w * 0.3).clamp(1.6, 3.5);
            match index {
                0 => pen.stem(bar.at(0.5, 1.0), top, pile.color, radius / 1.9),
                _ => pen.circle(top, radius + 1.8, Ink::line(pile.color, 1.6)),
            }
        }
    }
    chart
}

/// The first and last count to chart: at least six, and where it can, none past the law's end.
fn visible_counts(law: &[f64], current: Option<usize>) -> (usize, usize) {
    let peak = law.iter().copied().fold(0.0, f64::max);
    let is_visible = |&probability: &f64| probability > peak / 400.0;
    let first = law.iter().position(is_visible).unwrap_or(1);
    let last = law.iter().rposition(is_visible).unwrap_or(1);
    let first = first.min(current.unwrap_or(first)).min(law.len().saturating_sub(6).max(1));
    let first = if first <= 4 { first.min(1) } else { first };
    (first, last.max(current.unwrap_or(last)).max(first + 5))
}
