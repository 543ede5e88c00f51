//! The small charts: dice from the prior, the odds so far, and the law of the faces seen.

use super::{
    shown::{self, Shown},
    simplex,
};
use crate::{
    model::{
        dice::{Die, as_restaurant},
        exact::TableCountLaw,
        restaurant::Process,
    },
    scene::kit::*,
};

pub const DICE: u64 = 12;
/// The law is for at least so many rolls, so that the limit can be seen from the start.
const LEAST_ROLLS: usize = 20;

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
    let mut lines = Vec::new();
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
        lines.push((face, values));
    }
    let x = Axis::whole(0.0, frame.motion.ease("rolled", 0, rolled.max(20) as f64));
    let y = Axis::linear(0.0, frame.motion.ease("odds", 0, (1.3 * highest).min(1.0)));
    let chart = Chart::over_ticks(rect.trimmed(0.0, 36.0, 0.0, 0.0), x, y);
    let chart = chart.with_y_ticks(&mut frame.pen);
    let caption = frame.say(say!("dice.rolls"));
    chart.x_ticks(&mut frame.pen, &caption);
    for (face, values) in lines {
        let (color, (rolls, odds)) = (shown.lit_color(face, frame), values[values.len() - 1]);
        chart.line(&mut frame.pen, &values, Ink::line(color, 2.0));
        let tip = chart.at(rolls.min(x.high()), odds.min(y.high()));
        frame.pen.circle(tip, 3.0, color);
        let name = frame.say(say!("table.short", number = face + 1));
        let font = Font::new(12.0, frame.theme.legible(color)).bold();
        // Faces with equal odds share a tip.
        [0.0, 12.5, -12.5].iter().any(|&down| frame.pen.label(&name, tip.shifted(7.0, down), font));
    }
}

/// The exact laws of the restaurant's tables and of the die's faces seen.
#[derive(Default)]
pub struct Laws(Vec<TableCountLaw>);

impl Laws {
    pub fn refine(&mut self, die: &Die, budget: &mut Budget) -> bool {
        let (rolls, alpha) = (die.rolls().len().max(LEAST_ROLLS) as u32, die.prior().total());
        if self.0.first().is_none_or(|law| law.customers() > rolls) {
            let processes = [Process { alpha, discount: 0.0 }, as_restaurant(alpha, die.faces())];
            self.0 = processes.map(|process| TableCountLaw::new(process, 1e-9)).into();
        }
        while self.0[0].customers() < rolls {
            if !budget.spend(self.0[0].grow() + self.0[1].grow()) {
                return false;
            }
        }
        true
    }
}

pub fn law(frame: &mut Frame, shown: &Shown, Laws(laws): &Laws) {
    let [restaurant, die] = &laws[..] else { return };
    let rolls = die.customers();
    let Some(rect) = frame.titled("law", say!("dice.law", rolls), None) else { return };
    let (color, faces) = (simplex::color(frame.theme), shown.counts.len());
    let (names, rect) = rect.split_top(14.0);
    let (name, font) = (frame.say(say!("dice.law_die", faces)), frame.pen.caption_font());
    frame.pen.label(&name, names.at(0.0, 0.3), font.bold().colored(frame.theme.legible(color)));
    frame.pen.label(&frame.say(say!("dice.law_restaurant")), names.at(1.0, 0.3), font.right());

    let first = die.quantile(1e-3).min(restaurant.quantile(1e-3)).max(1);
    let last = restaurant.quantile(1.0 - 1e-3).max(die.quantile(1.0 - 1e-3)).max(first + 5);
    let pmfs = [restaurant.pmf(), die.pmf()];
    let peak = pmfs.concat().into_iter().fold(0.0, f64::max);
    let [left, right, top] = [(0, first as f64 - 0.5), (1, last as f64 + 0.5), (2, 1.08 * peak)]
        .map(|(id, end)| frame.motion.ease("law", id, end));
    let chart = Chart::over_ticks(rect, Axis::whole(left, right), Axis::linear(0.0, top));
    let [restaurant, die] = pmfs.map(|pmf| outline(&pmf, first, last));
    chart.under(&mut frame.pen, &restaurant, frame.theme.line);
    chart.x_ticks(&mut frame.pen, "");
    chart.line(&mut frame.pen, &die, Ink::line(color, 2.0));
    if shown.rolls.len() + 1 >= LEAST_ROLLS {
        let at = chart.at((shown::faces_seen(&shown.counts) as f64).max(left).min(right), 0.0);
        frame.pen.circle(at, 4.0, Ink::line(frame.theme.paper, 1.5).filled(frame.theme.ink));
        let (name, font) = (frame.say(say!("dice.this_run")), font.colored(frame.theme.ink));
        let bounds = font.centered().bounds(&name, at.shifted(0.0, -13.0)).kept_in(chart.area);
        frame.pen.label(&name, bounds.at(0.0, 0.5), font);
    }
}

/// The top edge of a histogram.
fn outline(pmf: &[f64], first: usize, last: usize) -> Vec<(f64, f64)> {
    let mut corners = vec![(first as f64 - 0.5, 0.0)];
    for count in first..=last + 1 {
        let (x, height) = (count as f64 - 0.5, pmf.get(count).copied().unwrap_or(0.0));
        let before = corners[corners.len() - 1].1;
        if (height - before).abs() > 1e-6 || count > last {
            corners.extend([(x, before), (x, height)]);
        }
    }
    corners
}
