//! The two probability bars: the stick itself, and the urn's. Each returns the ends of the stretch
//! from which the step's piece or customer falls.

use super::{
    Event,
    shown::{Shown, Side},
    words,
};
use crate::{
    model::random::Fixed,
    scene::kit::{bar::Segment, *},
};

/// Later segments are pooled once they are many, or add up to fewer pixels than this. Each has a
/// least width, so many slivers would take far more than their share.
const NARROW: f64 = 12.0;

pub type Source = Option<[Point; 2]>;

pub fn stick(frame: &mut Frame, rect: Rect, shown: &Shown) -> Source {
    let sticks = shown.scene.sticks();
    let pieces = sticks.pieces();
    let label = |index: usize| {
        let (name, weight) = (words::indexed("π", index), pieces[index].weight);
        (weight, vec![format!("{name} = {}", format::probability(weight)), name])
    };
    let leftover = sticks.leftover(pieces.len());
    let mut segments = segments(frame, rect, &shown.g, pieces.len(), (1.0 - leftover, 1.0), &label);
    let rest = segments.len();
    segments.push(Segment { weight: leftover, ..leftover_segment(frame, shown, pieces.len()) });

    let segment_of = |piece: usize| if piece == pieces.len() { rest } else { piece.min(rest - 1) };
    let choice = shown.event.map(|event| match event {
        Event::Break(piece) => (segment_of(piece), 1.0),
        Event::Customer(landing, _) => {
            let index = segment_of(landing.piece);
            let start = sticks.leftover(if index == rest { pieces.len() } else { index });
            (index, ((start - landing.depth) / segments[index].weight.max(1e-300)).clamp(0.0, 1.0))
        }
    });
    let rects = bar::draw(frame, rect, &segments, choice);

    // Until the marker has fallen, the step's pieces are still part of the leftover.
    if shown.broken < pieces.len() {
        let (first, whole) =
            (rects[segment_of(shown.known)], leftover_segment(frame, shown, shown.known));
        let cover = Rect { w: rect.right() - first.x, ..first }.inset(-0.5);
        let color = frame.theme.tint(whole.color);
        let font = Font::new(13.0, frame.theme.on(color)).bold().centered();
        frame.pen.rect(cover, 5.0, color);
        frame.pen.text(
            font.first_fitting(&whole.labels, cover.w - 5.0).unwrap_or_default(),
            cover.center(),
            font,
        );
    }
    let (index, along) = choice?;
    let ends = if let Some(Event::Break(_)) = shown.event { [0.0, 1.0] } else { [along; 2] };
    Some(ends.map(|along| rects[index].at(along, 0.5)))
}

fn leftover_segment(frame: &Frame, shown: &Shown, cuts: usize) -> Segment {
    let name = match cuts {
        0 => say!("sticks.whole"),
        _ => words::leftover(shown.scene, cuts),
    };
    let labels = vec![frame.say(name), frame.say(say!("sticks.leftover_name"))];
    Segment { weight: 0.0, color: frame.theme.muted, labels, mark: None }
}

pub fn urn(frame: &mut Frame, rect: Rect, shown: &Shown) -> Source {
    let (urn, process) = (&shown.scene.urn, shown.scene.urn.process());
    let before = urn.seated() - u32::from(shown.urn.chosen.is_some());
    let (open, total) = (urn.tables_after(before), process.alpha + f64::from(before));
    let labels = |name: Message, weight: f64| {
        let odds =
            format!("{} / {}", format::significant(weight, 4), format::significant(total, 4));
        vec![frame.say(say!("table.odds", name, odds = &*odds)), odds]
    };
    let label = |table: usize| {
        let weight =
            process.join_weight(urn.counts()[table] - u32::from(shown.urn.chosen == Some(table)));
        (weight, labels(say!("table.name", number = table + 1), weight))
    };
    let opening = process.open_weight(open);
    let mut segments = segments(frame, rect, &shown.urn, open, (total - opening, total), &label);
    let (new, mut labels) = (segments.len(), labels(say!("table.new"), opening));
    labels.push(frame.say(say!("table.new_short")));
    segments.push(Segment { weight: opening, color: frame.theme.red, labels, mark: None });

    // Given the segment, a uniform draw is uniform within it.
    let along = Fixed::new(shown.scene.seed, "marker").uniform(before.into());
    let chosen = shown.urn.chosen.map(|table| if table == open { new } else { table.min(new - 1) });
    let rects = bar::draw(frame, rect, &segments, chosen.map(|index| (index, along)));
    Some([rects[chosen?].at(along, 0.5); 2])
}

/// The first of `count` atoms one by one, and the others pooled. They weigh `left` of `total`.
fn segments(
    frame: &Frame,
    rect: Rect,
    side: &Side,
    count: usize,
    (mut left, total): (f64, f64),
    label: &dyn Fn(usize) -> (f64, Vec<String>),
) -> Vec<Segment> {
    let mut segments = Vec::new();
    for (index, atom) in side.atoms.iter().take(count).enumerate() {
        let is_crowded =
            index >= (rect.w / NARROW / 2.0).max(1.0) as usize || left / total * rect.w < NARROW;
        if is_crowded && index + 1 < count {
            let labels = vec![frame.say(say!("table.crowd_short", count = count - index))];
            segments.push(Segment { weight: left.max(0.0), color: atom.color, labels, mark: None });
            break;
        }
        let (weight, labels) = label(index);
        segments.push(Segment { weight, color: atom.color, labels, mark: Some(side.mark(index)) });
        left -= weight;
    }
    segments
}
