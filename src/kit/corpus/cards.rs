//! A card for each topic, with its likeliest words, along the top of the picture.

use super::{documents, layer, marks::*, model_view::*, ranking::TOP_WORDS, setup::Set};
use crate::kit::*;
use crp_model::ranks;

const GAP: f64 = 6.0;
const HEAD: f64 = 23.0;
const ROW: f64 = 16.0;
const TICK: f64 = 16.0;
/// A card of this width holds a word of about twelve letters.
const WIDTH_FOR_REAL_WORDS: f64 = 80.0;

pub struct Cards {
    /// What is left of the area.
    pub rest: Rect,
    /// Where the current word stands on its topic's card.
    pub source: Option<Point>,
    /// The cell that is kept for a new dish, on a menu.
    pub spare: Rect,
    /// The topics that have a card.
    pub shown: Vec<usize>,
}

/// Draws `topics`, or as many as fit.
pub fn draw(frame: &mut Frame, area: Rect, model: &ModelView, topics: &[usize]) -> Cards {
    let is_menu = model.setup.generates_franchise();
    let is_alone = !is_menu && !frame.shows(layer::DOCUMENTS);
    let spares = usize::from(is_menu && frame.shows(layer::NEW));
    let (across, most_rows) = capacity(area, model, is_alone);
    // A story turns to the topic that it has rolled. A sampler's steps would keep pages turning.
    let rolled =
        model.current.filter(|current| model.setup.generates && frame.phase >= current.known);
    let wanted = index_of(model.clicked, MarkKind::Topic).or(rolled.map(|current| current.topic));
    let (shown, next) = page(model, topics, wanted, across * most_rows - spares);
    let cells = (shown.len() + usize::from(next.is_some()) + spares).max(1);
    let rows = cells.div_ceil(across);
    // Under a caption, the franchise's cards keep their size while dishes come and go.
    let is_steady = model.setup.is_franchise && frame.shows(layer::TITLES);
    let columns = cells.div_ceil(rows).max(if is_steady { across.min(6) } else { 1 });

    let width = area.cell(0, columns, 1, GAP).w;
    let scale = match () {
        _ if is_alone => (width / 130.0).clamp(1.0, 1.5),
        _ if model.text.documents() > documents::FEW || is_steady => 1.0,
        _ => (width / 110.0).min(area.h / 380.0).clamp(1.0, 1.2),
    };
    let words = match () {
        _ if is_alone => (((area.h + GAP) / rows as f64 - GAP - 4.0) / scale - HEAD) / ROW,
        _ if is_menu => {
            if area.h < 220.0 {
                2.0
            } else {
                3.0
            }
        }
        _ if rows == 1 => ((area.h - 60.0) / 52.0).clamp(2.0, 5.0),
        _ => ((area.h - 100.0) / 60.0).clamp(2.0, 4.0),
    };
    let mut body = words.floor().clamp(1.0, TOP_WORDS as f64) * ROW;
    if model.has_pictures() {
        body = body.min(width - 8.0);
    }
    let height = rows as f64 * (scale * (HEAD + body) + 4.0 + GAP) - GAP;
    let strip = if is_alone {
        Rect::around(area.center(), area.w, height)
    } else {
        area.split_top(height).0
    };
    let cell = |index| strip.cell(index, columns, rows, GAP);

    let mut source = model.current.map(|_| cell(shown.len().min(cells - 1)).center());
    for (index, &topic) in shown.iter().enumerate() {
        let place = card(frame, cell(index), model, topic, scale);
        if model.current.is_some_and(|current| current.topic == topic) {
            source = Some(place);
        }
    }
    if let Some(next) = next {
        more(frame, cell(shown.len()), topics.len() - shown.len(), next);
    }
    Cards { rest: area.split_top(height + 9.0).1, source, spare: cell(cells - 1), shown }
}

/// How many cards fit across, and in how many rows.
fn capacity(area: Rect, model: &ModelView, is_alone: bool) -> (usize, usize) {
    let narrowest = match model.setup.set {
        Set::Bars => 24.0,
        Set::Story => (area.w / 7.0).clamp(62.0, 100.0),
        Set::Real => (area.w / 7.0).clamp(WIDTH_FOR_REAL_WORDS, 100.0),
    };
    let across = ((area.w + GAP) / (narrowest + GAP)) as usize;
    match () {
        _ if model.setup.generates_franchise() => (across.clamp(3, 6), 1),
        _ if is_alone => (across.clamp(2, 12), ((area.h / 80.0) as usize).max(1)),
        _ => (across.clamp(2, 12), if area.h > 205.0 && !model.has_pictures() { 2 } else { 1 }),
    }
}

/// The page of topics that has the `wanted` one, and a topic on the next page if there is one.
/// Pages go by weight, and slight dishes, which come and go, stay off the first.
fn page(
    model: &ModelView,
    topics: &[usize],
    wanted: Option<usize>,
    room: usize,
) -> (Vec<usize>, Option<usize>) {
    let weights: Vec<_> = topics.iter().map(|&topic| model.weight(topic)).collect();
    let is_fleeting = model.setup.is_franchise && !model.setup.generates;
    let least = if is_fleeting { lines::peak(&weights) / 20.0 } else { 0.0 };
    let steady = weights.iter().filter(|&&weight| weight >= least).count();
    if steady == topics.len() && steady <= room {
        return (topics.to_vec(), None);
    }
    let ranked: Vec<_> =
        ranks::heaviest(weights, topics.len()).iter().map(|&at| topics[at]).collect();
    let (first, size) = (steady.min(room - 1), room - 1);
    let ranks = match ranked.iter().position(|&topic| wanted == Some(topic)) {
        Some(rank) if rank >= first => {
            // A full last page keeps the cards in place. Slight dishes get pages to themselves.
            let latest = if is_fleeting { rank } else { topics.len() - size };
            let start = latest.min(rank - (rank - first) % size);
            start..topics.len().min(start + size)
        }
        _ => 0..first,
    };
    let (next, shown) = (ranked[ranks.end % topics.len()], &ranked[ranks]);
    (topics.iter().copied().filter(|topic| shown.contains(topic)).collect(), Some(next))
}

fn more(frame: &mut Frame, rect: Rect, count: usize, next: usize) {
    frame.pen.rect(rect, 8.0, Ink::line(frame.theme.line, 1.5));
    let font = frame.pen.caption_font().centered();
    let wordings =
        [frame.say(say!("corpus.more", count)), frame.say(say!("corpus.more_short", count))];
    frame.pen.text(font.first_fitting(&wordings, rect.w).unwrap_or("›"), rect.center(), font);
    frame.spot(rect, topic_mark(next));
}

/// Returns where the current word stands on it.
fn card(frame: &mut Frame, rect: Rect, model: &ModelView, topic: usize, scale: f64) -> Point {
    let (theme, opacity) = (frame.theme, frame.opacity(topic_mark(topic)));
    let color = topic_color(frame, topic);
    let is_chosen =
        model.current.is_some_and(|current| current.topic == topic && frame.phase >= current.known);
    let shows_verdict = frame.shows(layer::NOTES) && frame.shows(layer::VERDICTS);
    let is_found = model.agreement(topic).filter(|_| shows_verdict).map(|it| it.is_found);
    let edge = match is_found {
        _ if is_chosen => Ink::line(color, 2.5),
        Some(false) => Ink::line(theme.muted.faded(opacity), 1.2).dashed(3, 3),
        _ => Ink::default(),
    };
    frame.pen.rect(rect, 8.0, edge.filled(theme.surface.faded(opacity)));
    frame.spot(rect, topic_mark(topic));
    frame.mark_colors.push((topic_mark(topic), topic_hue(theme, topic)));

    let margin = ((rect.w - 40.0) / 18.0).clamp(3.0, 8.0);
    let (head, mut body) = rect.trimmed(0.0, margin, 4.0, margin).split_top(scale * HEAD);
    let font =
        Font::new(12.0 * scale, theme.legible(topic_hue(theme, topic)).faded(opacity)).bold();
    let (mut name, note) = (model.short_name(topic), model.note(topic));
    if model.names().of(topic).is_some() && head.w > 40.0 {
        name = font.shortened(&name, head.w);
    }
    let small = frame.pen.caption_font().sized(11.0 * scale).colored(theme.muted.faded(opacity));
    let names = [name, (topic + 1).to_string()];
    let note = if frame.shows(layer::NOTES) { &note } else { "" };
    // A tick says more than the word "dish" does.
    let has_tick = is_found == Some(true) && model.names().of(topic).is_none();
    let room = head.w - if has_tick { small.width(note) + TICK } else { 0.0 };
    let title = font.first_fitting(&names, room).unwrap_or(&names[1]);
    frame.pen.text(title, head.at(0.0, 0.55), font);
    if font.width(title) + small.width(note) + 4.0 <= head.w {
        let bounds = frame.pen.text(note, head.at(1.0, 0.55), small.right());
        frame.name_part("notes", bounds, theme.ink);
        if is_found == Some(true) && head.x + font.width(title) + TICK <= bounds.x + 0.01 {
            tick(frame, bounds.at(0.0, 0.5).shifted(-9.0, 0.0), small.color);
        }
    } else if model.setup.generates && !note.is_empty() && small.width(note) <= head.w + margin {
        // A story's note says more than one more word would.
        let line;
        (line, body) = body.split_top(scale * ROW);
        let bounds = frame.pen.text(note, line.at(0.0, 0.35), small);
        frame.name_part("notes", bounds, theme.ink);
    }

    // A sampler asks every topic about the word; a story asks the one that it rolled.
    let word = model
        .current
        .filter(|current| !model.setup.generates || (is_chosen && frame.phase >= current.leaves));
    let word = word.filter(|_| frame.shows(layer::DOCUMENTS)).map(|current| current.word);
    if !model.has_pictures() {
        return list(frame, body, model, topic, word, scale).unwrap_or(rect.at(0.5, 1.0));
    }
    let square = Rect::around(body.center(), body.h.min(body.w), body.h.min(body.w));
    die_picture(frame, square, &model.die(topic), color);
    let Some(word) = word else { return square.center() };
    let edge = Ink::line(theme.ink.faded(if is_chosen { 1.0 } else { 0.45 }), 1.5);
    frame.pen.rect(pixel_rect(square, word), 0.0, edge);
    pixel_rect(square, word).center()
}

/// Says that a second chain finds the topic too.
fn tick(frame: &mut Frame, at: Point, color: Color) {
    let corners = [at.shifted(-4.0, 0.0), at.shifted(-1.5, 3.0), at.shifted(4.0, -3.5)];
    frame.pen.line(&corners, Ink::line(color, 1.4));
}

/// The leading words, each on a bar as long as its chance. Returns where `current` stands.
fn list(
    frame: &mut Frame,
    body: Rect,
    model: &ModelView,
    topic: usize,
    current: Option<usize>,
    scale: f64,
) -> Option<Point> {
    let lines = (body.h / ROW / scale).round() as usize;
    let columns = if body.w > 200.0 * scale && lines < TOP_WORDS { 2 } else { 1 };
    let least_for_chances = if model.setup.set == Set::Real { 120.0 } else { 90.0 };
    let words = model.top_words(topic);
    let chances: Vec<_> = words.iter().map(|&word| model.chance(topic, word)).collect();
    let (color, most, mut place) = (topic_color(frame, topic), lines::peak(&chances), None);
    for (rank, &word) in words.iter().take(lines * columns).enumerate() {
        let column = body.cell(rank / lines, columns, 1, 10.0);
        let row = column.cell(rank % lines, 1, lines, 1.0);
        let (chance, opacity) = (chances[rank], frame.opacity(word_mark(word)));
        let share = frame.motion.ease("chance", topic * TOP_WORDS + rank, chance / most);
        frame.pen.rect(row.split_left(share * row.w).0, 3.0, color.faded(0.3 * opacity));
        let font = Font::new(12.0 * scale, frame.theme.ink.faded(opacity * color.opacity()));
        let text = font.shortened(&model.word(word), row.w);
        frame.pen.text(&text, row.at(0.0, 0.5).shifted(3.0, 0.0), font);
        if row.w > least_for_chances && font.width(&text) + 36.0 * scale < row.w && chance >= 0.001
        {
            let font = font.colored(frame.theme.muted.faded(opacity * color.opacity())).right();
            frame.pen.text(&percent(chance), row.at(1.0, 0.5).shifted(-3.0, 0.0), font);
        }
        if current == Some(word) || frame.highlight == Some(word_mark(word)) {
            frame.pen.rect(row, 3.0, Ink::line(frame.theme.ink.faded(0.8), 1.2));
        }
        if current == Some(word) {
            place = Some(row.center());
        }
        frame.spot(row.split_left(font.width(&text) + 6.0).0, word_mark(word));
    }
    place
}
