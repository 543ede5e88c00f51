//! The small charts that both scenes have.

use super::{marks::*, model_view::*, spec::panel};
use crate::kit::*;
use crp_model::{ranks, topics::Story};

/// A generated text's dice, and the found topic that stands for each true one.
pub struct Truth<'a> {
    pub story: &'a Story,
    matches: Vec<Option<usize>>,
}

impl<'a> Truth<'a> {
    /// Pairs them off, those whose dice overlap most first.
    pub fn new(story: &'a Story, model: &ModelView) -> Self {
        let mut overlaps = Vec::new();
        for &topic in &model.topics {
            // A die found from a few words can overlap well by luck.
            let trust = 1.0 + model.weight(topic).min(0.03) * 30.0;
            let found = model.die(topic);
            for die in &story.word_dice {
                let overlap = (0..found.len()).map(|word| found[word].min(die[word]));
                overlaps.push(trust * overlap.sum::<f64>());
            }
        }
        let count = story.word_dice.len();
        let mut matches: Vec<_> = (0..count).map(|_| None).collect();
        for pair in ranks::heaviest(overlaps, usize::MAX) {
            let topic = Some(model.topics[pair / count]);
            if matches[pair % count].is_none() && !matches.contains(&topic) {
                matches[pair % count] = topic;
            }
        }
        Self { story, matches }
    }

    /// The found topic that stands for the true one at `index`.
    pub fn found_as(&self, index: usize) -> Option<usize> {
        self.matches[index]
    }

    /// A document's topic die, by the numbers of the first `topics` found ones.
    fn mix(&self, document: usize, topics: usize) -> Vec<f64> {
        let mut mix = vec![0.0; topics];
        for (index, &found) in self.matches.iter().enumerate() {
            if let Some(found) = found {
                mix[found] = self.story.topic_dice[document][index];
            }
        }
        mix
    }
}

/// A column for each document, or for an even sample of them. The true mixes go over the found.
pub fn mixes(frame: &mut Frame, model: &ModelView, title: Message, truth: Option<&Truth>) {
    let Some(panel) = frame.titled(panel::MIXES, title, None) else { return };
    let (count, font) = (model.text.documents(), frame.pen.caption_font());
    let (mut area, ticks) = panel.trimmed(2.0, 0.0, 0.0, 0.0).split_bottom(18.0);
    if truth.is_some() {
        let mut name = |key, strip| {
            let at = area.cell(strip, 1, 2, 6.0).at(0.0, 0.5);
            frame.pen.text(&frame.say(say!(key)), at, font).w
        };
        area = area.split_left(name("corpus.true", 0).max(name("corpus.found", 1)) + 8.0).1;
    }
    let columns = count.min((area.w / 7.0) as usize);
    let gap = (area.w / columns as f64 * 0.14).min(8.0);
    if count > 8 {
        let key = if columns < count { "corpus.sample" } else { "corpus.documents" };
        let caption = frame.say(say!(key, shown = columns, count));
        frame.pen.text(&caption, ticks.at(1.0, 0.65), font.right());
    }
    for column in 0..columns {
        let mut documents = column * count / columns..(column + 1) * count / columns;
        let Some(document) = documents.find(|&it| !model.is_blank(it)) else { continue };
        let rect = area.cell(column, columns, 1, gap);
        let (mix, opacity) = (model.mix(document), frame.opacity(document_mark(document)));
        let mut found = rect;
        if let Some(truth) = truth {
            stack(frame, rect.cell(0, 1, 2, 6.0), true, &truth.mix(document, mix.len()), opacity);
            found = rect.cell(1, 1, 2, 6.0);
        }
        stack(frame, found, true, &mix, opacity);
        if mix.iter().all(|&share| share == 0.0) {
            let words = [frame.say(say!("corpus.no_words")), "?".into()];
            labels::first_fitting(&mut frame.pen, &words, found.w, found.center(), font.centered());
        }
        frame.spot(rect.trimmed(0.0, -gap, 0.0, 0.0), document_mark(document));
        if columns == count && (count <= 8 || document == 0 || document % 5 == 4) {
            let below = point(rect.center().x, ticks.at(0.0, 0.65).y);
            frame.pen.label(&(document + 1).to_string(), below, font.centered());
        }
    }
}

/// A line that ends in a dot, and its name if that is not empty.
pub fn trace(frame: &mut Frame, chart: &Chart, values: &[(f64, f64)], color: Color, name: &str) {
    chart.line(&mut frame.pen, values, Ink::line(color, 1.8));
    let tip = lines::tip(&mut frame.pen, chart, values, color);
    // Raised, to clear the axis while the line is at zero.
    lines::name(&mut frame.pen, name, tip.shifted(0.0, -8.0), color);
}
