//! The small charts: dice from the prior, and the odds so far.

use super::shown::{self, Shown};
use crate::scene::kit::*;

pub const DICE: u64 = 12;

pub fn dice(frame: &mut Frame, shown: &Shown, dice: &[Vec<f64>]) {
    let Some(rect) = frame.titled("dice", say!("dice.dice"), Some(say!("dice.dice_note"))) else {
        return;
    };
    for (index, odds) in dice.iter().enumerate() {
        let row = rect.cell(index, 1, dice.len(), rect.h / 48.0);
        frame.pen.rect(row, 2.0, frame.theme.shade);
        let mut x = row.x;
        for (face, odds) in odds.iter().enumerate() {
            let part = Rect::new(x, row.y, odds * row.w - 1.0, row.h);
            if part.w > 0.2 {
                let color = shown.lit_color(face, frame).faded(0.55);
                frame.pen.rect(part, 2.0, color);
                frame.spot(part, shown::mark(face));
            }
            x += odds * row.w;
        }
    }
}

/// The odds of the commonest faces, roll by roll.
pub fn odds(frame: &mut Frame, shown: &Shown) {
    let Some(rect) = frame.titled("odds", say!("dice.odds"), None) else { return };
    let (rolled, alpha) = (shown.rolls.len(), shown.prior.total());
    let mut paths = Vec::new();
    let mut highest: f64 = 0.0;
    for face in shown::commonest(&shown.counts, if shown.counts.len() > 6 { 3 } else { 6 }) {
        let (mut weight, stride) = (shown.prior.shapes[face], rolled / 150 + 1);
        let mut values = vec![(0.0, weight / alpha)];
        for (&roll, count) in shown.rolls.iter().zip(1..) {
            weight += f64::from(usize::from(roll) == face);
            if count % stride == 0 || count == rolled {
                values.push((count as f64, weight / (alpha + count as f64)));
            }
        }
        highest = values.iter().fold(highest, |highest, value| highest.max(value.1));
        paths.push((face, values));
    }
    let x = Axis::whole(0.0, frame.motion.ease("rolled", 0, rolled.max(20) as f64));
    let y = Axis::linear(0.0, frame.motion.ease("odds", 0, (1.3 * highest).min(1.0)));
    let chart = Chart::over_ticks(rect.trimmed(0.0, 46.0, 0.0, 0.0), x, y);
    let chart = chart.with_y_ticks(&mut frame.pen);
    let caption = frame.say(say!("dice.rolls"));
    chart.x_ticks(&mut frame.pen, &caption);
    for (face, values) in paths {
        let (color, (rolls, odds)) = (shown.lit_color(face, frame), values[values.len() - 1]);
        chart.line(&mut frame.pen, &values, Ink::line(color, 2.0));
        let tip = chart.at(rolls.min(x.high()), odds.min(y.high()));
        frame.pen.circle(tip, 3.0, color);
        let name = frame.say(say!("table.short", number = face + 1));
        lines::name(&mut frame.pen, &name, tip, color);
    }
}
