//! The exact law of the number of faces seen, over that of the restaurant's tables.

use super::shown::{self, Shown};
use crate::{
    model::{
        dice::{Die, as_restaurant},
        exact::TableCountLaw,
        restaurant::Process,
    },
    scene::kit::*,
};

/// The law is for at least so many rolls, so that the limit can be seen from the start.
const LEAST_ROLLS: usize = 20;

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

pub fn draw(frame: &mut Frame, shown: &Shown, Laws(laws): &Laws) {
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
