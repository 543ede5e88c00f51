//! Real documents in their own words, for when no one word is being moved.

use super::{
    documents,
    excerpt::{self, Excerpts, Focus},
    layer,
    model_view::*,
};
use crate::kit::*;
use crp_model::ranks;
use itertools::Itertools;

const HEAD: f64 = 22.0;
const GAP: f64 = 8.0;
/// The lines that a passage is given, if there is room for more than one passage.
const LINES: f64 = 3.0;
const MIX_WIDTH: f64 = 96.0;

/// A document, and the topic whose words are lit in it. Without one, all are.
type Quote = (usize, Option<usize>);

/// `carded` are the topics whose cards are on screen.
pub fn draw(frame: &mut Frame, area: Rect, model: &ModelView, carded: &[usize]) {
    let font = Font::new(if area.w < 480.0 { 13.0 } else { 14.0 }, frame.theme.ink);
    let line = 1.5 * font.size();
    let rows = (((area.h + GAP) / (HEAD + LINES * line + GAP) + 0.25) as usize).clamp(1, 4);
    let quotes = choose(frame, model, carded, rows);
    for (row, &(document, topic)) in quotes.iter().enumerate() {
        let cell = area.cell(row, 1, quotes.len(), GAP);
        frame.spot(cell, document_mark(document));
        frame.mark_colors.push((document_mark(document), frame.theme.ink));
        let (head, body) = cell.split_top(HEAD);
        let opacity = draw_head(frame, head, model, (document, topic));
        let word = index_of(model.clicked, MarkKind::Word).filter(|_| topic.is_none());
        let focus = topic.map(Focus::Topic).or(word.map(Focus::Word)).unwrap_or(Focus::All);
        let font = font.colored(font.color.faded(opacity));
        draw_text(frame, body, &Excerpts::of(model, document, focus), font, line);
    }
    model.view.quoted.replace(quotes);
}

/// The documents that are most about a clicked topic, or else one for each of the largest topics.
/// One that is asked for from elsewhere has all the room.
/// What is pointed at in a passage must not take that passage away.
fn choose(frame: &Frame, model: &ModelView, carded: &[usize], rows: usize) -> Vec<Quote> {
    let (count, last) = (model.text.documents(), model.view.quoted.borrow());
    let from = |first: usize| (first..count).map(|it| (it, None)).take(rows).collect_vec();
    let about =
        |topic: usize| model.leading_documents(topic).iter().map(move |&it| (it, Some(topic)));
    let stays = |is_wanted: &dyn Fn(usize) -> bool| {
        let shown = last.iter().copied().take(rows).collect_vec();
        shown.iter().any(|quote| is_wanted(quote.0)).then_some(shown)
    };
    let mut quotes = match model.clicked {
        Some(Mark { kind: MarkKind::Topic, index }) => about(index).take(rows).collect(),
        Some(Mark { kind: MarkKind::Word, index }) if index < model.text.vocabulary() => {
            stays(&|document| model.uses(document, index) > 0).unwrap_or_else(|| {
                model.documents_with(index).into_iter().map(|it| (it, None)).take(rows).collect()
            })
        }
        Some(Mark { index, .. }) => stays(&|it| it == index).unwrap_or_else(|| vec![(index, None)]),
        None => {
            let largest = ranks::heaviest(carded.iter().map(|&topic| model.weight(topic)), rows);
            let firsts = largest.into_iter().filter_map(|at| about(carded[at]).next());
            firsts.unique_by(|quote| quote.0).collect()
        }
    };
    let lit = index_of(frame.highlight, MarkKind::Document);
    if quotes.is_empty() || lit.is_some_and(|lit| quotes.iter().all(|quote| quote.0 != lit)) {
        quotes = from(lit.unwrap_or(0));
    }
    quotes
}

/// The document's name, its topic's share and its mix. Returns how opaque the document is.
fn draw_head(frame: &mut Frame, head: Rect, model: &ModelView, (document, topic): Quote) -> f64 {
    let (mut label, mix) = head.split_left(head.w - MIX_WIDTH.min(head.w / 5.0));
    if let Some(topic) = topic.filter(|_| frame.shows(layer::COLORS)) {
        let color = frame.theme.legible(topic_hue(frame.theme, topic));
        let font = Font::new(12.0, color).bold().right();
        let name = font.shortened(&model.short_name(topic), label.w / 3.0);
        let share = percent(model.share(document, topic));
        let bounds = frame.pen.text(
            &format!("{name} · {share}"),
            label.at(1.0, 0.5).shifted(-8.0, 0.0),
            font,
        );
        label.w -= bounds.w + 8.0;
    }
    let mix = Rect::around(mix.center(), mix.w, 9.0);
    documents::heading(frame, model, document, label.trimmed(0.0, 10.0, 0.0, 0.0), mix)
}

fn draw_text(frame: &mut Frame, body: Rect, excerpts: &Excerpts, font: Font, line: f64) {
    let lines = ((body.h + 3.0) / line) as usize;
    // A letter takes about half its size in width for each byte, whatever its script.
    let bytes = (lines as f64 * body.w / font.size() * 1.9) as usize;
    let start = excerpts.best(bytes.max(1)).start;
    let range = start..excerpts.text.floor_char_boundary(start + 2 * bytes);
    let (lead, mut lit) = (if start > 0 { "… " } else { "" }, excerpts.lit(range.clone()));
    for word in &mut lit {
        word.range = word.range.start + lead.len()..word.range.end + lead.len();
    }
    // Each sign keeps its length, so that the lit words keep their places.
    let text =
        lead.to_owned() + &excerpts.text[range].replace(|it: char| it.is_ascii_control(), " ");
    let wrapped = font.wrapped(&text, body.w - font.width("…") - 4.0);
    let (stretches, colored) = (excerpt::stretches(&text, &lit), frame.presence(layer::COLORS));
    let place = |part: &str| part.as_ptr() as usize - text.as_ptr() as usize;
    for (row, shown) in wrapped.iter().take(lines).enumerate() {
        let (from, to) = (place(shown), place(shown) + shown.len());
        let mut at = point(body.x, body.y + (row as f64 + 0.5) * line);
        for &(stretch, lit) in &stretches {
            let (first, end) = (place(stretch).max(from), (place(stretch) + stretch.len()).min(to));
            let Some(part) = text.get(first..end).filter(|part| !part.is_empty()) else { continue };
            if let Some((word, topic)) = lit.and_then(|lit| lit.token) {
                let rect = Rect::new(
                    at.x - 1.0,
                    at.y - line / 2.0 + 1.5,
                    font.width(part) + 2.0,
                    line - 3.0,
                );
                let opacity = frame.opacity(topic_mark(topic)).min(frame.opacity(word_mark(word)));
                let color = topic_hue(frame.theme, topic);
                frame.pen.rect(
                    rect,
                    3.0,
                    color.faded(0.34 * opacity * colored * font.color.opacity()),
                );
                frame.spot(rect, word_mark(word));
            }
            // A word at a time, as a font's own widths would add up to a gap before a lit word.
            for word in part.split_inclusive(' ') {
                if word != " " {
                    frame.pen.painter.text(word.trim_end(), at, font);
                }
                at.x += font.width(word);
            }
        }
        let rest = &excerpts.text[start + to.saturating_sub(lead.len())..];
        if row + 1 == lines.min(wrapped.len()) && !rest.trim().is_empty() {
            frame.pen.text("…", at.shifted(3.0, 0.0), font);
        }
    }
}
