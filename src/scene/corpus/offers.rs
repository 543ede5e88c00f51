//! One Gibbs step as a bar, a sentence and a formula: the document's liking for a topic, times the
//! topic's liking for the word.

use super::{board::*, inference::Inference, setup::Set};
use crate::{
    model::topics::{Move, Offer, Sampler},
    scene::kit::{bar::Segment, factors::Column, *},
    sort,
};

const MOST_SEGMENTS: usize = 24;

/// A topic's part of a bar, named and with its odds where they fit.
pub fn segment(
    frame: &Frame,
    name: String,
    topic: Option<usize>,
    weight: f64,
    odds: String,
) -> Segment {
    let color = topic.map_or(frame.theme.red, |topic| hue(frame.theme, topic));
    let labels = vec![frame.say(say!("table.odds", name, odds = &*odds)), odds];
    Segment { weight, color, labels, mark: topic.map(topic_mark) }
}

/// Draws a bar whose slightest segments are joined into one. "New" stays apart, at the end.
pub fn draw_bar(
    frame: &mut Frame,
    rect: Rect,
    all: &[Segment],
    choice: Option<bar::Choice>,
    phase: f64,
) {
    let is_new = |segment: &Segment| segment.color == frame.theme.red;
    let appeal = |segment| if is_new(segment) { f64::MAX } else { segment.weight };
    let total = |segments: &[Segment]| segments.iter().map(|segment| segment.weight).sum::<f64>();
    let thinnest = if all.len() > 6 { total(all) * 3.0 / rect.w } else { 0.0 };
    let mut kept = sort::largest(all.iter().map(appeal), MOST_SEGMENTS);
    kept.retain(|&index| appeal(&all[index]) >= thinnest);
    let mut places: Vec<_> = (0..all.len()).filter(|index| kept.contains(index)).listed();
    let mut segments: Vec<_> = places.iter().map(|&index| all[index].clone()).listed();
    let pool = segments.len() - usize::from(all.last().is_some_and(is_new));
    if kept.len() < all.len() {
        let (weight, labels) =
            (total(all) - total(&segments), vec![frame.say(say!("corpus.others"))]);
        segments.insert(pool, Segment { weight, color: frame.theme.muted, labels, mark: None });
        places.insert(pool, usize::MAX);
    }
    let place = |index| places.iter().position(|&place| place == index).unwrap_or(pool);
    let choice = choice.map(|(index, along)| (place(index), along));
    bar::draw_at(frame, rect, &segments, choice, phase);
}

fn offer_name(board: &Board, offer: &Offer) -> String {
    offer.topic.map_or_else(|| board.say(say!("franchise.new")), |topic| board.topic_name(topic))
}

pub fn draw(frame: &mut Frame, board: &Board, sampler: &Sampler, step: Option<&Move>) {
    if frame.is_racing {
        return draw_shares(frame, board);
    }
    let corpus = sampler.counts().corpus();
    let token = step.map_or((sampler.steps() % corpus.tokens() as u64) as usize, |step| step.token);
    let title = board.own("bar").with("word", board.quoted(corpus.words()[token] as usize));
    let Some(rect) =
        frame.titled("bar", title.with("document", corpus.document_of(token) + 1), None)
    else {
        return;
    };
    let offers = step.map_or_else(|| sampler.explain(), |step| step.offers.clone());

    let keys = if rect.w < 480.0 { ["liking_short", "fit_short"] } else { ["liking", "fit"] };
    let names = keys.map(|key| frame.say(board.own(key)));
    let room = factors::capacity(frame, rect, &names);
    let appeal = |offer: &Offer| offer.probability + f64::from(offer.topic.is_none() && room > 2);
    let likeliest = sort::largest(offers.iter().map(appeal), room);
    let (mut segments, mut columns) = (Vec::new(), Vec::new());
    for (index, offer) in offers.iter().enumerate() {
        let odds = format::probability(offer.probability);
        let segment =
            segment(frame, offer_name(board, offer), offer.topic, offer.probability, odds);
        if likeliest.contains(&index) {
            let labels = [format::significant(offer.liking, 3), format::significant(offer.fit, 2)];
            columns.push(Column {
                color: segment.color,
                mark: segment.mark,
                values: [offer.liking, offer.fit],
                labels,
            });
        }
        segments.push(segment);
    }
    factors::draw(frame, rect, &names, &columns);
    draw_bar(frame, rect, &segments, step.map(|step| (step.chosen, step.within)), frame.phase);
}

/// When words go by too fast to follow, the bar shows where they have gone.
fn draw_shares(frame: &mut Frame, board: &Board) {
    let Some(panel) = frame.panel("bar") else { return };
    let title = frame.say(board.own("shares"));
    let rect = frame.pen.heading(panel.split_bottom(bar::HEIGHT + 22.0).1, &title, "");
    let share = |&topic: &usize| {
        let weight = board.text.weight(topic);
        segment(frame, board.topic_name(topic), Some(topic), weight, percent(weight))
    };
    let segments: Vec<_> = board.text.topics().iter().map(share).listed();
    draw_bar(frame, rect, &segments, None, 1.0);
}

pub fn narrate(
    inference: &Inference,
    board: &Board,
    step: Option<&Move>,
    moment: &Moment,
) -> Message {
    let Some(step) = step.filter(|_| !moment.is_racing) else {
        let key = match board.setup.set {
            _ if moment.step > 0 => "so_far",
            Set::Real => "start",
            _ => "wiped",
        };
        let per_word = inference.trace.last().map_or(0.0, |reading| reading.log_likelihood);
        return (board.own(key).with("count", board.text.topics().len()))
            .with(
                "large",
                board
                    .text
                    .topics()
                    .iter()
                    .filter(|&&topic| board.text.weight(topic) >= 0.01)
                    .count(),
            )
            .with("words", inference.tokens())
            .with("sweep", inference.sampler.sweeps() + 1)
            .with("likelihood", format::fixed(per_word, 2));
    };
    let offer = &step.offers[step.chosen];
    let key = match offer.topic {
        _ if !moment.is_revealed => "stands",
        None => "orders",
        Some(topic) if topic == step.from => "stays",
        Some(_) => "moves",
    };
    (board.own(key).with("word", board.quoted(step.word)))
        .with("document", step.document + 1)
        .with("topic", step.topic + 1)
        .with("liking", offer.liking)
        .with("fit", format::significant(offer.fit, 2))
        .with("total", format::significant(offer.liking * offer.fit / offer.probability, 2))
        .with("probability", format::probability(offer.probability))
}

pub fn formula(board: &Board, step: Option<&Move>, moment: &Moment) -> Message {
    let Some(step) = step.filter(|_| moment.is_revealed && !moment.is_racing) else {
        return board.own("rule");
    };
    let (offer, beta) = (&step.offers[step.chosen], board.setup.priors[1]);
    let [in_document, of_word, size] = offer.counts.map(|count| count as u64);
    let (prior, mass) = (offer.liking - in_document as f64, beta * board.text.vocabulary() as f64);
    say!(
        "corpus.formula",
        name = offer_name(board, offer),
        in_document,
        prior,
        of_word,
        beta,
        size,
        mass
    )
}
