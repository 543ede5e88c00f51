//! The small charts that both scenes have.

use super::{board::*, marks::*};
use crate::{data::sets::STORY_WORDS, model::topics::Story, scene::kit::*, sort};

/// A generated text's dice, and the found topic that stands for each true one.
pub struct Truth<'a> {
    story: &'a Story,
    matches: Vec<Option<usize>>,
}

impl<'a> Truth<'a> {
    /// Pairs them off, those whose dice overlap most first.
    pub fn new(story: &'a Story, board: &Board) -> Self {
        let (topics, count) = (board.text.topics(), story.word_dice.len());
        let mut overlaps = Vec::new();
        for &topic in &topics {
            // A die found from a few words can overlap well by luck.
            let (found, trust) =
                (board.die(topic), 1.0 + board.text.weight(topic).min(0.03) * 30.0);
            for die in &story.word_dice {
                overlaps.push(trust * die.iter().zip(&found).map(|(a, b)| a.min(*b)).sum::<f64>());
            }
        }
        let mut matches = vec![None; count];
        for pair in sort::largest(overlaps, usize::MAX) {
            let topic = Some(topics[pair / count]);
            if matches[pair % count].is_none() && !matches.contains(&topic) {
                matches[pair % count] = topic;
            }
        }
        Self { story, matches }
    }

    /// In the order and the colours of the found topics.
    fn mix(&self, document: usize, topics: &[usize]) -> Vec<(usize, f64)> {
        let share = |&topic: &usize| {
            let at = self.matches.iter().position(|&found| found == Some(topic))?;
            Some((topic, self.story.topic_dice[document][at]))
        };
        topics.iter().filter_map(share).listed()
    }
}

/// A column for each document, or for an even sample of them.
pub fn mixes(frame: &mut Frame, board: &Board, title: Message, truth: Option<&Truth>) {
    let Some(panel) = frame.titled("mixes", title, None) else { return };
    let (count, font, topics) =
        (board.text.documents(), frame.pen.caption_font(), board.text.topics());
    let names = [frame.say(say!("corpus.true")), frame.say(say!("corpus.found"))];
    let strips = 1 + usize::from(truth.is_some());
    let gutter =
        if strips > 1 { font.width(&names[0]).max(font.width(&names[1])) + 8.0 } else { 0.0 };
    let (area, ticks) = panel.trimmed(2.0, 0.0, 0.0, gutter).split_bottom(18.0);
    let columns = count.min((area.w / 8.0) as usize).max(1);
    let gap = (area.w / columns as f64 * 0.14).min(8.0);
    for (strip, name) in names.iter().enumerate().filter(|_| strips > 1) {
        frame.pen.text(name, point(panel.x, area.cell(strip, 1, 2, 6.0).center().y), font);
    }
    let caption = match columns < count {
        true => say!("corpus.sample", shown = columns, count),
        false => say!("corpus.documents"),
    };
    if count > 8 {
        frame.pen.text(&frame.say(caption), ticks.at(1.0, 0.65), font.right());
    }
    for column in 0..columns.min(count) {
        let (document, rect) = (column * count / columns, area.cell(column, columns, 1, gap));
        let opacity = frame.opacity(document_mark(document));
        if let Some(truth) = truth {
            stack(frame, rect.cell(0, 1, 2, 6.0), true, &truth.mix(document, &topics), opacity);
        }
        let found = numbered(board.text.mix(document));
        stack(frame, rect.cell(strips - 1, 1, strips, 6.0), true, &found, opacity);
        frame.spot(rect.trimmed(0.0, -gap, 0.0, 0.0), document_mark(document));
        if columns == count && (count <= 8 || document == 0 || document % 5 == 4) {
            let below = point(rect.center().x, ticks.at(0.0, 0.65).y);
            frame.pen.label(&(document + 1).to_string(), below, font.centered());
        }
    }
}

/// Whole word dice: the first few topics', or the true ones beside those that were found.
pub fn dice(frame: &mut Frame, board: &Board, truth: Option<&Truth>) {
    let note = if board.has_pictures() { "corpus.true_left" } else { "corpus.true_pale" };
    let title = if truth.is_some() { say!("corpus.dice") } else { board.own("dice") };
    let Some(panel) = frame.titled("dice", title, truth.map(|_| say!(note))) else { return };
    let mut topics: Vec<Option<usize>> = match truth {
        Some(truth) => truth.matches.clone(),
        None => board
            .text
            .topics()
            .into_iter()
            .take(if board.has_pictures() { 10 } else { 6 })
            .map(Some)
            .listed(),
    };
    if truth.is_none() && board.setup.is_franchise {
        // Empty rows wait for the dishes to come.
        topics.resize(topics.len().max(4), None);
    }
    let (area, ticks) = panel.split_bottom(if board.has_pictures() { 0.0 } else { 18.0 });
    let (columns, font) = (if board.has_pictures() { 5 } else { 1 }, frame.pen.caption_font());
    let rows = topics.len().div_ceil(columns);
    for (index, &topic) in topics.iter().enumerate() {
        let cell = area.cell(index, columns, rows, if columns > 1 { 12.0 } else { 3.0 });
        let color = topic.map_or(frame.theme.muted, |topic| topic_color(frame, topic));
        let found = topic.map(|topic| board.die(topic)).unwrap_or_default();
        let true_die = truth.map(|truth| &truth.story.word_dice[index][..]);
        let draw = if board.has_pictures() { pictures } else { histogram };
        let corner = draw(frame, cell, true_die, &found, color);
        if let Some(topic) = topic {
            let font = font.colored(frame.theme.legible(color)).bold();
            frame.pen.label(&(topic + 1).to_string(), corner, font);
            frame.spot(cell, topic_mark(topic));
        }
    }
    let themes = if board.has_pictures() { 0 } else { board.setup.themes };
    for (index, theme) in board.themes.iter().take(themes).enumerate() {
        let cell = ticks
            .trimmed(0.0, 0.0, 0.0, NUMBER)
            .cell(index, themes, 1, 0.0)
            .trimmed(0.0, 2.0, 0.0, 2.0);
        frame.pen.rect(
            cell.trimmed(2.0, 0.0, 0.0, 0.0).split_top(1.5).0,
            0.0,
            frame.theme.muted.faded(0.6),
        );
        frame.pen.label(theme.name, cell.at(0.5, 0.65), font.centered());
    }
}

/// The room left of a histogram for its topic's number.
const NUMBER: f64 = 22.0;

/// Like `pictures`, returns where the topic's number goes.
fn histogram(
    frame: &mut Frame,
    cell: Rect,
    truth: Option<&[f64]>,
    found: &[f64],
    color: Color,
) -> Point {
    let (area, truth) = (cell.split_left(NUMBER).1, truth.unwrap_or_default());
    let most = truth.iter().chain(found).copied().fold(0.15, f64::max);
    let words = truth.len().max(found.len()).next_multiple_of(STORY_WORDS);
    frame.pen.rect(area.split_bottom(1.0).1, 0.0, frame.theme.line);
    let width = if truth.is_empty() { 0.85 } else { 0.45 };
    for (die, width, color) in [(truth, 0.92, color.faded(0.3)), (found, width, color)] {
        for (word, chance) in die.iter().enumerate() {
            let slot = area.cell(word, words, 1, 0.0).split_bottom(area.h * chance / most).1;
            let color = color.faded(frame.opacity(word_mark(word)));
            frame.pen.rect(Rect::around(slot.center(), slot.w * width, slot.h), 1.0, color);
        }
    }
    cell.at(0.0, 0.5)
}

fn pictures(
    frame: &mut Frame,
    cell: Rect,
    truth: Option<&[f64]>,
    found: &[f64],
    color: Color,
) -> Point {
    let count = 1 + usize::from(truth.is_some());
    let side = (cell.cell(0, count, 1, 2.0).w).min(cell.h - 16.0);
    let mut square = Rect::new(cell.x, cell.y + 16.0, side, side);
    if let Some(truth) = truth {
        let grey = frame.theme.muted.faded(color.opacity());
        picture(frame, square, truth, 0.15, &|_| grey);
        square.x += side + 2.0;
    }
    picture(frame, square, found, 0.15, &|_| color);
    point(square.x, cell.y + 8.0)
}

/// Points, a colour, and a name that may be empty.
pub type Line<'a> = (&'a [(f64, f64)], Color, String);

/// Lines that end in a dot.
pub fn trace(frame: &mut Frame, chart: Chart, caption: Message, lines: &[Line]) {
    let caption = frame.say(caption);
    let chart = chart.with_y_ticks(&mut frame.pen);
    chart.x_ticks(&mut frame.pen, &caption);
    for (values, color, name) in lines {
        chart.line(&mut frame.pen, values, Ink::line(*color, 1.8));
        if let Some(&(x, y)) = values.last() {
            frame.pen.circle(chart.at(x, y), 3.5, *color);
            let font = Font::new(12.0, frame.theme.legible(*color)).bold();
            let bounds = font.bounds(name, chart.at(x, y).shifted(6.0, -11.0)).kept_in(chart.area);
            frame.pen.label(name, bounds.at(0.0, 0.5), font);
        }
    }
}
