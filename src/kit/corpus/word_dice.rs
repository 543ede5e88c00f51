//! The chart of whole word dice, as histograms or, for the bars, as pictures.

use super::{charts::Truth, marks::*, model_view::*, spec::panel};
use crate::kit::*;
use crp_data::sets::{BARS_SIDE, STORY_WORDS};
use crp_model::ranks;

/// One cell of the chart of word dice. Either die may be empty.
struct Pair<'a> {
    topic: Option<usize>,
    truth: &'a [f64],
    found: Vec<f64>,
    color: Color,
}

/// Whole word dice: the first few topics', or the true ones beside those that were found.
pub fn draw(frame: &mut Frame, model: &ModelView, truth: Option<&Truth>) {
    let has_pictures = model.has_pictures();
    let note = if has_pictures { "corpus.true_left" } else { "corpus.true_pale" };
    let title = if truth.is_some() { say!("corpus.dice") } else { model.scene_message("dice") };
    let Some(panel) = frame.titled(panel::DICE, title, truth.map(|_| say!(note))) else { return };
    let (count, columns, gap, area) = match truth {
        _ if has_pictures => (2 * BARS_SIDE, BARS_SIDE, 12.0, panel),
        Some(truth) => (truth.story.word_dice.len(), 1, 3.0, name_themes(frame, panel, model)),
        // Rows wait for the dishes to come.
        None => {
            let fewest = if model.setup.is_franchise { 4 } else { 1 };
            (model.topics.len().clamp(fewest, 6), 1, 3.0, name_themes(frame, panel, model))
        }
    };
    let pair = |index: usize| {
        let (topic, truth) = match truth {
            Some(truth) => (truth.found_as(index), &truth.story.word_dice[index][..]),
            None => (model.topics.get(index).copied(), &[][..]),
        };
        let mut pair = Pair { topic, truth, found: Vec::new(), color: frame.theme.muted };
        if let Some(topic) = topic {
            (pair.found, pair.color) = (model.die(topic), topic_color(frame, topic));
        } else if truth.is_empty() {
            // A dish that is still to come has the mean of all dice, which is flat.
            let words = model.setup.themes * STORY_WORDS;
            (pair.found, pair.color) = (vec![1.0 / words as f64; words], frame.theme.line);
        }
        pair
    };
    let pairs: Vec<_> = (0..count).map(pair).collect();
    // One scale for all, so that rows can be compared.
    let chances = pairs.iter().flat_map(|pair| pair.found.iter().chain(pair.truth));
    let most = chances.copied().fold(FULL_CHANCE, f64::max);
    for (index, pair) in pairs.iter().enumerate() {
        let cell = area.cell(index, columns, count / columns, gap);
        let corner = match has_pictures {
            true => pair.pictures(frame, cell),
            false => pair.bars(frame, cell, model, most),
        };
        if let Some(topic) = pair.topic {
            let font = Font::new(12.0, frame.theme.legible(pair.color)).bold();
            let is_roomy = !has_pictures && cell.h >= ROOMY;
            let name =
                if is_roomy { frame.say(model.topic_name(topic)) } else { (topic + 1).to_string() };
            frame.pen.label(&name, corner, font);
            frame.spot(cell, topic_mark(topic));
            frame.mark_colors.push((topic_mark(topic), topic_hue(frame.theme, topic)));
        } else if pair.truth.is_empty() {
            frame.pen.label("?", corner, frame.pen.caption_font());
        }
    }
}

/// The room left of a histogram for its topic's number.
const NUMBER: f64 = 22.0;
/// A row of this height names its topic in full, and its likeliest words.
const ROOMY: f64 = 64.0;
const NAMED_WORDS: usize = 3;

/// Writes each theme's name under its words, and returns the rest of `panel`.
fn name_themes(frame: &mut Frame, panel: Rect, model: &ModelView) -> Rect {
    let ((area, ticks), themes) = (panel.split_bottom(18.0), model.setup.themes);
    for index in 0..themes {
        let cell = ticks.split_left(NUMBER).1.cell(index, themes, 1, 0.0).inset(2.0);
        frame.pen.rect(cell.split_top(1.5).0, 0.0, frame.theme.muted.faded(0.6));
        let font = frame.pen.caption_font().centered();
        frame.pen.label(model.themes[index].name, cell.at(0.5, 0.7), font);
    }
    area
}

/// Both ways of drawing return where the topic's number goes.
impl Pair<'_> {
    /// The found die's bars stand in front of the true one's. The chance `most` fills the height.
    fn bars(&self, frame: &mut Frame, cell: Rect, model: &ModelView, most: f64) -> Point {
        let is_roomy = cell.h >= ROOMY;
        let area = cell.trimmed(if is_roomy { 18.0 } else { 0.0 }, 0.0, 0.0, NUMBER);
        // A text need not use its last words, which the found die then lacks.
        let words = self.truth.len().max(self.found.len());
        frame.pen.rect(area.split_bottom(1.0).1, 0.0, frame.theme.line);
        let mut histogram = |die: &[f64], width: f64, color: Color| {
            for (word, chance) in die.iter().enumerate() {
                let slot = area.cell(word, words, 1, 0.0).split_bottom(area.h * chance / most).1;
                let color = color.faded(frame.opacity(word_mark(word)));
                let bar = Rect::around(slot.center(), slot.w * width, slot.h);
                frame.pen.rect(bar, 1.0, color);
                if is_roomy {
                    frame.pen.reserve(bar);
                }
            }
        };
        histogram(self.truth, 0.92, self.color.faded(0.3));
        histogram(&self.found, if self.truth.is_empty() { 0.85 } else { 0.45 }, self.color);
        if !is_roomy || self.topic.is_none() {
            return cell.at(0.0, 0.5);
        }
        for word in ranks::heaviest(self.found.clone(), NAMED_WORDS) {
            let chance = self.found[word].max(self.truth.get(word).copied().unwrap_or(0.0));
            let top = area.cell(word, words, 1, 0.0).at(0.5, 1.0 - chance / most);
            let font = frame.pen.caption_font().centered();
            frame.pen.label(&model.word(word), top.shifted(0.0, -10.0), font);
        }
        cell.at(0.0, 0.0).shifted(0.0, 12.0)
    }

    /// The true die's picture stands to the left of the found one's.
    fn pictures(&self, frame: &mut Frame, cell: Rect) -> Point {
        let width = if self.truth.is_empty() { cell.w } else { cell.w / 2.0 - 1.0 };
        let side = width.min(cell.h - 16.0);
        let mut square = Rect::new(cell.x, cell.y + 16.0, side, side);
        if !self.truth.is_empty() {
            die_picture(frame, square, self.truth, frame.theme.muted.faded(self.color.opacity()));
            square.x += side + 2.0;
        }
        die_picture(frame, square, &self.found, self.color);
        point(square.x, cell.y + 8.0)
    }
}
